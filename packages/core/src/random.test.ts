import { expect, test } from 'vitest';
import { TestError, thrownBy } from '../test/errors.js';
import { below, checkSeed, jumpedRandom, scrambledRandom, shuffle } from './index.js';

test('a seed is a whole number, and without one each call gets another', () => {
  expect(checkSeed(TestError, -7)).toBe(-7);
  expect(thrownBy(() => checkSeed(TestError, '7')).path).toBe('seed');
  const fresh = [checkSeed(TestError), checkSeed(TestError)];
  expect(fresh.every(Number.isSafeInteger)).toBe(true);
  expect(fresh[0]).not.toBe(fresh[1]);
});

test.each([scrambledRandom, jumpedRandom])('neighbouring seeds shuffle evenly: %o', (randomOf) => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const items = ['a', 'b', 'c'];
    shuffle(randomOf(seed), items);
    counts[items.join('')] = (counts[items.join('')] ?? 0) + 1;
  }
  // Each of six orders is expected 1,000 times, with a standard deviation of 29.
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
  expect(below(randomOf(2 ** 32), 1e9)).not.toBe(below(randomOf(0), 1e9));
});
