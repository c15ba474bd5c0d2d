import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { leadAfter } from '../../test/exhaustive.js';
import { playThrough, position, refusal } from '../../test/games.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createGame, legalActions } from '../index.js';
import { analyze, forecast } from './index.js';

describe('analyze', () => {
  it('gives every action the value of exhaustive search on small boards', () => {
    fc.assert(
      fc.property(positions({ rows: 6, columns: 2, minPlayers: 1 }), (state) => {
        fc.pre(state.phase === 'moving');
        const { exact, alternatives } = analyze(state, { alternatives: 1000 });
        expect(exact).toBe(true);
        expect(alternatives).toHaveLength(legalActions(state).length);
        for (const { action, value } of alternatives) expect(value).toBe(leadAfter(state, action));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('values placements as exhaustive search does', () => {
    const board = [[1, 2], [1, 1], [3, 1], [1, 1], [1, 2], [1, 1]]; // prettier-ignore
    const state = playThrough(createGame({ rules: 'boxed', board })).states[5];
    const { exact, alternatives } = analyze(state, { alternatives: 1000 });
    expect([state.phase, exact]).toEqual(['placing', true]);
    for (const { action, value } of alternatives) expect(value).toBe(leadAfter(state, action));
  });

  it('counts a tie that the tiles break as half a fish', () => {
    const options = { rules: 'boxed', scores: [3, 4], tiles: [3, 2] };
    const state = position([[1, 1], [0, 0], [1, 0]], [[[0, 0]], [[0, 1]]], options); // prettier-ignore
    expect(analyze(state)).toMatchObject({ value: 0.5, exact: true });
  });

  it('reports each depth in turn, with the best alternatives first', () => {
    const reports = [];
    const last = analyze(standardPosition, { depth: 4, onProgress: (one) => reports.push(one) });
    expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4]);
    expect(reports.at(-1)).toEqual(last);
    for (const { action, value, alternatives, line } of reports) {
      const values = alternatives.map((other) => other.value);
      expect(values).toEqual(values.toSorted((a, b) => b - a).slice(0, 3));
      expect([alternatives[0], line[0]]).toEqual([{ action, value }, action]);
    }
    expect(last.line.length).toBeGreaterThan(2);
  });

  it.each([
    ['two players', createGame({ rules: 'boxed', seed: 1 })],
    ['four players', createGame({ players: 4, seed: 2 })],
    ['a crowded board', createGame({ players: 3, board: [[1, 2], [1, 1], [3, 1]], crowded: true })], // prettier-ignore
  ])('gives lines that can be played, throughout a game for %s', (_, start) => {
    for (const state of playThrough(start).states.slice(0, -1)) {
      expect(() => analyze(state, { work: 600 }).line.reduce(apply, state)).not.toThrow();
    }
  });

  it('repeats itself for a work budget, whatever its observer does', () => {
    const other = placedGame({ seed: 3 });
    const watched = analyze(standardPosition, { work: 5000, onProgress: () => forecast(other) });
    expect(analyze(standardPosition, { work: 5000 })).toEqual(watched);
    expect(watched.work).toBeLessThan(5300);
  });

  it('stops at the first look at the clock after its time', () => {
    let clock = 0;
    analyze(standardPosition, { timeMs: 20, now: () => clock++ });
    expect(clock).toBe(21);
  });

  it.each([
    ['depth', 0],
    ['depth', 1000],
    ['alternatives', 2.5],
    ['onProgress', 'log'],
    ['timeMs', NaN],
    ['work', '5'],
    ['now', 0],
  ])('refuses the option %s: %s', (name, value) => {
    expect(refusal(() => analyze(standardPosition, { [name]: value })).path).toBe(name);
  });

  it('refuses an unknown option with the nearest right one', () => {
    expect(refusal(() => analyze(standardPosition, { dept: 5 })).message).toContain('"depth"');
  });

  it('refuses a finished game', () => {
    expect(refusal(() => analyze(playThrough(standardPosition).end)).code).toBe('game-over');
  });
});
