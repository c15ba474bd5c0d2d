import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { deepFreeze, refusal, SEEDED } from '../../test/games.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createGame, formatAction, legalActions, reachable } from '../index.js';
import { mutablePosition } from './index.js';

const sorted = (actions) => actions.map((action) => action.player + formatAction(action)).sort();

function expectSameGame(start, pattern) {
  const position = mutablePosition(deepFreeze(start));
  const [opening] = legalActions(start);
  const states = [opening?.type === 'skip' ? apply(start, opening) : start];
  for (let state = states[0]; state.phase !== 'over'; state = states.at(-1)) {
    const moves = position.moves();
    expect(position.turn).toBe(state.turn);
    expect(sorted(moves.map((move) => position.action(move)))).toEqual(sorted(legalActions(state)));
    const move = moves[(pattern * states.length) % moves.length];
    states.push(apply(state, position.action(move)));
    position.play(move);
  }
  expect([position.turn, position.moves()]).toEqual([undefined, []]);
  for (const state of states.toReversed()) {
    expect(position.toState()).toEqual(state);
    state.players.forEach(({ score, penguins }, seat) => {
      const under = penguins.reduce((sum, [row, column]) => sum + state.board[row][column], 0);
      expect(position.score(seat)).toBe(score + (state.rules.scoreLastTiles ? under : 0));
      expect(position.mobility(seat)).toBe(penguins.flatMap((at) => reachable(state, at)).length);
    });
    if (state !== states[0]) position.undo();
  }
}

test('a game played and taken back passes through the states of apply', () => {
  fc.assert(fc.property(positions(), fc.nat(50), expectSameGame), SEEDED);
});

test('the longest slides and the last cells of the largest board have codes', () => {
  const places = [
    [59, 29],
    [0, 0],
  ];
  const state = placedGame({ rows: 60, columns: 30, seed: 1 });
  const edited = {
    ...state,
    players: state.players.with(0, { ...state.players[0], penguins: places }),
  };
  const position = mutablePosition(edited);
  expect(sorted(position.moves().map((move) => position.action(move)))).toEqual(
    sorted(legalActions(edited)),
  );
});

test('only a legal move is played, and a refusal changes nothing', () => {
  const position = mutablePosition(standardPosition);
  const earlier = position.moves();
  position.play(earlier[0]);
  const state = position.toState();
  const legal = position.moves();
  const near = legal.flatMap((move) => [move - 1, move + 1, move | 0x1c0, move + 512]);
  for (const move of [
    ...earlier,
    ...near,
    undefined,
    -1,
    NaN,
    legal[0] + 0.5,
    String(legal[0]),
    5n,
  ]) {
    if (!legal.includes(move))
      expect(refusal(() => position.play(move)).code).toBe('invalid-action');
  }
  expect(position.toState()).toEqual(state);
});

test('there is nothing to undo at the start, no third seat, and no position while placing', () => {
  const position = mutablePosition(standardPosition);
  expect(refusal(() => position.undo()).message).toBe('There is no move to undo.');
  expect(refusal(() => position.score(2)).path).toBe('seat');
  expect(refusal(() => mutablePosition(createGame())).code).toBe('wrong-phase');
});
