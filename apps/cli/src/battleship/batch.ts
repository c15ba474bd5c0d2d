import { randomFleet, type Fleet, type Rules } from '@games/battleship';
import { hideFleet, sinkFleet, type Level } from '@games/battleship/ai';

/** Some consecutive games of a simulation. */
export interface Batch {
  readonly rules: Rules;
  readonly level: Level;
  readonly fleets: 'uniform' | 'hidden';
  readonly seed: number;
  readonly first: number;
  readonly count: number;
}

/** What one game took. */
export interface Outcome {
  readonly shots: number;
  readonly turns: number;
}

/** More than twice the most games of one run, so that no two runs share a fleet's seed. */
const SEEDS_PER_RUN = 2 ** 21;

const fleetSeed = (seed: number, game: number) => seed * SEEDS_PER_RUN + 2 * game;

/** A game's fleet. It depends only on the seed and the game's number, whoever shoots at it. */
export function fleetOf({ rules, fleets, seed }: Omit<Batch, 'level'>, game: number): Fleet {
  return (fleets === 'hidden' ? hideFleet : randomFleet)(rules, { seed: fleetSeed(seed, game) });
}

/** Plays a batch with a built-in shooter. */
export function playBatch(batch: Batch): Outcome[] {
  const { rules, level, seed, first, count } = batch;
  return Array.from({ length: count }, (_, i) => {
    const options = { level, seed: fleetSeed(seed, first + i) + 1 };
    const { shots, turns } = sinkFleet(rules, fleetOf(batch, first + i), options);
    return { shots: shots.length, turns };
  });
}
