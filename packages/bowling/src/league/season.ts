// One bowler's games, night by night.
import { average, handicap, type HandicapOptions } from './averages.js';
import type { EnteringAverage } from './entry.js';

/** A bowler's games on one night. */
export interface Series {
  readonly bowler: string;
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
export const SCORES = 512;

export const packGame = (night: number, total: number): number => night * SCORES + total;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Each night's games, in the league's order of nights. It sorts `games` into that order. */
export function* byNight(
  games: number[],
  nightOf: (game: number) => number,
): Generator<[night: number, games: number[]]> {
  games.sort((a, b) => nightOf(a) - nightOf(b));
  for (let i = 0; i < games.length;) {
    const night = nightOf(games[i]!);
    const start = i;
    while (i < games.length && nightOf(games[i]!) === night) i++;
    yield [night, games.slice(start, i)];
  }
}

export function* seriesOf(
  {
    name,
    games,
    entering,
  }: { name: string; games: number[]; entering: EnteringAverage | undefined },
  nights: readonly string[],
  options: HandicapOptions,
): Generator<Series> {
  let count = entering?.games ?? 0;
  let pins = count * (entering?.average ?? 0);
  let before = entering?.average;
  for (const [night, packed] of byNight(games, (game) => Math.floor(game / SCORES))) {
    const totals = packed.map((game) => game % SCORES);
    const scratch = sum(totals);
    const added = handicap(before ?? average(scratch, totals.length), options);
    pins += scratch;
    count += totals.length;
    before = average(pins, count);
    const total = scratch + added * totals.length;
    yield {
      bowler: name,
      night: nights[night]!,
      games: totals,
      scratch,
      handicap: added,
      total,
      average: before,
    };
  }
}
