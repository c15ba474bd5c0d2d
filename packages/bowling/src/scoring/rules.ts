import { deepFreeze, isRecord, isWhole } from '@games/core';
import { checkKeys, unexpected } from '../checks.js';

/** A kind of bowling, as data. Spread a preset to make another, such as eight-pin no-tap. */
export interface Rules {
  /** What people call the game. */
  readonly name: string;
  /** Ten pins worth one each, or five worth 2, 3, 5, 3 and 2. */
  readonly pins: 10 | 5;
  /** The balls that a bowler gets to clear a rack. */
  readonly ballsPerFrame: 2 | 3;
  /** The least count that makes a rack's first ball a strike. */
  readonly strikeCount: number;
  /**
   * `next-balls`: a strike earns the next two balls, and a spare the next one.
   * `current-frame`: a strike is worth three racks, a spare a rack and its own first ball.
   */
  readonly bonus: 'next-balls' | 'current-frame';
  /** With 0 a foul scores nothing. Otherwise it keeps its pins, and costs this many. */
  readonly foulPenalty: number;
}

/** The name of a preset. */
export type Variant = 'ten-pin' | 'world' | 'no-tap' | 'candlepin' | 'duckpin' | 'five-pin';

/** Which game is bowled. */
export interface RulesOption {
  /** A preset's name, or rules of your own. Ten-pin by default. */
  readonly rules?: Rules | Variant | undefined;
}

export const FRAMES = 10;

const tenPin: Rules = {
  name: 'Ten-pin',
  pins: 10,
  ballsPerFrame: 2,
  strikeCount: 10,
  bonus: 'next-balls',
  foulPenalty: 0,
};

/** The rules of the six games. */
export const presets: Readonly<Record<Variant, Rules>> = deepFreeze({
  'ten-pin': tenPin,
  world: { ...tenPin, name: 'World Bowling', bonus: 'current-frame' },
  'no-tap': { ...tenPin, name: 'Nine-pin no-tap', strikeCount: 9 },
  candlepin: { ...tenPin, name: 'Candlepin', ballsPerFrame: 3 },
  duckpin: { ...tenPin, name: 'Duckpin', ballsPerFrame: 3 },
  'five-pin': {
    ...tenPin,
    name: 'Five-pin',
    pins: 5,
    ballsPerFrame: 3,
    strikeCount: 15,
    foulPenalty: 15,
  },
});

/** What a full rack is worth. */
export const rackValue = (rules: Pick<Rules, 'pins'>): number => (rules.pins === 5 ? 15 : 10);

/** The rules that a caller means, checked. */
export function resolveRules(rules: unknown = 'ten-pin'): Rules {
  if (typeof rules === 'string' && Object.hasOwn(presets, rules)) return presets[rules as Variant];
  const code = 'invalid-rules';
  if (!isRecord(rules)) {
    throw unexpected('rules', `one of ${Object.keys(presets).join(', ')}`, rules, code);
  }
  const { name, pins, ballsPerFrame, strikeCount, bonus, foulPenalty } = rules;
  const known = { name, pins, ballsPerFrame, strikeCount, bonus, foulPenalty } as Rules;
  const rack = rackValue(known);
  checkKeys('rules', rules, Object.keys(known), code);
  const wanted = {
    name: typeof name === 'string' || 'text',
    pins: pins === 10 || pins === 5 || '10 or 5',
    ballsPerFrame: ballsPerFrame === 2 || ballsPerFrame === 3 || '2 or 3',
    strikeCount: isWhole(strikeCount, 1, rack) || `1 to ${rack}`,
    bonus: bonus === 'next-balls' || bonus === 'current-frame' || 'next-balls or current-frame',
    foulPenalty: isWhole(foulPenalty, 0, rack) || `0 to ${rack}`,
  };
  for (const [key, expected] of Object.entries(wanted))
    if (expected !== true) throw unexpected(`rules.${key}`, expected, rules[key], code);
  return known;
}

/** Three racks in every frame. */
export const perfectScore = (rules: Rules): number => 3 * FRAMES * rackValue(rules);

/**
 * How many boxes a frame has on the sheet.
 *
 * @example
 * boxesIn(10, presets['ten-pin']); // 3
 */
export function boxesIn(frame: number, rules?: Rules | Variant): number {
  const { bonus, ballsPerFrame } = resolveRules(rules);
  if (!isWhole(frame, 1, FRAMES))
    throw unexpected('frame', `a whole number from 1 to ${FRAMES}`, frame);
  return frame === FRAMES && bonus === 'next-balls' ? 3 : ballsPerFrame;
}
