import { expect, test } from 'vitest';
import { isSplit, pinDeck } from '../index.js';

test.each([
  [[5, 6], true],
  [[3, 10], true],
  [[7, 10], true],
  [[4, 5, 8], true],
  [[2, 4, 5], false],
  [[2, 8], false],
  [[1, 2, 10], false],
  [[10], false],
  [[], false],
])('the leave %j is a split: %s', (leave, split) => expect(isSplit(leave)).toBe(split));

test('459 of the 502 leaves of two or more pins without the head pin are splits', () => {
  const pins = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const leaves = Array.from({ length: 512 }, (_, mask) =>
    pins.filter((_, i) => mask & (1 << i)),
  ).filter(({ length }) => length >= 2);
  expect([leaves.filter(isSplit).length, leaves.length]).toEqual([459, 502]);
});

test('the decks', () => {
  expect(pinDeck()[6]).toEqual({ pin: 7, value: 1, x: -3, row: 3 });
  expect(pinDeck('five-pin').map(({ value }) => value)).toEqual([2, 3, 5, 3, 2]);
});
