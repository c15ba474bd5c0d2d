import { below, scrambledRandom, type Random } from '@games/core';
import { Sprt } from '../src/arena/sprt.js';

export const uniformOf = (random: Random) => () => below(random, 2 ** 30) / 2 ** 30;

interface Simulation {
  readonly elo0: number;
  readonly elo1: number;
  /** The first player's true lead. */
  readonly elo: number;
  /** Each board adds up to this much to one seat's expected score, and takes it from the other's. */
  readonly bias: number;
  /** The most that a game's chance of a draw can be. */
  readonly draws: number;
  readonly runs: number;
}

/** The share of seeded, simulated matches that end with a verdict, and their mean length. */
export function simulateSprt(
  { elo0, elo1, elo, bias, draws, runs }: Simulation,
  verdict: 'H0' | 'H1',
) {
  const uniform = uniformOf(scrambledRandom(elo + runs));
  const score = 1 / (1 + 10 ** (-elo / 400));
  function game(expected: number): number {
    const halfDraw = Math.min(draws / 2, expected, 1 - expected);
    const luck = uniform();
    return luck < expected - halfDraw ? 1 : luck < expected + halfDraw ? 0.5 : 0;
  }
  let [count, games] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const sprt = new Sprt(elo0, elo1);
    for (; !sprt.verdict; games += 2) {
      const tilt = bias * uniform();
      sprt.add(game(score + tilt) + game(score - tilt));
    }
    if (sprt.verdict === verdict) count++;
  }
  return { share: count / runs, games: games / runs };
}
