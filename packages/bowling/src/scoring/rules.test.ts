import { expect, test } from 'vitest';
import { errorOf } from '../../test/arbitraries.js';
import { boxesIn, presets, score } from '../index.js';

test.each([
  ['name', 7],
  ['pins', 9],
  ['ballsPerFrame', 4],
  ['strikeCount', 11],
  ['bonus', 'none'],
  ['foulPenalty', -1],
])('rules with a bad %s are refused by that name', (field, value) => {
  const error = errorOf(() => score([], { rules: { ...presets['ten-pin'], [field]: value } }));
  expect(error).toMatchObject({
    code: 'invalid-rules',
    message: expect.stringContaining(`rules.${field}`),
  });
});

test.each(['tenpin', 'constructor', 'x'.repeat(99)])(
  'an unknown variant is refused with the list of them',
  (rules) => {
    expect(errorOf(() => score([], { rules })).message).toContain('ten-pin, world, no-tap');
  },
);

test('a frame has a box for each ball that it can take', () => {
  const boxes = (rules) => [boxesIn(9, rules), boxesIn(10, rules)];
  expect(['ten-pin', 'world', 'duckpin'].map(boxes)).toEqual([
    [2, 3],
    [2, 2],
    [3, 3],
  ]);
});
