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

test.each([
  ['2027-01-01T10:00:00+01', '2027-01-01T10:00:00+01:00'],
  ['2027-01-01 10:00:00.5 -0330', '2027-01-01T10:00:00.5-03:30'],
  ['2027-01-01T10:00:00 +01:00', '2027-01-01T10:00:00+01:00'],
  ['2027-01-01 10:00:00Z', '2027-01-01T10:00:00Z'],
  ['2027-01-01T10:00:00.000Z', '2027-01-01T10:00:00.000Z'],
])('a game saved at %s opens with a time that Date reads', (savedAt, expected) => {
  expect(stored.parse(changed({ savedAt })).savedAt).toBe(expected);
  expect(Date.parse(expected)).not.toBeNaN();
});

test('an id opens as one printable line, which a link can hold', () => {
  const idOf = (id) => stored.parse(changed({ id })).id;
  expect(idOf('Zoë’s game 🎳')).toBe('Zoë’s game 🎳');
  expect(idOf('a\n\u001b[2J\ud800')).toBe('a \ufffd[2J\ufffd');
});
