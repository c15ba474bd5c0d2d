import { isWhole } from '@games/core';
import { checkKeys, unexpected } from '../checks.js';

/** How a league works out handicaps. */
export interface HandicapOptions {
  /** The average at which the handicap is 0. 220 by default. */
  readonly basis?: number | undefined;
  /** The percentage of the difference that is made up. 90 by default. */
  readonly percent?: number | undefined;
}

/** A handicap's formula, checked. */
export interface Formula {
  readonly basis: number;
  readonly percent: number;
}

/** No game scores more. */
export const HIGHEST_SCORE = 450;

export function checkWhole(path: string, value: unknown, most: number): number {
  if (isWhole(value, 0, most)) return value;
  const range = most === Infinity ? 'of 0 or more' : `from 0 to ${most}`;
  throw unexpected(path, `a whole number ${range}`, value);
}

export function formulaOf({ basis = 220, percent = 90 }: HandicapOptions): Formula {
  return {
    basis: checkWhole('options.basis', basis, HIGHEST_SCORE),
    percent: checkWhole('options.percent', percent, 100),
  };
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * Pins over games, with the fraction dropped. No games average 0.
 *
 * @example
 * average(496, 3); // 165
 */
export function average(pins: number, games: number): number {
  checkWhole('pins', pins, Infinity);
  return checkWhole('games', games, Infinity) === 0 ? 0 : Math.floor(pins / games);
}

/** The share of the gap up to the basis, which is negative above it, with the fraction dropped. */
export function gapFilled(average: number, { basis, percent }: Formula): number {
  // Whole numbers are multiplied first: 0.7 * 90 is just under 63.
  return (((basis - average) * percent) / 100) | 0;
}

/**
 * The pins added to each game of a bowler with this average.
 *
 * @example
 * handicap(165, { basis: 220, percent: 90 }); // 49
 */
export function handicap(average: number, options: HandicapOptions = {}): number {
  const formula = formulaOf(checkKeys('options', options, ['basis', 'percent']));
  return Math.max(0, gapFilled(checkWhole('average', average, HIGHEST_SCORE), formula));
}
