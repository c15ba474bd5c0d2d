import { expect, test } from 'vitest';
import { TestError, thrownBy } from '../test/errors.js';
import { checkInteger, checkKeys, deepFreeze, nearest, quote } from './index.js';

test.each([
  ['5', '"5"'],
  [NaN, 'NaN'],
  [null, 'null'],
  [Symbol('\u009b'), 'Symbol(\ufffd)'],
  [[1, 2], 'a list of 2'],
  [Object.create(null), 'an object'],
  [() => 0, 'a function'],
  ['a\n\u202e', '"a\\n\ufffd"'],
  ['x'.repeat(99), `"${'x'.repeat(40)}…"`],
])('a value is quoted briefly and harmlessly: %#', (value, text) => {
  expect(quote(value)).toBe(text);
});

test.each([
  ['fowl', ['count', 'pins', 'foul', 'split'], 'foul'],
  ['base', ['percent', 'basis', 'minGames', 'through'], 'basis'],
  ['timeMS', ['level', 'timeMs', 'work', 'seed'], 'timeMs'],
  ['time', ['level', 'timeMs', 'work', 'seed'], 'timeMs'],
  ['preset', ['fleets', 'first', 'rules'], 'rules'],
  ['fleet', ['rules', 'first', 'fleets'], 'fleets'],
])('%s is taken for its nearest name', (word, names, meant) => {
  expect(nearest(word, names)).toBe(meant);
});

test('only an object with known keys passes', () => {
  const check = (value) => checkKeys(TestError, 'options', value, ['seed', 'rules']);
  expect(check({ seed: 1 })).toEqual({ seed: 1 });
  expect(thrownBy(() => check([])).message).toBe('options must be an object, but got a list of 0.');
  expect(thrownBy(() => check({ sed: 1 }))).toEqual({
    code: 'invalid-argument',
    message: 'options has no key "sed"; did you mean "seed"?',
    path: 'options',
  });
});

test('a number above its range is past a limit, and any other is invalid', () => {
  const codeOf = (value) => thrownBy(() => checkInteger(TestError, 'n', value, 1, 9)).code;
  expect(checkInteger(TestError, 'n', 9, 1, 9)).toBe(9);
  expect(codeOf(10)).toBe('limit-exceeded');
  expect(new Set([0, 1.5, '5', NaN, Infinity].map(codeOf))).toEqual(new Set(['invalid-argument']));
});

test('frozen data is frozen all the way down', () => {
  expect(() => deepFreeze({ a: [{ b: null }] }).a[0].b++).toThrow(TypeError);
});
