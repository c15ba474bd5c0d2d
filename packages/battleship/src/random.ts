import { checkSeed, scrambledRandom, type Random } from '@games/core';
import { BattleshipError } from './errors.js';

/** The option of everything that is random. */
export interface SeedOptions {
  /** Any safe integer. The same seed gives the same result; none gives fresh entropy. */
  readonly seed?: number;
}

/** The stream of random numbers for a caller's seed. */
export function randomOf(seed: number | undefined): Random {
  return scrambledRandom(checkSeed(BattleshipError, seed));
}
