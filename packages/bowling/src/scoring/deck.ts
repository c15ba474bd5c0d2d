// The pins as people see them.
import { isList, isWhole } from '@games/core';
import { unexpected } from '../checks.js';
import { COLUMNS, leavesSplit, pinsOf, worthOf } from './pins.js';
import { resolveRules, type Rules, type Variant } from './rules.js';

/** A pin and its spot on the deck. */
export interface Pin {
  /** Its number. Five-pin's are numbered from the left. */
  readonly pin: number;
  /** What it scores. */
  readonly value: number;
  /** Half spots to the right of the head pin, or to the left if negative. */
  readonly x: number;
  /** Rows behind the head pin. */
  readonly row: number;
}

const ROWS = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/** The pins of a full rack, in order, with where they stand. */
export function pinDeck(rules?: Rules | Variant): Pin[] {
  const known = resolveRules(rules);
  return pinsOf(known).map((pin, i) => ({
    pin,
    value: worthOf(known, pin),
    ...(known.pins === 5
      ? { x: i - 2, row: Math.abs(i - 2) }
      : { x: COLUMNS[i]! - 3, row: ROWS[i]! }),
  }));
}

/**
 * Whether the pins that a first ball leaves of ten are a split: the head pin is down, and so is a
 * pin between those standing or just ahead of two of them.
 *
 * @example
 * isSplit([7, 10]); // true
 */
export function isSplit(leave: readonly number[]): boolean {
  if (isList(leave) && [...leave].every((pin) => isWhole(pin, 1, 10))) return leavesSplit(leave);
  throw unexpected('leave', 'a list of pins from 1 to 10', leave);
}
