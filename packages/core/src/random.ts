// Seeded numbers. A seed must keep dealing the board or fleet that it has always dealt, so neither
// way of seeding may change.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { unexpected } from './arguments.js';
import type { ErrorClass } from './errors.js';

/** A stream of random numbers. Drawing from it changes it. */
export type Random = RandomGenerator;

/** Returns `seed` if it is a safe integer, and 53 bits of fresh entropy if it is absent. */
export function checkSeed(EngineError: ErrorClass, seed: unknown): number {
  if (Number.isSafeInteger(seed)) return seed as number;
  if (seed !== undefined) throw unexpected(EngineError, 'seed', 'a whole number', seed);
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0]! >> 11n);
}

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finaliser: each bit of the input changes about half of the output's. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** The stream of a seed, which is scrambled so that seeds 1, 2, 3… start out unlike. */
export function scrambledRandom(seed: number): Random {
  const a = scramble((seed | 0) + GOLDEN_RATIO);
  const b = scramble(a + Math.floor(seed / 2 ** 32) + GOLDEN_RATIO);
  const c = scramble(b + GOLDEN_RATIO);
  return xoroshiro128plusFromState([a, b, c, scramble(c + GOLDEN_RATIO)]);
}

/** The stream that deals Fish's boards. It takes neighbouring seeds apart by a jump, which is slower. */
export function jumpedRandom(seed: number): Random {
  const low = seed | 0;
  const high = Math.floor(seed / 2 ** 32);
  const random = xoroshiro128plusFromState([~high, ~low, low, high]);
  random.jump();
  return random;
}

/** One of the whole numbers from 0 to `count - 1`, each exactly as likely. */
export function below(random: Random, count: number): number {
  return uniformInt(random, 0, count - 1);
}

/** Shuffles a list in place, with every order equally likely. */
export function shuffle(random: Random, items: unknown[]): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
}
