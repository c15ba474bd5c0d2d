import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import forfeited from '../../test/forfeit-1.json' with { type: 'json' };
import { playThrough, position, refusal, SEEDED } from '../../test/games.js';
import { apply, createGame, describeState, formatState } from '../index.js';
import {
  createSave,
  formatSave,
  history,
  parseSave,
  replay,
  seating,
  setupOf,
  undo,
} from './index.js';

const seats = [{ name: 'Ada' }, { name: '', bot: 'easy' }];
const start = createGame({ rules: 'boxed', seed: 9 });
const { states, actions } = playThrough(start);
const save = createSave({ rules: 'boxed', setup: setupOf(start, seats), actions });
const edited = (fields) => JSON.stringify({ ...save, ...fields });

test('a save has a fresh id, the time, the rules and the board as dealt', () => {
  expect(save).toMatchObject({ format: 'games/fish', version: 1, rules: start.rules });
  expect(save.setup).toStrictEqual({ seats, board: start.board });
  expect(save.id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(createSave({ rules: 'boxed', setup: save.setup }).id).not.toBe(save.id);
  expect(new Date(save.savedAt).toISOString()).toBe(save.savedAt);
});

test('a save reads back, also with a byte-order mark, and replays to every state', () => {
  expect(parseSave(`\ufeff${formatSave(save)}`)).toEqual(save);
  expect(history(save)).toEqual(states);
  expect([replay(save, 0), replay(save, 20), replay(save)]).toEqual([
    states[0],
    states[20],
    states.at(-1),
  ]);
});

test('a game from any position reads back', () => {
  fc.assert(
    fc.property(positions(), (state) => {
      const { actions, end } = playThrough(state);
      const setup = setupOf(
        state,
        state.players.map(({ color }) => ({ name: color })),
      );
      const loaded = parseSave(formatSave(createSave({ rules: state.rules, setup, actions })));
      expect(formatState(replay(loaded))).toEqual(formatState(end));
    }),
    SEEDED,
  );
});

test('a game saved in the middle of placing goes on from there', () => {
  const later = createSave({
    rules: 'boxed',
    setup: setupOf(states[3], seats),
    actions: actions.slice(3),
  });
  expect(formatState(replay(later))).toEqual(formatState(states.at(-1)));
  expect(seating(later)).toEqual({
    colors: ['white', 'red'],
    names: { white: 'Ada', red: 'Easy bot' },
    bots: { red: 'easy' },
  });
});

test('seats without a name go by their colour or their level', () => {
  const unnamed = [{ name: '' }, seats[1], seats[1]];
  const { names } = seating(
    createSave({ rules: 'course', setup: { ...save.setup, seats: unnamed } }),
  );
  expect(names).toEqual({ red: 'Red', white: 'Easy bot 2', brown: 'Easy bot 3' });
});

test('a removal replays', () => {
  const removal = { type: 'remove', player: 'red', reason: 'timed-out', message: 'Too slow.' };
  const rest = playThrough(apply(states[12], removal));
  const all = [...actions.slice(0, 12), removal, ...rest.actions];
  expect(replay(parseSave(edited({ actions: all })))).toEqual(rest.end);
});

test("undo takes back a person's last action with the bots' replies", () => {
  const after = (count) => ({ ...save, actions: actions.slice(0, count) });
  expect(undo(after(4))).toEqual(after(2));
  expect(undo(after(3))).toEqual(after(2));
  expect(undo(after(0))).toBeUndefined();
});

test.each([
  ['empty-save', ' \n', undefined],
  ['not-json', formatSave(save).slice(0, 200), undefined],
  ['foreign-format', '[]', '$.format'],
  ['foreign-format', edited({ format: 'games/bowling' }), '$.format'],
  ['newer-version', edited({ version: 2, actions: 'new' }), '$.version'],
  ['invalid-save', edited({ savedAt: 'today' }), '$.savedAt'],
  ['invalid-save', edited({ setup: { ...save.setup, seats: [seats[0]] } }), '$.setup.seats'],
  [
    'invalid-save',
    edited({ setup: { ...save.setup, seats: [seats[0], { name: 'B', bot: 'genius' }] } }),
    '$.setup.seats[1].bot',
  ],
  ['invalid-save', edited({ setup: setupOf(position([[1]], [[[0, 0]]]), seats) }), '$.setup.seats'],
  ['invalid-save', edited({ actions: [{ type: 'place', player: 'red' }] }), '$.actions[0].at'],
  ['illegal-action', edited({ actions: actions.toSpliced(10, 1) }), '$.actions[10]'],
  ['limit-exceeded', 'x'.repeat(1_000_001), undefined],
])('%s: %#', (code, text, path) => {
  const refused = refusal(() => parseSave(text));
  expect([refused.code, refused.path]).toEqual([code, path]);
});

test.each([
  ['illegal-action', { actions: actions.slice(1) }],
  ['illegal-action', { actions: [...actions, actions.at(-1)] }],
  ['invalid-save', { setup: { ...save.setup, seats: [seats[0]] } }],
  ['invalid-save', { setup: { ...save.setup, seats: [seats[0], { name: '', level: 'easy' }] } }],
  ['too-few-tiles', { setup: { ...save.setup, board: [[1]] } }],
  ['newer-version', { version: 2 }],
])('formatSave refuses with %s, as parseSave would: %#', (code, fields) => {
  const refused = refusal(() => formatSave({ ...save, ...fields }));
  expect(refused.code).toBe(code);
  expect(refused).toEqual(refusal(() => parseSave(edited(fields))));
});

test('a game saved while placing keeps its share of penguins after a removal', () => {
  const four = createGame({ players: 4, seed: 1 });
  const state = apply(four, { type: 'remove', player: 'brown', reason: 'failed' });
  const setup = setupOf(state, [...seats, seats[0]]);
  expect(replay(parseSave(edited({ setup, actions: [] }))).penguinsEach).toBe(2);
});

test('the sample with a forfeit and a share of penguins keeps opening', () => {
  const sample = parseSave(JSON.stringify(forfeited));
  expect(replay(sample, 2).phase).toBe('moving');
  expect(describeState(replay(sample), seating(sample))).toBe('Bo wins: Ada ran out of time');
});

test('a count beyond the actions is refused', () => {
  expect(refusal(() => replay(save, actions.length + 1)).path).toBe('count');
});
