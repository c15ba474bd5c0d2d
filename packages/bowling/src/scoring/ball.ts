import { isList, isRecord, isWhole, quote, unknownKey, unknownKeyText } from '@games/core';
import type { Writable } from '../checks.js';
import type { ErrorCode } from '../errors.js';
import { pinsOf, worthOf } from './pins.js';
import { rackValue, type Rules } from './rules.js';

/** A ball with more to it than a count. It needs `count`, `pins` or `foul`. */
export interface BallDetails {
  /** What the fallen pins are worth. */
  readonly count?: number;
  /** The pins that fell, by number. They give the count, the leave and any split. */
  readonly pins?: readonly number[];
  /** Whether the bowler crossed the foul line. */
  readonly foul?: boolean;
  /** Marks a split when the pins are not named. */
  readonly split?: boolean;
}

/** A ball as it was bowled: `7`, `{ pins: [1, 2, 4] }`, `{ count: 8, split: true }`, `{ foul: true }`. */
export type Ball = number | BallDetails;

/** A ball as it stands on the card. */
export interface ScoredBall {
  /** What it counts: a no-tap strike is 10, and a ten-pin foul 0. */
  readonly count: number;
  /** What goes in its box: `X`, `/`, `-`, `F`, the count, or in five-pin also `13F`. */
  readonly mark: string;
  /** Whether the bowler crossed the foul line. */
  readonly foul: boolean;
  /** Whether it left a split, which a sheet circles. */
  readonly split: boolean;
  /** 1 for the ball at a fresh rack, then 2 and 3. */
  readonly attempt: number;
  /** What the pins left standing are worth. */
  readonly left: number;
  /** The pins left standing, where they are known. */
  readonly leave?: readonly number[];
}

/** A well-formed ball, with its count worked out and no idle fields. */
export type Delivery = BallDetails & { readonly count: number };

/** Why a ball cannot be. Whoever reports it adds the place. */
export interface Fault {
  readonly code: ErrorCode;
  readonly reason: string;
}

const KEYS = ['count', 'pins', 'foul', 'split'];

const badBall = (reason: string): Fault => ({ code: 'invalid-ball', reason });

/** Checks what can be checked of a ball without knowing the rack. */
export function deliver(ball: unknown, rules: Rules): Delivery | Fault {
  const details = isRecord(ball) ? ball : { count: ball };
  const key = unknownKey(details, KEYS);
  if (key !== undefined) return badBall(`a ball ${unknownKeyText(key, KEYS)}`);
  const { pins, foul = false, split = false } = details;
  if (typeof foul !== 'boolean' || typeof split !== 'boolean') {
    return badBall('foul and split are true or false');
  }

  const fallen = isList(pins) ? pinsOf(rules).filter((pin) => pins.includes(pin)) : undefined;
  if (isList(pins) ? fallen!.length !== pins.length : pins !== undefined) {
    return badBall(`pins is a list of different numbers from 1 to ${rules.pins}`);
  }
  const worth = fallen?.reduce((sum, pin) => sum + worthOf(rules, pin), 0);
  const { count = worth ?? (foul ? 0 : undefined) } = details;
  if (!isWhole(count, 0, Infinity)) {
    return badBall(`a count is a whole number from 0 to ${rackValue(rules)}, not ${quote(count)}`);
  }
  if (fallen && count !== worth) return badBall(`those pins count ${worth!}, not ${count}`);
  // Adding 0 makes -0 the 0 that JSON gives back.
  const delivery: Writable<Delivery> = { count: count + 0 };
  if (fallen) delivery.pins = fallen;
  if (foul) delivery.foul = foul;
  if (split) delivery.split = split;
  return delivery;
}
