import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { checkSeed } from './check.js';

/** The random numbers of a seed, or fresh ones without a seed. */
export function generatorOf(seed: unknown): RandomGenerator {
  const whole = checkSeed(seed);
  const low = whole | 0;
  const high = Math.floor(whole / 2 ** 32);
  const generator = xoroshiro128plusFromState([~high, ~low, low, high]);
  // Neighbouring seeds start out alike, and a jump takes them far apart.
  generator.jump();
  return generator;
}

/** Shuffles a list in place, with every order equally likely. */
export function shuffle(items: unknown[], generator: RandomGenerator): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = uniformInt(generator, 0, last);
    [items[last], items[other]] = [items[other], items[last]];
  }
}
