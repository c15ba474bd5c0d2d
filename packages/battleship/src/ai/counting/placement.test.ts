import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitOfRank } from './placement.js';

test('bitOfRank finds each set bit of a word', () => {
  const check = (word) => {
    const bits = Array.from({ length: 32 }, (_, bit) => bit).filter((bit) => (word >> bit) & 1);
    expect(bits.map((_, rank) => bitOfRank(word, rank))).toEqual(bits);
  };
  fc.assert(fc.property(fc.integer(), check), { seed: 1, examples: [[-1], [1 << 31]] });
});
