import { randomFleet, type Rules } from '@games/battleship';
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

/** Plays a batch. A game's fleet depends only on the seed and its number, whoever shoots at it. */
export function playBatch({ rules, level, fleets, seed, first, count }: Batch): Outcome[] {
  const place = fleets === 'hidden' ? hideFleet : randomFleet;
  return Array.from({ length: count }, (_, i) => {
    const fleetSeed = seed * SEEDS_PER_RUN + 2 * (first + i);
    const fleet = place(rules, { seed: fleetSeed });
    const { shots, turns } = sinkFleet(rules, fleet, { level, seed: fleetSeed + 1 });
    return { shots: shots.length, turns };
  });
}
