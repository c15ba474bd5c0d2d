import { describe, expect, test } from 'vitest';
import { playOut, stacked, thrownBy } from '../../test/sample-game.js';
import * as engine from '../index.js';
import { createSave, replay } from '../save/index.js';

const { apply, attack, chart, createGame, playerView, presets, spectatorView } = engine;
const fire = (player, at) => ({ type: 'fire', player, at });

const midGame = () =>
  [fire(0, 'A5'), fire(1, 'J10'), fire(0, 'B5'), fire(1, 'A1')].reduce(
    apply,
    createGame({ fleets: [stacked, stacked] }),
  );

const ofAnyGame = [
  ...['isOver', 'winners', 'whoseTurn', 'shotsDue', 'latestFire', 'outcome', 'spectatorView'].map(
    (name) => engine[name],
  ),
  (game) => engine.whyIllegal(game, fire(0, 'H8')),
  (game) => engine.describeAction(game, 'Ann'),
  (game) => engine.describeStatus(game, ['Ann', 'Bo']),
];
const ofState = [
  ...ofAnyGame,
  (state) => apply(state, fire(0, 'H8')),
  (state) => playerView(state, 0),
];
const ofBoard = [engine.allSunk, engine.shipsAfloat, chart, (board) => attack(board, 'H8')];

function expectRefused(calls, value) {
  for (const call of calls) {
    expect(thrownBy(() => call(value))).toMatchObject({
      name: 'BattleshipError',
      code: 'invalid-state',
    });
  }
}

const progressEdits = [
  (game) => (game.turn = 9),
  (game) => (game.turn = '0'),
  (game) => (game.phase = 'over'),
  (game) => (game.phase = 'placing'),
  (game) => (game.ready = [true, false]),
  (game) => (game.ready = [1, 1]),
  (game) => (game.rules = { ...game.rules, width: 0 }),
  (game) => (game.rules = 'classic'),
  (game) => (game.events = null),
  (game) => (game.events = [...game.events, 7]),
  (game) => (game.events = [{ ...game.events[0], type: 'splash' }]),
  (game) => (game.latest = [{ player: 0, count: '1' }]),
  (game) => (game.latest = [game.latest[0], { player: 1, count: 3 }]),
  (game) => (game.latest = []),
  (game) => (game.latest = [null]),
  (game) => (game.forfeit = { player: 1, reason: 'resigned' }),
  (game) => Object.assign(game, { phase: 'over', forfeit: { player: 1, reason: 'bored' } }),
  (game) => Object.assign(game, { phase: 'over', forfeit: { player: 0, reason: 'resigned' } }),
];

const boardEdits = [
  (board) => (board.width = 3),
  (board) => (board.height = '10'),
  (board) => (board.touching = false),
  (board) => (board.announce = 'loud'),
  (board) => (board.fleet = []),
  (board) => (board.fleet = board.fleet.map((ship) => ({ ...ship, hits: '5' }))),
  (board) => (board.shots = null),
  (board) => (board.shots = board.shots.slice(1)),
  (board) => (board.shots = [...board.shots, { at: 'A2', result: 'miss' }]),
  (board) => (board.shots = board.shots.map(({ at }) => ({ at, result: 'miss' }))),
  (board) => delete board.shots,
];

const stateEdits = [
  ...progressEdits,
  (state) => (state.rules = presets.seaBattle),
  (state) => (state.rules = { ...state.rules, fleet: state.rules.fleet.toReversed() }),
  (state) => state.boards.pop(),
  (state) => state.boards.push(state.boards[0]),
  (state) => (state.boards = []),
  (state) => (state.boards[1] = engine.createBoard('classic')),
  (state) => (state.boards[0] = engine.createBoard('classic')),
  ...boardEdits.map((edit) => (state) => edit(state.boards[1])),
];

describe.each([
  ['in place', (value) => value],
  ['as a copy', structuredClone],
])('edited %s', (_, hold) => {
  const edited = (value, edit) => {
    const held = hold(value);
    edit(held);
    return held;
  };

  test.each(stateEdits)('a state is refused by every function (%#)', (edit) => {
    expectRefused(ofState, edited(midGame(), edit));
  });

  test.each(boardEdits)('a board is refused by every function (%#)', (edit) => {
    expectRefused(ofBoard, edited(midGame().boards[1], edit));
  });

  test.each([
    ...progressEdits,
    (view) => (view.shots = [null]),
    (view) => (view.shotsDue = 2),
    (view) => ('own' in view ? (view.player = 2) : view.shots.pop()),
    (view) => ('own' in view ? (view.own = engine.createBoard()) : (view.shots[0] = [])),
  ])('a view is refused by every function (%#)', (edit) => {
    expectRefused(ofAnyGame, edited(playerView(midGame(), 0), edit));
    expectRefused(ofAnyGame, edited(spectatorView(midGame()), edit));
  });
});

const unfrozenIn = (value) =>
  Object(value) === value
    ? [...(Object.isFrozen(value) ? [] : [value]), ...Object.values(value).flatMap(unfrozenIn)]
    : [];

test.each(['hasbro', 'salvo', 'seaBattle'])(
  'under %s, the parts that are not looked at on each call cannot be edited',
  (name) => {
    const { states, actions } = playOut({ rules: { ...presets[name] } });
    const afterCopy = apply(structuredClone(states[5]), actions[5]);
    for (const state of [...states.slice(1), afterCopy]) {
      expect(unfrozenIn(state)).toEqual([state, state.boards, ...state.boards]);
    }
  },
);

test('a shot cannot be swapped in place, in a game that was played, copied or loaded', () => {
  const actions = [fire(0, 'A5'), fire(1, 'J10')];
  const setup = { seats: [{ name: 'Ann' }, { name: 'Bo' }], fleets: [stacked, stacked] };
  const loaded = replay(createSave({ rules: 'classic', setup, actions }));
  const copied = apply(structuredClone(midGame()), fire(0, 'H8'));
  for (const { shots } of [midGame(), copied, loaded].flatMap(({ boards }) => boards)) {
    expect(() => (shots[0] = { at: 'A5', result: 'miss' })).toThrow(TypeError);
  }
  const copy = structuredClone(loaded);
  copy.boards[1].shots[0] = { at: 'A5', result: 'miss' };
  expectRefused(ofState, copy);
});

test('a loaded game branches like one that was played', () => {
  const { states, actions } = playOut({ rules: presets.salvo });
  const fleets = states[0].boards.map(({ fleet }) => fleet);
  const setup = { seats: [{ name: 'Ann' }, { name: 'Bo' }], fleets };
  const loaded = replay(createSave({ rules: 'salvo', setup, actions }), 9);
  expect([apply(loaded, actions[9]), apply(loaded, actions[9])]).toEqual([states[10], states[10]]);
  expect(loaded).toEqual(states[9]);
});

test('a shooter that edits the shots of its view does not edit the game', () => {
  const state = midGame();
  playerView(state, 0).shots.reverse();
  spectatorView(state).shots[1].pop();
  expect(state).toEqual(midGame());
});

test('a finished game whose winner was swapped is refused', () => {
  const end = playOut({ rules: presets.classic }).states.at(-1);
  expectRefused(ofState, { ...end, turn: 1 - end.turn });
});

test('boards that branch from one board keep their own shots', () => {
  const board = midGame().boards[1];
  const [left, right] = ['H8', 'A1'].map((cell) => attack(board, cell));
  const cells = (branch) =>
    attack(branch, 'J1')
      .shots.map(({ at }) => at)
      .join(' ');
  expect([left, right, board].map(cells)).toEqual(['A5 B5 H8 J1', 'A5 B5 A1 J1', 'A5 B5 J1']);
});

test('a state whose keys a database has reordered plays on', () => {
  const { states, actions } = playOut({ rules: presets.salvo });
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(apply(JSON.parse(JSON.stringify(states[9]), reversed), actions[9])).toEqual(states[10]);
});
