import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { countLines, movesOf, successors } from '../../test/model.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { createGame, perft } from '../index.js';

describe('perft', () => {
  it('gives the counts on which three independent engines agree', () => {
    expect([0, 1, 2, 3, 4, 5].map((depth) => perft(standardPosition, depth))).toEqual([
      1, 52, 3069, 133404, 6638498, 249573195,
    ]);
  });

  it('agrees with the model on boards with holes, skips and early ends', () => {
    const states = positions({ rows: 7, columns: 3, minPlayers: 1 });
    fc.assert(
      fc.property(states, fc.nat(4), (state, depth) => {
        expect(perft(state, depth)).toBe(countLines(state, depth));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('follows every game of a tiny board to its end', () => {
    fc.assert(
      fc.property(positions({ rows: 5, columns: 2 }), fc.nat(14), (state, depth) => {
        expect(perft(state, depth)).toBe(countLines(state, depth));
      }),
      { seed: 2, numRuns: 100 },
    );
  });

  it('agrees with the model on the largest board', () => {
    const state = placedGame({ rows: 60, columns: 30, players: 4, seed: 1 });
    const replies = successors(state).flatMap((next) => movesOf(next));
    expect(perft(state, 2)).toBe(replies.length);
  });

  it.each([-1, 2.5, NaN, '5', null, undefined])('refuses a depth of %s', (depth) => {
    expect(() => perft(standardPosition, depth)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path: 'depth' }),
    );
  });

  it.each([12, 64, 1000])('refuses a depth of %s, which it could never finish', (depth) => {
    expect(() => perft(standardPosition, depth)).toThrow(
      expect.objectContaining({ code: 'limit-exceeded', path: 'depth' }),
    );
  });

  it('waits for the penguins to be placed', () => {
    expect(() => perft(createGame(), 1)).toThrow(expect.objectContaining({ code: 'wrong-phase' }));
  });
});
