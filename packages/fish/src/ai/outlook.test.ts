import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { bestLead } from '../../test/exhaustive.js';
import { playThrough, position, refusal } from '../../test/games.js';
import { isFree, reach } from '../../test/model.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createBoard, createGame, isOver, standings } from '../index.js';
import { chooseAction, finishingActions, forecast, isDecided, territory } from './index.js';

/** The free tiles that a player could ever get to, by the model. */
function floesOf(state, { penguins }) {
  const tiles = new Map();
  const add = (from) => reach(state, from).forEach((to) => tiles.set(String(to), to));
  penguins.forEach(add);
  tiles.forEach(add);
  return [...tiles.keys()];
}

const column = (...fish) => fish.flatMap((count) => [[count], [0]]);

describe('isDecided', () => {
  it('holds just when the game goes on and no tile is within reach of two players', () => {
    fc.assert(
      fc.property(positions({ rows: 7, columns: 2 }), (state) => {
        const tiles = state.players.flatMap((player) => floesOf(state, player));
        expect(isDecided(state)).toBe(tiles.length > 0 && new Set(tiles).size === tiles.length);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('finishingActions', () => {
  it('takes as much from a floe as exhaustive search does', () => {
    const alone = positions({ rows: 6, columns: 2, minPlayers: 1, maxPlayers: 1, penguins: 3 });
    fc.assert(
      fc.property(alone, (state) => {
        const end = finishingActions(state).reduce(apply, state);
        expect([isOver(end), standings(end)[0].score]).toEqual([true, bestLead(state)]);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it('picks the richer branch, after the skip of a stuck player', () => {
    const state = position(column(1, 0, 1, 1, 1, 5), [[[0, 0]], [[8, 0]]], { rules: 'boxed' });
    expect(finishingActions(state)).toEqual([
      { type: 'skip', player: 'red' },
      { type: 'move', player: 'white', from: [8, 0], to: [10, 0] },
    ]);
  });

  it.each(['course', 'boxed'])('takes nearly all of a floe too large to solve (%s)', (rules) => {
    const board = createBoard({ rows: 24, columns: 8, holes: 20, seed: 1 });
    const state = position(board, [[[0, board[0].findIndex(Boolean)]]], { rules });
    const end = finishingActions(state).reduce(apply, state);
    const left = end.board.flatMap((cells, row) => cells.filter((_, at) => isFree(end, [row, at])));
    expect(left.length).toBeLessThan(10);
    expect(chooseAction(state, { work: 3000 }).type).toBe('move');
  });

  it('lets a bot make the mistakes of its level', () => {
    const state = position(createBoard({ rows: 12, columns: 3, seed: 1 }), [[[0, 0]]]);
    const fishOf = (options) =>
      standings(finishingActions(state, options).reduce(apply, state))[0].score;
    expect(fishOf({ bots: { red: 'beginner' }, seed: 1 })).toBeLessThan(fishOf());
    expect(fishOf({ bots: { red: 'expert', white: 'beginner' } })).toBe(fishOf());
  });

  it.each([
    [{ bot: {} }, 'options'],
    [{ bots: { rde: 'easy' } }, 'bots'],
    [{ bots: { red: 'best' } }, 'bots.red'],
  ])('refuses the options %j', (options, path) => {
    expect(refusal(() => finishingActions(standardPosition, options)).path).toBe(path);
  });

  it('has nothing to offer while a floe is shared', () => {
    expect(finishingActions(standardPosition)).toEqual([]);
  });
});

describe('territory', () => {
  it('gives each tile to the nearest player, and ties and lost tiles to nobody', () => {
    const state = position(column(1, 1, 1, 1, 1, 0, 1), [[[0, 0]], [[8, 0]]]);
    const owners = territory(state).filter((_, row) => row % 2 === 0);
    expect(owners.flat()).toEqual(['red', 'red', null, 'white', 'white', null, null]);
  });
});

describe('forecast', () => {
  it.each([2, 3, 4])(
    'stays within the possible, and ends on the scores of %i players',
    (players) => {
      const { states, end } = playThrough(createGame({ rules: 'boxed', players, seed: players }));
      for (const state of states) {
        forecast(state).forEach((fish, seat) => {
          expect(fish).toBeGreaterThanOrEqual(state.players[seat].score);
          expect(fish).toBeLessThanOrEqual(100);
        });
      }
      expect(forecast(end)).toEqual(standings(end).map(({ score }) => score));
    },
  );

  it.each([
    [15, 4],
    [20, 10],
    [60, 30],
  ])('expects most of the fish of %i × %i to be caught', (rows, columns) => {
    const state = placedGame({ rows, columns, seed: 1 });
    const total = (numbers) => numbers.reduce((sum, number) => sum + number);
    expect(total(forecast(state)) / total(state.board.flat())).toBeGreaterThan(0.8);
  });

  it('sets store by territory on a vast board, once the penguins are placed', () => {
    const board = createBoard({ rows: 40, columns: 15, fish: 1 });
    const inRow = (row) => [2, 5, 9, 12].map((column) => [row, column]);
    const [red, white] = forecast(position(board, [inRow(10), inRow(4)], { rules: 'boxed' }));
    expect(red / white).toBeGreaterThan(2);

    const start = createGame({ rules: 'boxed', board });
    const [first, second] = forecast(apply(start, { type: 'place', player: 'red', at: [20, 7] }));
    expect(first / second).toBeLessThan(1.1);
  });

  it('never promises more fish than there are, on any board', () => {
    fc.assert(
      fc.property(positions({ rows: 8, columns: 4, penguins: 6 }), (state) => {
        const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
        const most = total(state.board.flat()) + total(state.players.map(({ score }) => score));
        expect(total(forecast(state))).toBeLessThan(most + 0.21);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  it('favours the player with more room, on small and large boards', () => {
    for (const rows of [15, 40]) {
      const { board } = placedGame({ rows, columns: 4, fish: 1, seed: 1 });
      const [cornered, central] = forecast(position(board, [[[0, 0]], [[4, 1]]]));
      expect(central).toBeGreaterThan(cornered);
    }
  });
});
