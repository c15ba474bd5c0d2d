import { jumpedRandom, type Random } from '@games/core';
import { checkSeed } from './check.js';

/** The random numbers of a seed, or fresh ones without a seed. */
export const generatorOf = (seed: unknown): Random => jumpedRandom(checkSeed(seed));
