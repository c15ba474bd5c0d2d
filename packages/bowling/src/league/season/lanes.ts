// Shares out the lanes. Teams are numbers here, and a round is its matches in the order of their pairs.
import { scrambledRandom } from '@games/core';

export type Round = [number, number][];

/** Swaps that are tried for each match. More gain nothing on any number of teams up to the limit. */
const TRIES = 400;

/**
 * Reorders each round's matches so that every team visits each pair of lanes about equally often.
 * It lowers the sum of the squares of those counts by swapping two matches of a round, and
 * sometimes takes a swap that raises it, less often as it goes on (simulated annealing).
 */
export function spreadOverPairs(rounds: readonly Round[], teams: number): void {
  const pairs = teams / 2;
  const visits = new Int32Array(teams * pairs);
  const visit = ([a, b]: readonly [number, number], pair: number, step: number) => {
    visits[a * pairs + pair]! += step;
    visits[b * pairs + pair]! += step;
  };
  const seen = ([a, b]: readonly [number, number], pair: number) =>
    visits[a * pairs + pair]! + visits[b * pairs + pair]!;
  for (const round of rounds) for (const [pair, match] of round.entries()) visit(match, pair, 1);

  const generator = scrambledRandom(1);
  const random = () => (generator.next() >>> 0) / 2 ** 32;
  const tries = TRIES * rounds.length * pairs;
  for (let i = 0; i < tries; i++) {
    const round = rounds[i % rounds.length]!;
    const [p, q] = [Math.floor(random() * pairs), Math.floor(random() * pairs)];
    const [one, other] = [round[p]!, round[q]!];
    // Half of what the swap would add to the sum of squares.
    const rise = seen(one, q) - seen(one, p) + seen(other, p) - seen(other, q) + 4;
    const heat = 0.4 * (1 - i / tries);
    if (p === q || (rise > 0 && random() >= Math.exp(-rise / heat))) continue;
    visit(one, p, -1);
    visit(other, q, -1);
    visit(one, q, 1);
    visit(other, p, 1);
    [round[p], round[q]] = [other, one];
  }
}

/**
 * Turns matches round so that every team starts on the odd lane as often as on the even one, or
 * once more. Matches are the edges of a graph, and a walk along them leaves a team as often as it
 * arrives, except at its ends; so walks start from the teams that have an odd number of matches.
 */
export function spreadOverSides(rounds: readonly Round[], teams: number): void {
  const waiting = Array.from({ length: teams }, () => new Set<[number, number]>());
  for (const match of rounds.flat()) for (const team of match) waiting[team]!.add(match);
  function walk(start: number): void {
    for (let team = start; waiting[team]!.size > 0;) {
      const [match] = waiting[team]!;
      if (match![0] !== team) match!.reverse();
      waiting[team]!.delete(match!);
      team = match![1];
      waiting[team]!.delete(match!);
    }
  }
  for (const [team, matches] of waiting.entries()) if (matches.size % 2 === 1) walk(team);
  for (const team of waiting.keys()) walk(team);
}
