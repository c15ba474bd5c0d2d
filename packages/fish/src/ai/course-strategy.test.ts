import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { courseScore } from '../../test/exhaustive.js';
import { refusal } from '../../test/games.js';
import { movesOf, play } from '../../test/model.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createGame } from '../index.js';
import { courseMove, coursePlacement } from './index.js';

describe('coursePlacement', () => {
  const board = [[0, 2, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]; // prettier-ignore

  it('takes the first tile in reading order that the rules allow', () => {
    const start = createGame({ board });
    expect(coursePlacement(start)).toEqual({ type: 'place', player: 'red', at: [0, 1] });
    expect(coursePlacement(apply(start, coursePlacement(start))).at).toEqual([0, 2]);
    expect(coursePlacement(createGame({ board, rules: 'boxed' })).at).toEqual([0, 2]);
  });

  it('has no answer once the penguins are placed', () => {
    expect(coursePlacement(standardPosition)).toBeUndefined();
  });
});

describe('courseMove', () => {
  it('is the first best move of a minimax search without pruning', () => {
    const states = positions({ rows: 6, columns: 2, minPlayers: 1 });
    fc.assert(
      fc.property(states, fc.integer({ min: 1, max: 4 }), (state, turns) => {
        const moves = movesOf(state);
        const scores = moves.map((move) => courseScore(play(state, move), state.turn, turns - 1));
        const best = moves[scores.indexOf(Math.max(...scores))];
        const player = state.players[state.turn].color;
        expect(courseMove(state, turns)).toEqual(best && { type: 'move', player, ...best });
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('looks two turns ahead among four players on a large board', () => {
    const state = placedGame({ rows: 30, columns: 30, players: 4, fish: 1, seed: 1 });
    expect(courseMove(state, 2)).toMatchObject(movesOf(state)[0]);
  });

  it('refuses a depth that is out of range or out of reach', () => {
    expect(refusal(() => courseMove(standardPosition, 0)).code).toBe('invalid-argument');
    expect(refusal(() => courseMove(standardPosition, 1000)).code).toBe('limit-exceeded');
    expect(refusal(() => courseMove(standardPosition, 12)).message).toMatch(/Ask for fewer turns/);
  });
});
