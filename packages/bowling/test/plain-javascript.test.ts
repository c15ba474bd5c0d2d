// Every export is called with each argument, and each field inside it, replaced by a wrong value.
import { expect, test } from 'vitest';
import * as root from '../src/index.js';
import * as save from '../src/save/index.js';
import * as svg from '../src/svg/index.js';
import { errorOf, ODD_VALUES, spoilt } from './arbitraries.js';

const rules = root.presets['ten-pin'];
const setup = {
  seats: [{ name: 'Ann', team: 'Owls', handicap: 3 }],
  games: [[[{ count: 2, pins: [1, 2], foul: false }, 3]]],
};
const state = [
  { type: 'add', player: 1, seat: { name: 'Bo' } },
  { type: 'add', player: 2, seat: { name: 'Cy' } },
  { type: 'skip', player: 1 },
  { type: 'forfeit', player: 2, reason: 'resigned', message: 'Gone.' },
].reduce(root.apply, root.createGame({ ...setup, night: '2027-01-31' }));
const place = { player: 0, frame: 1, ball: 1 };
const actions = [
  { type: 'bowl', player: 0, result: 7 },
  { type: 'correct', ...place, result: 1, drop: true, keepSpare: true },
];
const saved = save.createSave({ setup, actions });

const calls = {
  score: [[7, { count: 2 }], { rules }],
  scorecard: ['X', { rules: 'world' }],
  parseGame: ['X', {}],
  formatGame: [[[7]], {}],
  isSplit: [[7, 10]],
  pinDeck: [rules],
  boxesIn: [1, rules],
  createGame: [{ rules, ...setup }],
  apply: [state, actions[0]],
  whyIllegal: [state, actions[1]],
  whoseTurn: [state],
  describeResult: [state],
  history: [saved],
  isOver: [state],
  nextBall: [state],
  winners: [state],
  scoreboard: [state],
  legalBalls: [state, place],
  standingPins: [state, place],
  parseBalls: ['7', state, place],
  createSave: [{ rules, setup, actions, id: 'a', savedAt: saved.savedAt }],
  parseSave: [save.formatSave(saved)],
  formatSave: [saved],
  replay: [saved, 1],
  undo: [saved],
  renderSheet: [state, { title: 'Final', forward: true }],
};

const api = { ...root, ...save, ...svg };

test.each(Object.entries(calls))('%s gives a result or a BowlingError', (name, args) => {
  expect(errorOf(() => api[name](...args))).toBeUndefined();
  for (const bad of spoilt(args)) errorOf(() => api[name](...bad));
});

test('every function is called', () => {
  const functions = Object.keys(api).filter((name) => typeof api[name] === 'function');
  expect(functions.sort()).toEqual([...Object.keys(calls), 'BowlingError'].sort());
});

test.each(ODD_VALUES.map((value) => [value]))('a wrong value is no ball: %#', (value) => {
  expect(errorOf(() => root.score([3, value]))).toMatchObject({
    code: 'invalid-ball',
    frame: 1,
    ball: 2,
  });
});

test.each([
  [() => root.score('X 7/ 9-', { variant: 'world' }), 'rules'],
  [() => root.score([{ count: 7, fowl: true }]), 'foul'],
  [() => root.score('X', { rules: { ...rules, strikecount: 9 } }), 'strikeCount'],
  [() => root.createGame({ seat: [] }), 'seats'],
  [() => root.createGame({ seats: [{ name: 'Ann', hdcp: 3 }] }), 'handicap'],
  [() => root.apply(state, { ...actions[1], dorp: true }), 'drop'],
  [() => root.isOver({ ...state, skiped: [] }), 'skipped'],
  [() => save.createSave({ setup, action: [] }), 'actions'],
  [() => save.createSave({ setup: { ...setup, game: [] } }), 'games'],
  [() => save.formatSave({ ...saved, actions: [{ ...actions[0], resul: 1 }] }), 'result'],
  [() => svg.renderSheet(state, { titel: 'Final' }), 'title'],
])('an unknown key is refused with the nearest right one: %#', (call, meant) => {
  expect(errorOf(call).message).toMatch(new RegExp(`did you mean "${meant}"\\?$`));
});

test.each([
  { rules: undefined },
  { games: [] },
  { games: [[[11]], [], []] },
  { seats: [{ name: 'Ann', handicap: '5' }, ...state.seats.slice(1)] },
  { skipped: [9] },
  { forfeits: [{ player: 0, reason: 'bored' }] },
  { night: '2027-02-31' },
])('a state edited with %j is refused by every function', (edit) => {
  for (const [name, [first, ...rest]] of Object.entries(calls)) {
    if (first !== state) continue;
    expect(() => api[name]({ ...state, ...edit }, ...rest), name).toThrow(root.BowlingError);
  }
});

test('the presets cannot be changed', () => {
  expect(() => (root.presets.world = rules)).toThrow(TypeError);
  expect(() => (root.presets.world.pins = 5)).toThrow(TypeError);
});

test('a state that is edited in place is read anew', () => {
  const edited = root.createGame({ games: ['X 7'] });
  const totalOf = (game) => root.scoreboard(game).bowlers[0].total;
  expect([totalOf(edited), totalOf({ ...edited, rules: root.presets.world })]).toEqual([24, 37]);
  expect(totalOf(edited)).toBe(24);
  edited.games[0][1] = [3];
  expect(totalOf(edited)).toBe(16);
  edited.games[0].push([]);
  expect(errorOf(() => totalOf(edited)).code).toBe('game-over');
});
