import { expect, test } from 'vitest';
import { TestError, thrownBy } from '../test/errors.js';
import * as s from './schema.js';

const action = s.byType({
  move: { to: s.pair(s.integer(0, 3), s.wholeNumber, 'a pair'), far: s.limited(1, 5) },
  say: { words: s.list(s.text(3), 2, 'words'), loud: s.flag },
  theirs: { json: s.looseRecord({ colour: s.oneOf(['red', 'white']) }) },
});
const read = (value) => s.read(TestError, '$', value, action, 'invalid-action');

test('a value is read into a fresh copy, without the extra keys that are allowed', () => {
  const move = { type: 'move', to: [1, -2], far: 5 };
  expect(read(move)).toEqual(move);
  expect(read(move).to).not.toBe(move.to);
  expect(read({ type: 'theirs', json: { colour: 'red', age: 9 } }).json).toEqual({ colour: 'red' });
});

test.each([
  [7, '$ must be an object with "type", but got 7.'],
  [{ type: 'jump' }, '$.type must be one of "move", "say", "theirs", but got "jump".'],
  [{ type: 'move', to: [1] }, '$.to must be a pair, but got a list of 1.'],
  [{ type: 'move', to: [4, 0] }, '$.to[0] must be a whole number from 0 to 3, but got 4.'],
  [{ type: 'move', to: [0, 0] }, '$.far is missing.'],
  [{ type: 'say', word: [] }, '$ has no key "word"; did you mean "words"?'],
])('%j is refused with its place', (value, message) => {
  expect(thrownBy(() => read(value))).toMatchObject({ code: 'invalid-action', message });
});

test.each([
  { type: 'move', to: [0, 0], far: 6 },
  { type: 'say', words: [1, 2, 3] },
  { type: 'say', words: ['four'] },
])('%j is past a limit', (value) => {
  expect(thrownBy(() => read(value)).code).toBe('limit-exceeded');
});

test('a list is no record', () => {
  expect(thrownBy(() => s.read(TestError, 'seat', [], s.record({}))).path).toBe('seat');
});

test('a part can be left to a function, whose refusal passes through', () => {
  const schema = s.record({
    size: s.readBy((value) => s.read(TestError, 'n', value, s.integer(1, 3)) * 2),
  });
  expect(s.read(TestError, '$', { size: 3 }, schema)).toEqual({ size: 6 });
  expect(thrownBy(() => s.read(TestError, '$', { size: 4 }, schema)).path).toBe('n');
});
