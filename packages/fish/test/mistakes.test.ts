// Mistakes that would otherwise pass unnoticed, through every function that could meet them.
import { expect, test } from 'vitest';
import * as ai from '../src/ai/index.js';
import * as course from '../src/course/index.js';
import { game } from '../src/host/index.js';
import * as fish from '../src/index.js';
import { mutablePosition } from '../src/position/index.js';
import * as saves from '../src/save/index.js';
import { renderState } from '../src/svg/index.js';
import { playThrough, refusal } from './games.js';

const seats = [{ name: 'Ada' }, { name: 'Bo' }];
const start = () => fish.createGame({ board: fish.createBoard({ rows: 6, columns: 3, seed: 1 }) });
const first = (state) => fish.legalActions(state)[0];
const leave = { type: 'remove', player: 'red', reason: 'failed' };

const USES = [
  ...[fish.isOver, fish.whoseTurn, fish.legalActions, fish.canMove, fish.standings, fish.winners],
  ...[fish.describeState, fish.describeResult, fish.formatState, fish.gameTree, fish.playout],
  ...[mutablePosition, renderState, game.toAct, game.remaining],
  ...[ai.chooseAction, ai.analyze, ai.isDecided, ai.coursePlacement],
  ...[fish.apply, fish.whyIllegal, fish.describeAction, fish.describeEffects].map(
    (use) => (state) => use(state, leave),
  ),
  (state) => fish.reachable(state, [0, 0]),
  (state) => fish.describePlayer(state, 'red'),
  (state) => fish.perft(state, 1),
  (state) => ai.courseMove(state, 1),
  (state) => saves.setupOf(state, seats),
  (state) => game.view(state, null),
];

test.each([
  ['players[0].penguins[0]', (state) => (state.players[0].penguins[0] = [15, 0])],
  ['players[0].penguins[0][1]', (state) => (state.players[0].penguins[0][1] = 0.5)],
  ['players[1].penguins[4]', ({ players }) => players[1].penguins.push(players[0].penguins[0])],
  ['players[0].penguins[0]', (state) => state.board[state.players[0].penguins[0][0]].fill(0)],
  ['players[0].score', (state) => (state.players[0].score = '5')],
  ['players[1].tiles', (state) => (state.players[1].tiles = -1)],
  ['players[1].color', (state) => (state.players[1].color = 'red')],
  ['players[1]', (state) => (state.players[1] = null)],
  ['turn', (state) => (state.turn = 9)],
  ['phase', (state) => (state.phase = 'done')],
  ['phase', (state) => (state.phase = 'placing')],
  ['phase', (state) => (state.players.length = 0)],
  ['board[5][2]', (state) => (state.board[5][2] = '1')],
  ['board[5][2]', (state) => (state.board[5][2] = 6)],
  ['board[5]', (state) => state.board[5].pop()],
  ['rules', (state) => (state.rules = 'boxed')],
  ['rules', (state) => (state.rules = { ...state.rules, scoreLastTile: true })],
  ['rules.tilesBreakTies', (state) => (state.rules = { ...state.rules, tilesBreakTies: 1 })],
  ['penguinsEach', (state) => (state.penguinsEach = NaN)],
  ['removed[0].player', (state) => state.removed.push({ player: 'red', reason: 'failed' })],
  ['removed[0].reason', (state) => state.removed.push({ player: 'black', reason: 'bored' })],
])('every function refuses a state whose %s was edited in place: %#', async (path, edit) => {
  const state = playThrough(start()).states[8];
  expect(fish.legalActions(state)).not.toEqual([]);
  edit(state);
  for (const use of USES)
    expect(refusal(() => use(state))).toMatchObject({
      code: 'invalid-state',
      path: `state.${path}`,
    });
  await expect(fish.referee(state, [])).rejects.toMatchObject({ path: `state.${path}` });
});

test('a sensible edit in place takes effect', () => {
  const state = start();
  expect(fish.legalActions(state)).toHaveLength(18);
  state.board[0][0] = 0;
  expect(fish.legalActions(state)).toHaveLength(17);
});

const placed = playThrough(start()).states[8];
const setup = saves.setupOf(start(), seats);

test.each([
  ['columns', () => fish.createBoard({ cols: 3 })],
  ['rules', () => fish.createGame({ preset: 'boxed' })],
  ['players', () => fish.createGame({ player: 3 })],
  ['placement', () => fish.createGame({ rules: { ...fish.presets.boxed, placing: 'any' } })],
  ['phase', () => fish.parseState(fish.formatState(placed), { fase: 'placing' })],
  ['games', () => fish.playout(placed, { game: 5 })],
  ['names', () => fish.describeState(placed, { name: {} })],
  ['red', () => fish.describeAction(placed, leave, { names: { Red: 'Ada' } })],
  ['message', () => fish.apply(placed, { ...leave, mesage: 'Gone.' })],
  ['to', () => fish.apply(placed, { ...first(placed), too: [0, 0] })],
  ['labels', () => renderState(placed, { label: false })],
  ['rules', () => course.answerCall(['start', [true]], first, { rule: 'boxed' })],
  ['actions', () => saves.createSave({ rules: 'boxed', setup, action: [] })],
  ['placing', () => saves.createSave({ rules: 'course', setup: { ...setup, isPlacing: true } })],
  ['bot', () => saves.setupOf(placed, [seats[0], { name: '', robot: 'easy' }])],
])('an unknown key is refused, and "%s" is suggested: %#', (key, call) => {
  expect(refusal(call).message).toContain(`did you mean "${key}"?`);
});

test("the referee refuses an unknown option, and the course's JSON may have more keys", async () => {
  await expect(fish.referee(placed, [], { time: 5 })).rejects.toThrow('"timeMs"');
  const { players, board } = fish.formatState(placed);
  const json = {
    players: players.map((player) => ({ ...player, age: 9 })),
    board,
    phase: 'placing',
  };
  expect(course.xstate(json)).toEqual(course.xstate({ players, board }));
});

test('presets, limits and colours cannot be assigned to', () => {
  expect(() => (fish.presets.course.scoreLastTiles = true)).toThrow(TypeError);
  expect(() => (fish.presets.course = fish.presets.boxed)).toThrow(TypeError);
  expect(() => (fish.limits.rows = 1000)).toThrow(TypeError);
  expect(() => fish.colors.reverse()).toThrow(TypeError);
});

test('a preset is known by its rules', () => {
  expect(fish.presetOf({ tilesBreakTies: true, scoreLastTiles: true, placement: 'one-fish' })).toBe(
    'boxed',
  );
  expect(fish.presetOf({ ...fish.presets.boxed, placement: 'any' })).toBeUndefined();
});
