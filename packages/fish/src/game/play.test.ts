import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { deepFreeze, playThrough, position, refusal, SEEDED } from '../../test/games.js';
import * as model from '../../test/model.js';
import {
  apply,
  canMove,
  createBoard,
  createGame,
  isOver,
  legalActions,
  presets,
  reachable,
  standings,
  whoseTurn,
  whyIllegal,
  winners,
} from '../index.js';

const place = (player, at) => ({ type: 'place', player, at });
const move = (player, from, to) => ({ type: 'move', player, from, to });
const remove = (player) => ({ type: 'remove', player, reason: 'cheated' });

describe('placing', () => {
  test.each([2, 3, 4])(
    '%i players place 6 − N penguins each in turn, and red moves first',
    (players) => {
      const { states, actions } = playThrough(createGame({ players, seed: 1 }));
      const round = ['red', 'white', 'brown', 'black'].slice(0, players);
      const placers = actions.filter(({ type }) => type === 'place').map(({ player }) => player);
      expect(placers).toEqual(
        Array(6 - players)
          .fill(round)
          .flat(),
      );
      expect(states[placers.length]).toMatchObject({ phase: 'moving', turn: 0 });
    },
  );

  test('boxed rules offer the one-fish tiles, and course rules every tile', () => {
    expect(legalActions(createGame({ rules: presets.boxed }))).toHaveLength(30);
    expect(legalActions(createGame())).toHaveLength(60);
  });

  test('a board without room for every penguin is refused', () => {
    const board = createBoard({ fish: 2 });
    expect(refusal(() => createGame({ rules: 'boxed', board }))).toMatchObject({
      code: 'too-few-tiles',
      message: '2 players need 8 one-fish tiles for their penguins, but the board has 0.',
    });
    expect(refusal(() => createGame({ board: [[1, 1]] })).code).toBe('too-few-tiles');
  });

  test('on a crowded board, who finds no tile is removed and frees theirs', () => {
    const board = [[1, 1, 1, 1, 1, 1, 1]];
    const { end } = playThrough(createGame({ board, crowded: true }));
    expect(end.removed).toEqual([{ player: 'white', reason: 'no-tile' }]);
    expect(winners(end)).toEqual(['red']);
  });

  test.each([1, 5, 2.5, '2', NaN, null])('a game of %j players is refused', (players) => {
    expect(refusal(() => createGame({ players })).path).toBe('players');
  });
});

describe('against the naive model', () => {
  test('legal moves, their order, and the state after each agree', () => {
    fc.assert(
      fc.property(positions(), (state) => {
        deepFreeze(state);
        const player = state.players[state.turn].color;
        const slides = model.movesOf(state);
        const stuck = model.isFinal(state) ? [] : [{ type: 'skip', player }];
        const moves = slides.map(({ from, to }) => move(player, from, to));
        expect(legalActions(state)).toEqual(moves.length > 0 ? moves : stuck);
        expect(canMove(state)).toBe(!model.isFinal(state));
        expect(canMove(state, player)).toBe(moves.length > 0);
        for (const slide of slides) {
          let next = model.play(state, slide);
          while (next.phase !== 'over' && model.movesOf(next).length === 0) next = model.pass(next);
          expect(apply(state, { type: 'move', player, ...slide })).toEqual(next);
        }
      }),
      SEEDED,
    );
  });

  test('a move to any cell is accepted exactly when the penguin can reach it', () => {
    fc.assert(
      fc.property(positions({ rows: 10, columns: 5 }), (state) => {
        const { color, penguins } = state.players[state.turn];
        for (const from of penguins) {
          const accepted = [];
          for (let row = 0; row < 11; row++) {
            for (let column = 0; column < 6; column++) {
              if (!whyIllegal(state, move(color, from, [row, column])))
                accepted.push([row, column]);
            }
          }
          expect(accepted.sort()).toEqual(model.reach(state, from).sort());
          expect(reachable(state, from)).toEqual(model.reach(state, from));
        }
      }),
      SEEDED,
    );
  });

  test('final scores and winners agree, and no fish is made or lost', () => {
    const fish = ({ board, players }) =>
      [...board.flat(), ...players.map(({ score }) => score)].reduce(
        (sum, count) => sum + count,
        0,
      );
    fc.assert(
      fc.property(positions(), fc.nat(20), (start, pattern) => {
        const { end } = playThrough(start, pattern);
        expect(standings(end)).toMatchObject(model.finalScores(end));
        expect(winners(end)).toEqual(model.finalWinners(end));
        expect(fish(end)).toBe(fish(start));
      }),
      SEEDED,
    );
  });
});

test('a game on the largest board survives JSON at any point', () => {
  const { states, actions } = playThrough(
    createGame({ board: createBoard({ rows: 60, columns: 30, seed: 1 }) }),
  );
  for (const step of [0, 8, 100]) {
    expect(apply(JSON.parse(JSON.stringify(states[step])), actions[step])).toEqual(
      states[step + 1],
    );
  }
  expect(model.isFinal(states.at(-1))).toBe(true);
});

describe('refusals', () => {
  const placing = apply(
    createGame({ rules: 'boxed', board: [[1, 2, 0], ...Array(3).fill([1, 1, 1])] }),
    place('red', [0, 0]),
  );
  const moving = position(
    [
      [1, 1],
      [0, 1],
      [1, 1],
      [1, 1],
      [1, 1],
    ],
    [[[0, 0]], [[2, 0]]],
  );
  const over = position([[1, 1]], [[[0, 0]], [[0, 1]]]);

  test.each([
    ['out-of-turn', placing, place('red', [1, 0]), undefined],
    ['unknown-player', placing, place('black', [1, 0]), undefined],
    ['occupied', placing, place('white', [0, 0]), [0, 0]],
    ['not-one-fish', placing, place('white', [0, 1]), [0, 1]],
    ['no-tile', placing, place('white', [0, 2]), [0, 2]],
    ['no-tile', placing, place('white', [9, 9]), [9, 9]],
    ['wrong-phase', placing, move('white', [0, 0], [1, 0]), undefined],
    ['wrong-phase', moving, place('red', [1, 1]), undefined],
    ['no-penguin', moving, move('red', [2, 0], [4, 0]), [2, 0]],
    ['occupied', moving, move('red', [0, 0], [0, 0]), [0, 0]],
    ['not-straight', moving, move('red', [0, 0], [0, 1]), [0, 1]],
    ['blocked', moving, move('red', [0, 0], [4, 0]), [2, 0]],
    ['blocked', moving, move('red', [0, 0], [2, 1]), [1, 0]],
    [
      'must-move',
      apply(moving, { type: 'skip', player: 'red' }),
      { type: 'skip', player: 'white' },
      undefined,
    ],
    ['game-over', over, move('red', [0, 0], [1, 0]), undefined],
  ])('%s', (code, state, action, at) => {
    const thrown = refusal(() => apply(state, action));
    expect([thrown.code, thrown.at]).toEqual([code, at]);
    expect(whyIllegal(state, action)).toStrictEqual(thrown);
  });

  test('a refusal names the tile both ways', () => {
    expect(whyIllegal(moving, move('red', [0, 0], [4, 0])).message).toBe(
      'The penguin on a2 [2,0] blocks the way to a3 [4,0].',
    );
  });

  test.each([
    [undefined, 'action'],
    [{ type: 'jump' }, 'action.type'],
    [{ type: 'move', player: 'red', from: [0, 0] }, 'action.to'],
    [move('red', [0, NaN], [1, 0]), 'action.from[1]'],
    [move('red', ['0', 0], [1, 0]), 'action.from[0]'],
    [move('red', [0, 0], [2.5, 0]), 'action.to[0]'],
    [move(0, [0, 0], [1, 0]), 'action.player'],
  ])('the malformed action %j is refused at %s', (action, path) => {
    expect(refusal(() => apply(moving, action))).toMatchObject({ code: 'invalid-action', path });
    expect(whyIllegal(moving, action)).toMatchObject({ code: 'invalid-action', path });
  });

  test('nothing is reachable from off the board, and nobody has the turn at the end', () => {
    expect(reachable(moving, [9, 9])).toEqual([]);
    expect(whoseTurn(over)).toBeUndefined();
  });
});

describe('removal', () => {
  const start = playThrough(createGame({ players: 3, seed: 2 })).states[10];

  test('the penguins go, their tiles stay, and the next seat is not skipped', () => {
    expect(whoseTurn(start)).toBe('white');
    const next = apply(start, remove('white'));
    expect(next.board).toEqual(start.board);
    expect(next.players.map(({ color }) => color)).toEqual(['red', 'brown']);
    expect(whoseTurn(next)).toBe('brown');
  });

  test.each(['red', 'brown'])('removing %s out of turn leaves the turn where it is', (player) => {
    expect(whoseTurn(apply(start, remove(player)))).toBe('white');
  });

  test('the others still place the penguins that they were dealt', () => {
    const { end } = playThrough(apply(createGame({ players: 3 }), remove('red')));
    expect(end.players.map(({ penguins }) => penguins.length)).toEqual([3, 3]);
  });

  test('a lone survivor plays on, and if all are removed nobody wins', () => {
    const alone = [remove('red'), remove('white')].reduce(apply, start);
    expect(whoseTurn(alone)).toBe('brown');
    const empty = apply(alone, remove('brown'));
    expect([isOver(empty), winners(empty), standings(empty)]).toEqual([true, [], []]);
  });
});

describe('scoring', () => {
  const ended = (rules, scores, tiles) =>
    position([[3, 1]], [[[0, 0]], [[0, 1]]], { rules, scores, tiles });

  test('only boxed rules score the last tiles', () => {
    expect(winners(ended('course', [4, 5]))).toEqual(['white']);
    expect(standings(ended('boxed', [4, 5]))).toEqual([
      { color: 'red', score: 7, tiles: 1, rank: 1 },
      { color: 'white', score: 6, tiles: 1, rank: 2 },
    ]);
  });

  test('only boxed rules break a tie by tiles', () => {
    expect(winners(ended('course', [5, 5], [2, 3]))).toEqual(['red', 'white']);
    expect(winners(ended('boxed', [3, 5], [2, 3]))).toEqual(['white']);
    expect(winners(ended('boxed', [3, 5], [3, 3]))).toEqual(['red', 'white']);
  });

  test('before the end nobody has won, and the tiles under penguins do not count', () => {
    const state = position([[3], [1], [1]], [[[0, 0]], [[1, 0]]], {
      rules: 'boxed',
      scores: [0, 1],
    });
    expect(winners(state)).toEqual([]);
    expect(standings(state).map(({ score }) => score)).toEqual([0, 1]);
  });
});
