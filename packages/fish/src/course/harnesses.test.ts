import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { refusal, SEEDED } from '../../test/games.js';
import * as model from '../../test/model.js';
import { formatState, presets } from '../index.js';
import { xboard, xref, xstate, xstrategy, xtree } from './index.js';

const coursePositions = (options) =>
  positions(options).map((state) => ({ ...state, rules: presets.course }));
const player = (color, ...places) => ({ color, score: 0, places });

/** The free tiles next to a position, in compass order: those that a slide reaches first. */
const freeNeighbours = (state, at) =>
  model.reach(state, at).filter(([row, column]) => {
    const across = Math.abs(2 * column + (row % 2) - 2 * at[1] - (at[0] % 2));
    return across + Math.abs(row - at[0]) === 2;
  });

describe('xboard', () => {
  test('counts what the model reaches', () => {
    fc.assert(
      fc.property(positions(), (state) => {
        for (const position of state.players[0].penguins) {
          const expected = model.reach({ ...state, players: [] }, position).length;
          expect(xboard({ position, board: state.board })).toBe(expected);
        }
      }),
      SEEDED,
    );
  });

  test.each([[[0, 1]], [[5, 5]]])('refuses %j, where there is no tile', (position) => {
    expect(refusal(() => xboard({ position, board: [[1, 0]] })).path).toBe('$.position');
  });
});

describe('xstate', () => {
  test('steps the first penguin, and rotates the players exactly once', () => {
    fc.assert(
      fc.property(coursePositions({ minPlayers: 1 }), (state) => {
        const [from] = state.players[state.turn].penguins;
        const [to] = from ? freeNeighbours(state, from) : [];
        expect(xstate(formatState(state))).toEqual(
          to ? formatState(model.play(state, { from, to })) : false,
        );
      }),
      SEEDED,
    );
  });

  test('is false without a player', () => {
    expect(xstate({ players: [], board: [[1]] })).toBe(false);
  });
});

describe('xtree', () => {
  test('finds the first reply next to the move', () => {
    fc.assert(
      fc.property(coursePositions(), (state) => {
        for (const move of model.movesOf(state)) {
          const next = model.play(state, move);
          const [reply] = freeNeighbours(next, move.to).flatMap((at) =>
            model.movesOf(next).filter(({ to }) => String(to) === String(at)),
          );
          expect(xtree({ state: formatState(state), ...move })).toEqual(
            reply ? [reply.from, reply.to] : false,
          );
        }
      }),
      SEEDED,
    );
  });

  test('names the field of an illegal move', () => {
    const state = { players: [player('red', [0, 0])], board: [[1], [1]] };
    expect(refusal(() => xtree({ state, from: [1, 0], to: [0, 0] })).path).toBe('$.from');
    expect(refusal(() => xtree({ state, from: [0, 0], to: [2, 0] })).path).toBe('$.to');
    expect(
      refusal(() => xtree({ state: { ...state, players: [] }, from: [0, 0], to: [1, 0] })).code,
    ).toBe('game-over');
    expect(refusal(() => xtree({ state: {}, from: [0, 0], to: [1, 0] })).path).toBe(
      '$.state.players',
    );
  });
});

describe('xstrategy', () => {
  const state = {
    players: [player('red', [0, 0]), player('white', [0, 2])],
    board: [[1, 0, 1], [1], [5], [1]],
  };

  test('takes the first move at depth 1, and sees the five fish at depth 2', () => {
    expect(xstrategy([1, state])).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expect(xstrategy([2, state])).toEqual([
      [0, 0],
      [2, 0],
    ]);
  });

  test('is false for a stuck player', () => {
    expect(xstrategy([2, { ...state, players: state.players.toReversed() }])).toBe(false);
  });

  test('names the place of a fault', () => {
    expect(refusal(() => xstrategy([1000, state])).path).toBe('$[0]');
    expect(refusal(() => xstrategy([1, { ...state, board: 5 }])).path).toBe('$[1].board');
  });
});

describe('xref', () => {
  const players = [
    ['ada', 1],
    ['Bo', 2],
  ];

  test('on a board that the penguins fill, all tie, in order of character code', () => {
    expect(xref({ row: 2, column: 4, fish: 3, players })).toEqual(['Bo', 'ada']);
  });

  test('with one free tile, the first who can reach it wins', () => {
    // The penguins fill a column but for [8,0], which lies straight under the first player's [6,0].
    expect(xref({ row: 9, column: 1, fish: 1, players })).toEqual(['ada']);
  });

  test('who finds no free tile is removed', () => {
    expect(xref({ row: 1, column: 7, fish: 1, players })).toEqual(['ada']);
    expect(xref({ row: 1, column: 6, fish: 1, players })).toEqual(['Bo']);
  });

  test.each([
    [{ row: 10_000 }, '$.row'],
    [{ column: 10_000 }, '$.column'],
    [{ players: [players[0], ['Bo', 1000]] }, '$.players[1][1]'],
    [{ row: 15, players: [players[0], ['Bo', 60]] }, '$.players[1][1]'],
  ])('%j is past a limit', (change, path) => {
    const input = { row: 4, column: 4, fish: 1, players, ...change };
    expect(refusal(() => xref(input))).toMatchObject({ code: 'limit-exceeded', path });
  });

  test('one player is no game', () => {
    expect(refusal(() => xref({ row: 4, column: 4, fish: 1, players: [players[0]] })).path).toBe(
      '$.players',
    );
  });
});
