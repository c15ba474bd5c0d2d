import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { refusal } from '../../test/games.js';
import { finalScores, finalWinners, movesOf, successors } from '../../test/model.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { colors, createGame, parseState, playout } from '../index.js';

/** The mean and mean square of the moves, scores and wins of random play, over the whole tree. */
function momentsOf(state, moves = 0) {
  const children = successors(state);
  if (children.length === 0) {
    const wins = state.players.map(({ color }) => Number(finalWinners(state).includes(color)));
    return [moves, ...finalScores(state).map(({ score }) => score), ...wins].map((x) => [x, x * x]);
  }
  const all = children.map((child) => momentsOf(child, moves + Number(movesOf(state).length > 0)));
  const mean = (figure, power) =>
    all.reduce((sum, one) => sum + one[figure][power], 0) / all.length;
  return all[0].map((_, figure) => [mean(figure, 0), mean(figure, 1)]);
}

describe('playout', () => {
  it('matches the exact expectations of uniformly random play', () => {
    const games = 5000;
    fc.assert(
      fc.property(positions({ rows: 5, columns: 2, minPlayers: 1, penguins: 3 }), (state) => {
        const { meanMoves, meanScores, wins } = playout(state, { games, seed: 1 });
        const measured = [meanMoves, ...meanScores, ...wins.map((won) => won / games)];
        momentsOf(state).forEach(([mean, square], figure) => {
          const error = Math.sqrt(Math.max(square - mean * mean, 0) / games);
          expect(Math.abs(measured[figure] - mean)).toBeLessThanOrEqual(5 * error + 1e-9);
        });
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('gives the means that an independent engine gives for the standard position', () => {
    const { meanMoves, meanScores } = playout(standardPosition, { games: 50_000, seed: 1 });
    expect([meanMoves, ...meanScores]).toEqual(
      [44.14, 41.92, 43.76].map((x) => expect.closeTo(x, 0.5)),
    );
  });

  it('plays on the largest board', () => {
    const state = placedGame({ rows: 60, columns: 30, fish: 1, rules: 'course', seed: 1 });
    const { meanMoves, meanScores } = playout(state, { games: 20, seed: 1 });
    expect(meanMoves).toBeGreaterThan(100);
    expect(meanScores[0] + meanScores[1]).toBeCloseTo(meanMoves);
  });

  it('plays the most penguins on the largest board, and is no different after another game', () => {
    const board = Array.from({ length: 60 }, () => Array(30).fill(2));
    const players = colors.map((color, seat) => ({
      color,
      score: 0,
      places: Array.from({ length: 16 }, (_, i) => [59 - 15 * seat, 29 - i]),
    }));
    const before = playout(standardPosition, { games: 50, seed: 1 });
    const { meanMoves, meanScores } = playout(parseState({ players, board }), {
      games: 4,
      seed: 1,
    });
    expect(meanMoves).toBeGreaterThan(1000);
    expect(meanScores.reduce((sum, score) => sum + score)).toBe(2 * meanMoves);
    expect(playout(standardPosition, { games: 50, seed: 1 })).toEqual(before);
  });

  it('repeats itself for a seed, and for no other', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => playout(standardPosition, { seed }));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('refuses bad options, and a game that is still being placed', () => {
    expect(refusal(() => playout(standardPosition, { games: 0 })).path).toBe('games');
    expect(refusal(() => playout(standardPosition, { seed: '1' })).path).toBe('seed');
    expect(refusal(() => playout(standardPosition, null)).path).toBe('options');
    expect(refusal(() => playout(createGame())).code).toBe('wrong-phase');
  });
});
