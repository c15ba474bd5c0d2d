import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playOut, stacked, thrownBy } from '../../test/sample-game.js';
import { describeStatus, limits, presets } from '../index.js';
import {
  addAction,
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
  ['named like a path', changed({ id: '../x' }), { code: 'invalid-save', path: '$.id' }],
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

const sample = (name) => readFileSync(new URL(`../../test/saves/${name}`, import.meta.url), 'utf8');

test('the sample of a forfeit and the sample of notes keep opening', () => {
  const game = parseSave(sample('forfeit.json'));
  expect(game).toEqual(JSON.parse(sample('forfeit.json')));
  expect(describeStatus(replay(game), ['Ann', 'Bo'])).toBe('Ann won: Bo ran out of time');
  expect(parseNotes(sample('notes.json'))).toEqual(JSON.parse(sample('notes.json')));
});

test('notes name an opponent, and call only cells of their board', () => {
  const notes = createNotes('salvo', { opponent: 'Bo' });
  expect(parseNotes(formatNotes(notes)).opponent).toBe('Bo');
  const salvo = { size: 5, called: ['K1'] };
  expect(thrownBy(() => formatNotes({ ...notes, salvo })).path).toBe('$.salvo.called');
});

test.each([
  { actions: [{ type: 'fire', player: 1, at: 'A1' }] },
  { actions: [save.actions[0], { type: 'forfeit', player: 0, reason: 'bored' }] },
  { setup: { seats, fleets: [stacked.slice(1), null] } },
  { rules: { ...save.rules, width: 4 } },
])('formatSave refuses what parseSave would (%#)', (change) => {
  const refusal = thrownBy(() => parseSave(changed(change))).toJSON();
  expect(thrownBy(() => formatSave({ ...save, ...change })).toJSON()).toEqual(refusal);
});

test('moving ships about never makes a game too long to save', () => {
  const place = (player, fleet) => ({ type: 'place', player, fleet });
  const moves = Array(5_400).fill(place(0, stacked.slice(0, 4)));
  const last = [place(1, stacked), place(0, stacked), { type: 'ready', player: 0 }];
  const long = createSave({ rules: 'classic', setup: { seats }, actions: [...moves, ...last] });
  expect(JSON.stringify(long).length).toBeGreaterThan(limits.saveLength);
  expect(parseSave(formatSave(long)).actions).toEqual(last);
  const short = { ...long, actions: long.actions.slice(-9) };
  expect(parseSave(formatSave(short))).toEqual(short);
  expect(short.actions.reduce(addAction, { ...long, actions: [] }).actions).toEqual(last);
  expect(thrownBy(() => addAction(short, place(0, []))).code).toBe('wrong-phase');
});

test('a forfeit cannot be undone', () => {
  expect(undo(addAction(save, { type: 'forfeit', player: 0, reason: 'resigned' }))).toBeUndefined();
});

test('a shared view from a later version asks for an update', () => {
  const text = formatShared(save).replace('"version":1', '"version":2');
  expect(thrownBy(() => parseShared(text)).code).toBe('newer-version');
});
