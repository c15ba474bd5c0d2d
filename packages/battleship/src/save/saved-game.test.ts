import { expect, test } from 'vitest';
import { playOut, stacked, thrownBy } from '../../test/sample-game.js';
import { limits, presets } from '../index.js';
import {
  createNotes,
  createSave,
  formatNotes,
  parseNotes,
  formatSave,
  formatShared,
  parseSave,
  parseShared,
  replay,
  undo,
} from './index.js';

const seats = [{ name: 'Ann' }, { name: 'Computer', bot: 'expert', seed: 987654321 }];

function played(rules, count) {
  const { fleets, states, actions } = playOut({ rules });
  return {
    states,
    save: createSave({ rules, setup: { seats, fleets }, actions: actions.slice(0, count) }),
  };
}

const { save } = played(presets.classic, 20);
const changed = (change) => JSON.stringify({ ...save, ...change });

test.each(Object.keys(presets))('a %s game reads back and replays to every state', (preset) => {
  const { states, save } = played(presets[preset]);
  const loaded = parseSave(`\ufeff${formatSave(save)}\r\n`);
  expect(loaded).toEqual(save);
  for (const count of [0, 1, 17]) expect(replay(loaded, count)).toEqual(states[count]);
  expect(replay(loaded)).toEqual(states.at(-1));
});

test('a new save has an id of its own, and placing is saved too', () => {
  const actions = [{ type: 'place', player: 0, fleet: stacked.slice(0, 2) }];
  const fresh = createSave({ rules: 'classic', setup: { seats }, actions });
  expect(fresh.id).not.toBe(save.id);
  expect(replay(parseSave(formatSave(fresh))).boards[0].fleet).toHaveLength(2);
});

test.each([
  ['empty', ' \n', { code: 'empty-save' }],
  ['truncated', formatSave(save).slice(0, -9), { code: 'not-json' }],
  ['oversized', ' '.repeat(limits.saveLength + 1), { code: 'limit-exceeded' }],
  ['deeply nested', '['.repeat(1e5) + ']'.repeat(1e5), { code: 'foreign-format' }],
  ['foreign', changed({ format: 'games/fish' }), { code: 'foreign-format' }],
  ['shared', formatShared(save), { message: expect.stringContaining('read-only') }],
  ['newer', changed({ version: 2, rules: 0 }), { code: 'newer-version' }],
  ['incomplete', changed({ setup: {} }), { message: '$.setup.seats is missing.' }],
  ['nameless', changed({ id: '' }), { code: 'invalid-save', path: '$.id' }],
  [
    'cramped',
    changed({ rules: { ...save.rules, width: 1 }, setup: { seats } }),
    { code: 'fleet-cannot-fit' },
  ],
  ['misdated', changed({ savedAt: '31 January' }), { path: '$.savedAt' }],
  [
    'huge-board',
    changed({ rules: { ...save.rules, width: 1e4 } }),
    { code: 'limit-exceeded', path: '$.rules' },
  ],
  [
    'unknown-bot',
    changed({ setup: { seats: [seats[0], { name: 'X', bot: 'god' }] } }),
    { path: '$.setup.seats[1].bot' },
  ],
  ['three-seat', changed({ setup: { seats: [...seats, seats[0]] } }), { code: 'invalid-save' }],
  [
    'short-fleet',
    changed({ setup: { seats, fleets: [[], null] } }),
    { code: 'invalid-save', ship: 0, path: '$.setup.fleets[0]' },
  ],
  [
    'mistyped',
    changed({ actions: [{ type: 'fire', player: '0', at: 'A1' }] }),
    { code: 'invalid-save', path: '$.actions[0].player' },
  ],
  [
    'cheating',
    changed({ actions: [...save.actions, save.actions[0]] }),
    { code: 'illegal-action', path: '$.actions[20]', cell: 'A1' },
  ],
])('a %s save is refused with its cause', (_, text, error) => {
  expect(thrownBy(() => parseSave(text))).toMatchObject({ name: 'BattleshipError', ...error });
});

test('an unfinished game is shared as its shots, with no fleet, id or seed', () => {
  const text = formatShared(save);
  expect(text).not.toMatch(/direction|cells|seed|987654321|"id"/);
  const { boards } = replay(save);
  expect(parseShared(text)).toEqual({
    format: 'games/battleship-view',
    version: 1,
    seats: [{ name: 'Ann' }, { name: 'Computer', bot: 'expert' }],
    rules: presets.classic,
    phase: 'firing',
    turn: 0,
    shots: [boards[1].shots, boards[0].shots],
  });
  expect(thrownBy(() => parseShared(text.replace('"A1"', '"Z1"')))).toMatchObject({
    path: '$.shots[0]',
  });
});

test('a finished game is shared whole', () => {
  const finished = played(presets.salvo).save;
  expect(parseShared(formatShared(finished))).toEqual(finished);
});

test("undo takes back a person's shot and the bot's reply, and nothing between two people", () => {
  expect(
    [0, 1, 2, 3].map((count) => undo(played(presets.classic, count).save)?.actions.length),
  ).toEqual([undefined, 0, 0, 2]);
  expect(undo({ ...save, setup: { ...save.setup, seats: [seats[0], seats[0]] } })).toBeUndefined();
});

test('notes on a game played elsewhere read back, and hold no cell twice', () => {
  const shot = { at: 'A1', result: 'sunk', ship: 'destroyer' };
  const notes = { ...createNotes(presets.classic), actions: [shot] };
  expect(parseNotes(formatNotes(notes))).toEqual(notes);
  expect(thrownBy(() => formatNotes({ ...notes, actions: [shot, shot] })).code).toBe(
    'illegal-action',
  );
});
