import { checkOptions, isWhole, unexpected } from '../arguments.js';
import { limits } from '../limits.js';
import type { EnteringAverage } from './entry.js';

/** How a league works out handicaps. */
export interface HandicapOptions {
  /** The average at which the handicap is 0. 220 by default. */
  readonly basis?: number | undefined;
  /** The percentage of the difference that is made up. 90 by default. */
  readonly percent?: number | undefined;
}

/** No game scores more. */
export const HIGHEST_SCORE = 450;

export function checkWhole(value: number, most: number, what: string): number {
  if (isWhole(value, 0, most)) return value;
  const range = most === Infinity ? 'of 0 or more' : `from 0 to ${most}`;
  throw unexpected(`a whole number ${range} as ${what}`, value);
}

export function checkEntering(entering: EnteringAverage): void {
  checkWhole(checkOptions(entering).average, HIGHEST_SCORE, 'the entering average');
  checkWhole(entering.games ?? 0, limits.leagueGames, 'the entering games');
}

/**
 * Pins over games, with the fraction dropped. No games average 0.
 *
 * @example
 * average(496, 3); // 165
 */
export function average(pins: number, games: number): number {
  checkWhole(pins, Infinity, 'the pins');
  return checkWhole(games, Infinity, 'the games') === 0 ? 0 : Math.floor(pins / games);
}

/**
 * The pins added to each game of a bowler with this average.
 *
 * @example
 * handicap(165, { basis: 220, percent: 90 }); // 49
 */
export function handicap(average: number, options: HandicapOptions = {}): number {
  const { basis = 220, percent = 90 } = checkOptions(options);
  const below =
    checkWhole(basis, HIGHEST_SCORE, 'the basis') -
    checkWhole(average, HIGHEST_SCORE, 'the average');
  // Whole numbers are multiplied first: 0.7 * 90 is just under 63.
  return Math.floor((Math.max(0, below) * checkWhole(percent, 100, 'the percentage')) / 100);
}
