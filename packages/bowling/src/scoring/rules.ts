import { isRecord, isWhole } from '@games/core';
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

const vary = (changes: Partial<Rules>): Rules => Object.freeze({ ...tenPin, ...changes });

/** The rules of the six games. */
export const presets: Readonly<Record<Variant, Rules>> = Object.freeze({
  'ten-pin': vary({}),
  world: vary({ name: 'World Bowling', bonus: 'current-frame' }),
  'no-tap': vary({ name: 'Nine-pin no-tap', strikeCount: 9 }),
  candlepin: vary({ name: 'Candlepin', ballsPerFrame: 3 }),
  duckpin: vary({ name: 'Duckpin', ballsPerFrame: 3 }),
  'five-pin': vary({
    name: 'Five-pin',
    pins: 5,
    ballsPerFrame: 3,
    strikeCount: 15,
    foulPenalty: 15,
  }),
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
  function check(key: keyof Rules, expected: string, isRight: boolean): void {
    if (!isRight) throw unexpected(`rules.${key}`, expected, known[key], code);
  }
  checkKeys('rules', rules, Object.keys(known), code);
  check('name', 'text', typeof name === 'string');
  check('pins', '10 or 5', pins === 10 || pins === 5);
  check('ballsPerFrame', '2 or 3', isWhole(ballsPerFrame, 2, 3));
  check('strikeCount', `1 to ${rack}`, isWhole(strikeCount, 1, rack));
  check(
    'bonus',
    'next-balls or current-frame',
    bonus === 'next-balls' || bonus === 'current-frame',
  );
  check('foulPenalty', `0 to ${rack}`, isWhole(foulPenalty, 0, rack));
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
