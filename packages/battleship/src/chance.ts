import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { BattleshipError, checkOptions, quote } from './errors.js';

/** The option of everything that is random. */
export interface SeedOptions {
  /** Any safe integer. The same seed gives the same result; none gives fresh entropy. */
  readonly seed?: number;
}

/** A stream of random numbers. Drawing from it changes it. */
export type Chance = RandomGenerator;

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: each bit of the input changes about half of the output's. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/**
 * The stream for a caller's options. The seed is scrambled, since the generator's own seeding
 * gives seeds 1, 2, 3… nearly the same first numbers, and a fleet is made of first numbers.
 */
export function chanceOf(options: SeedOptions): Chance {
  checkOptions(options);
  const { seed } = options;
  if (seed === undefined) {
    return xoroshiro128plusFromState([...crypto.getRandomValues(new Int32Array(4))]);
  }
  if (typeof seed !== 'number' || !Number.isSafeInteger(seed)) {
    const message = `The seed must be a whole number, not ${quote(seed)}.`;
    throw new BattleshipError('invalid-argument', message, { path: 'seed' });
  }
  const a = scramble((seed | 0) + GOLDEN_RATIO);
  const b = scramble(a + Math.floor(seed / 2 ** 32) + GOLDEN_RATIO);
  const c = scramble(b + GOLDEN_RATIO);
  return xoroshiro128plusFromState([a, b, c, scramble(c + GOLDEN_RATIO)]);
}

/** One of the whole numbers from 0 to `count - 1`, each exactly as likely. */
export function below(chance: Chance, count: number): number {
  return uniformInt(chance, 0, count - 1);
}
