// One bowler's games, night by night.
import { average, handicap, type HandicapOptions } from './averages.js';
import type { EnteringAverage } from './entry.js';

/** A bowler's games on one night. */
export interface Series {
  readonly night: string;
  readonly games: readonly number[];
  readonly scratch: number;
  /** The pins added to each game, from the nights before this one. */
  readonly handicap: number;
  /** The series with handicap. */
  readonly total: number;
  /** The bowler's average after this night. */
  readonly average: number;
}

/** A game is kept as one number, `night * SCORES + total`, so that millions take little room. */
const SCORES = 512;

export const packGame = (night: number, total: number): number => night * SCORES + total;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Each night's totals, in the league's order of nights. */
export function byNight(games: readonly number[]): [night: number, totals: number[]][] {
  const nights = new Map<number, number[]>();
  for (const game of games) {
    const night = Math.floor(game / SCORES);
    const totals = nights.get(night);
    if (totals) totals.push(game % SCORES);
    else nights.set(night, [game % SCORES]);
  }
  return [...nights].sort(([a], [b]) => a - b);
}

export function seriesOf(
  { games, entering }: { games: readonly number[]; entering: EnteringAverage | undefined },
  nights: readonly string[],
  options: HandicapOptions,
): Series[] {
  let count = entering?.games ?? 0;
  let pins = count * (entering?.average ?? 0);
  let before = entering?.average;
  return byNight(games).map(([night, totals]) => {
    const scratch = sum(totals);
    const added = handicap(before ?? average(scratch, totals.length), options);
    pins += scratch;
    count += totals.length;
    before = average(pins, count);
    const total = scratch + added * totals.length;
    return {
      night: nights[night]!,
      games: totals,
      scratch,
      handicap: added,
      total,
      average: before,
    };
  });
}
