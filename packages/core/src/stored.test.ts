import { expect, test } from 'vitest';
import { TestError, thrownBy } from '../test/errors.js';
import { parseJson, storedFormat } from './index.js';
import { list, wholeNumber } from './schema.js';

const stored = storedFormat({
  EngineError: TestError,
  format: 'games/count',
  version: 1,
  description: 'a count',
  maxLength: 200,
  fields: { actions: list(wholeNumber, 100, 'numbers') },
  verify({ actions }) {
    if (actions.some((number, i) => number !== i)) throw new TestError('illegal-action', 'No.');
  },
});
const save = stored.create({ actions: [0, 1] });
const changed = (fields) => JSON.stringify({ ...save, ...fields });

test('what is written reads back, also with a byte-order mark', () => {
  expect(stored.parse(`\ufeff${stored.format(save)}`)).toEqual(save);
  expect(stored.create({ actions: [] }).id).not.toBe(save.id);
});

test.each([
  [7, 'invalid-argument'],
  [' \n', 'empty-save'],
  ['{"format"', 'not-json'],
  ['{"format" 1}', 'not-json'],
  ['[]', 'foreign-format'],
  [changed({ format: 'games/other' }), 'foreign-format'],
  [changed({ version: 2 }), 'newer-version'],
  [changed({ version: 0 }), 'invalid-save'],
  [changed({ id: '' }), 'invalid-save'],
  [changed({ savedAt: 'today' }), 'invalid-save'],
  [changed({ actions: ['0'] }), 'invalid-save'],
  [changed({ actions: [1] }), 'illegal-action'],
  [' '.repeat(201), 'limit-exceeded'],
])('bad text is refused: %#', (text, code) => {
  expect(thrownBy(() => stored.parse(text)).code).toBe(code);
});

test('nothing is written that would not load', () => {
  const codeOf = (actions) => thrownBy(() => stored.format({ ...save, actions })).code;
  expect(codeOf([1])).toBe('illegal-action');
  expect(codeOf([...Array(100).keys()])).toBe('limit-exceeded');
});

test('text that is not JSON is not quoted back', () => {
  expect(thrownBy(() => parseJson(TestError, 'board', '')).message).toBe('The board is empty.');
  expect(thrownBy(() => parseJson(TestError, 'board', 'secret')).message).not.toMatch('secret');
});
