// Shares out the lanes. Teams are numbers here, and a round is its matches in the order of their
// pairs of lanes. A match is two teams, or one that has a bye.
import { scrambledRandom } from '@games/core';

export type Round = number[][];

/** The odd lane of the pair that a lane is in. */
export const pairOf = (lane: number): number => lane - 1 + (lane % 2);

/** Swaps that are tried for each match. */
const TRIES = 400;
/** At the start, a swap that is worse by this much is taken once in e times. */
const FIRST_HEAT = 0.4;

/**
 * Reorders each round's matches so that every team visits each pair of lanes about equally often.
 * It lowers the sum of the squares of those counts by swapping two matches of a round, and
 * sometimes takes a swap that raises it, less often as it goes on (simulated annealing).
 */
export function spreadOverPairs(rounds: readonly Round[], teams: number): void {
  const pairs = Math.ceil(teams / 2);
  const visits = new Int32Array(teams * pairs);
  function visit(match: readonly number[], pair: number, step: number): void {
    for (const team of match) visits[team * pairs + pair]! += step;
  }
  /** Half of what moving a match would add to the sum of squares. */
  function costOfMove(match: readonly number[], from: number, to: number): number {
    let cost = 0;
    for (const team of match) cost += visits[team * pairs + to]! - visits[team * pairs + from]! + 1;
    return cost;
  }
  for (const round of rounds) for (const [pair, match] of round.entries()) visit(match, pair, 1);

  const generator = scrambledRandom(1);
  const random = () => (generator.next() >>> 0) / 2 ** 32;
  const tries = TRIES * rounds.length * pairs;
  for (let i = 0; i < tries; i++) {
    const round = rounds[i % rounds.length]!;
    const p = Math.floor(random() * pairs);
    const q = Math.floor(random() * pairs);
    const one = round[p]!;
    const other = round[q]!;
    const cost = costOfMove(one, p, q) + costOfMove(other, q, p);
    const heat = FIRST_HEAT * (1 - i / tries);
    if (p === q || (cost > 0 && random() >= Math.exp(-cost / heat))) continue;
    visit(one, p, -1);
    visit(other, q, -1);
    visit(one, q, 1);
    visit(other, p, 1);
    round[p] = other;
    round[q] = one;
  }
}

/**
 * Turns matches round so that every team starts on the odd lane as often as on the even one, give
 * or take one. Matches are the edges of a graph, and a walk along them leaves a team as often as it
 * arrives, except at its ends; so walks start from the teams that have an odd number of matches.
 */
export function spreadOverSides(rounds: readonly Round[], teams: number): void {
  const waiting = Array.from({ length: teams }, () => new Set<number[]>());
  for (const match of rounds.flat().filter(({ length }) => length === 2))
    for (const team of match) waiting[team]!.add(match);
  function walk(start: number): void {
    for (let team = start; waiting[team]!.size > 0;) {
      const match = waiting[team]!.values().next().value!;
      if (match[0] !== team) match.reverse();
      for (const end of match) waiting[end]!.delete(match);
      team = match[1]!;
    }
  }
  for (const [team, matches] of waiting.entries()) if (matches.size % 2 === 1) walk(team);
  for (const team of waiting.keys()) walk(team);
}
