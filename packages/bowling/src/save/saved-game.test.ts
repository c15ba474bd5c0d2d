import { expect, test } from 'vitest';
import { check, errorOf, mutationsOf, richGames } from '../../test/arbitraries.js';
import { apply, createGame, limits, presets } from '../index.js';
import { createSave, formatSave, parseSave, replay, undo } from './index.js';

const setup = {
  seats: [{ name: 'Zoë', team: 'Owls', handicap: 12 }, { name: 'Bo' }],
  games: ['X'],
};
const actions = [
  { type: 'bowl', player: 1, result: { pins: [1, 2, 3] } },
  { type: 'bowl', player: 1, result: 7 },
  { type: 'correct', player: 1, frame: 1, ball: 1, result: 10, drop: true },
];
const save = createSave({ rules: 'duckpin', setup, actions });
const text = formatSave(save);
const changed = (fields) => JSON.stringify({ ...save, ...fields });

test('a new save has a fresh id, the time and the whole rules', () => {
  expect(save).toMatchObject({
    format: 'games/bowling',
    version: 1,
    rules: presets.duckpin,
    setup,
    actions,
  });
  expect(createSave({ setup }).id).not.toBe(save.id);
  expect(new Date(save.savedAt).toISOString()).toBe(save.savedAt);
});

test('a save reads back, also after a byte-order mark', () => {
  expect(parseSave(`\ufeff${text}`)).toEqual(save);
});

test('replay gives the state after any number of actions', () => {
  const start = createGame({ rules: 'duckpin', ...setup });
  for (const count of [0, 1, 2, 3])
    expect(replay(save, count)).toEqual(actions.slice(0, count).reduce(apply, start));
  expect(replay(save)).toEqual(replay(save, 3));
  expect(errorOf(() => replay(save, 4)).code).toBe('invalid-argument');
});

test('undo takes back a correction, and with it brings back the ball that it dropped', () => {
  expect(replay(undo(save)).games[1][0]).toEqual([{ count: 3, pins: [1, 2, 3] }, 7]);
  expect(undo(createSave({ setup }))).toBeUndefined();
});

test.each([[[]], [[[], []]], [[[], [7]]], [[10, { foul: true }]]])(
  'a game may start from %j',
  (game) => {
    const start = { seats: [{ name: 'Ann' }], games: [game] };
    expect(replay(parseSave(formatSave(createSave({ setup: start }))))).toEqual(createGame(start));
  },
);

test('any game survives saving', () => {
  check(
    [richGames],
    ({ rules, state, game }) => {
      const balls = game.flat().map((result) => ({ type: 'bowl', player: 0, result }));
      const kept = createSave({ rules, setup: { seats: state.seats }, actions: balls });
      expect(replay(parseSave(formatSave(kept)))).toEqual(state);
    },
    60,
  );
});

test.each([
  ['empty-save', ' \n', undefined],
  ['not-json', text.slice(0, 90), undefined],
  ['foreign-format', '[]', '$.format'],
  ['foreign-format', '{}', '$.format'],
  ['foreign-format', changed({ format: 'games/fish' }), '$.format'],
  ['foreign-format', '['.repeat(100_000) + ']'.repeat(100_000), '$.format'],
  ['newer-version', changed({ version: 2, actions: 'of another kind' }), '$.version'],
  ['invalid-save', changed({ id: undefined }), '$.id'],
  ['invalid-save', changed({ savedAt: 'Tuesday' }), '$.savedAt'],
  ['invalid-save', changed({ rules: { ...save.rules, strikeCount: 11 } }), '$.rules'],
  ['invalid-save', changed({ setup: { seats: [] } }), '$.setup'],
  ['invalid-save', changed({ setup: { seats: [{ name: 5 }] } }), '$.setup.seats[0].name'],
  ['invalid-save', changed({ actions: [{ ...actions[1], result: '7' }] }), '$.actions[0].result'],
  ['limit-exceeded', changed({ actions: Array(limits.actions + 1).fill(0) }), '$.actions'],
  ['illegal-action', changed({ actions: [actions[1], actions[1]] }), '$.actions[1]'],
  ['limit-exceeded', ' '.repeat(limits.saveLength + 1), undefined],
])('a bad save is refused as %s (%#)', (code, bad, path) => {
  const error = errorOf(() => parseSave(bad));
  expect([error.code, error.path]).toEqual([code, path]);
});

test('a save that would not load is not written', () => {
  expect(errorOf(() => formatSave({ ...save, actions: [actions[2]] })).code).toBe('illegal-action');
});

test('a mutated save loads and replays, or gives a BowlingError', () => {
  check(
    [mutationsOf(text, [...'{}[]",:0179-.e', 'null', '1e999'])],
    (mutated) => {
      if (!errorOf(() => parseSave(mutated)))
        expect(replay(parseSave(mutated)).games.length).toBeGreaterThan(0);
    },
    2000,
  );
});
