/*
 * The two decks, as the bowler sees them:
 *
 *   7   8   9   10        1       5      worth 2       2
 *     4   5   6             2   4                3   3
 *       2   3                 3                    5
 *         1
 */
import type { Rules } from './rules.js';

/** The column of each of ten pins, from the left. */
export const COLUMNS = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];

/** The numbers of a full rack's pins. */
export const pinsOf = ({ pins }: Rules): number[] => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].slice(0, pins);

/** What a pin scores. */
export const worthOf = (rules: Rules, pin: number): number =>
  rules.pins === 5 ? [2, 3, 5, 3, 2][pin - 1]! : 1;

/** A set of pins as a number, with bit n for pin n. */
export function maskOf(pins: readonly number[]): number {
  return pins.reduce((mask, pin) => mask | (1 << pin), 0);
}

/** USBC's rule 2h, for a first ball's leave of ten pins. */
export function leavesSplit(leave: readonly number[]): boolean {
  const stands = (pin: number) => leave.includes(pin);
  const columns = leave.map((pin) => COLUMNS[pin - 1]!);
  const downBetween = Math.max(...columns) - Math.min(...columns) >= new Set(columns).size;
  // Pins 1 to 6 each stand just ahead of the pin listed here and the one after it.
  const downAheadOfTwo = [2, 4, 5, 7, 8, 9].some(
    (behind, i) => !stands(i + 1) && stands(behind) && stands(behind + 1),
  );
  return !stands(1) && (downBetween || downAheadOfTwo);
}

/** Whether each count can be made from pins of its own, among pins that are worth `values`. */
export function canMake(counts: readonly number[], values: readonly number[]): boolean {
  const [value, ...others] = values;
  if (!value) return !counts.some(Boolean);
  const takesPin = (count: number, i: number) =>
    count >= value && canMake(counts.with(i, count - value), others);
  return counts.some(takesPin) || canMake(counts, others);
}
