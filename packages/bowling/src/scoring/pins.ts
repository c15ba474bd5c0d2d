/*
 * The two decks, as the bowler sees them:
 *
 *   7   8   9   10        1       5      worth 2       2
 *     4   5   6             2   4                3   3
 *       2   3                 3                    5
 *         1
 */
import { isList, isWhole } from '@games/core';
import { unexpected } from '../checks.js';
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

const TEN_PINS = [[0], [-1, 1], [-2, 0, 2], [-3, -1, 1, 3]]
  .flatMap((xs, row) => xs.map((x) => ({ x, row })))
  .map((spot, i) => Object.freeze({ pin: i + 1, value: 1, ...spot }));

const FIVE_PINS = [2, 3, 5, 3, 2].map((value, i) =>
  Object.freeze({ pin: i + 1, value, x: i - 2, row: Math.abs(i - 2) }),
);

export const pinsOf = (rules: Rules): readonly Pin[] => (rules.pins === 5 ? FIVE_PINS : TEN_PINS);

/** The pins of a full rack, in order, with where they stand. */
export function pinDeck(rules?: Rules | Variant): Pin[] {
  return [...pinsOf(resolveRules(rules))];
}

/** Diagonal neighbours, or one directly behind the other. */
function together(a: Pin, b: Pin): boolean {
  const rows = Math.abs(a.row - b.row);
  return rows > 0 && rows + Math.abs(a.x - b.x) === 2;
}

/** USBC's rule 2h, for pins that are known to be pins. */
export function leavesSplit(leave: readonly number[]): boolean {
  const standing = TEN_PINS.filter(({ pin }) => leave.includes(pin));
  const group = new Set(standing.slice(0, 1));
  for (const member of group) {
    for (const pin of standing) if (together(member, pin)) group.add(pin);
  }
  const downAheadOfTwo = ({ pin, row }: Pin) =>
    !leave.includes(pin) && leave.includes(pin + row + 1) && leave.includes(pin + row + 2);
  return !leave.includes(1) && (group.size < standing.length || TEN_PINS.some(downAheadOfTwo));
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

/** Whether each count can be made from pins of its own among these. */
export function canMake(counts: readonly number[], pins: readonly Pin[]): boolean {
  const [pin, ...others] = pins;
  if (!pin) return counts.every((count) => count === 0);
  const takesPin = (count: number, i: number) =>
    count >= pin.value && canMake(counts.with(i, count - pin.value), others);
  return counts.some(takesPin) || canMake(counts, others);
}

/** A set of pins as a number, with bit n for pin n. */
export function maskOf(pins: readonly number[]): number {
  let mask = 0;
  for (let i = 0; i < pins.length; i++) mask |= 1 << pins[i]!;
  return mask;
}
