import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import {
  finalLead,
  finalPlace,
  leadAfter,
  selfishEnds,
  stateAfter,
} from '../../test/exhaustive.js';
import { playThrough, position, refusal } from '../../test/games.js';
import { finalScores } from '../../test/model.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createBoard, createGame, legalActions, standings } from '../index.js';
import { analyze, finishingActions, forecast } from './index.js';

describe('analyze', () => {
  it('gives every action the value of exhaustive search on small boards', () => {
    fc.assert(
      fc.property(positions({ rows: 6, columns: 2, minPlayers: 1, maxPlayers: 2 }), (state) => {
        fc.pre(state.phase === 'moving');
        const { exact, alternatives } = analyze(state, { alternatives: 1000 });
        expect(exact).toBe(true);
        expect(alternatives).toHaveLength(legalActions(state).length);
        for (const { action, value } of alternatives) expect(value).toBe(leadAfter(state, action));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('gives three and four players the values of a game in which each plays for itself', () => {
    fc.assert(
      fc.property(positions({ rows: 6, columns: 2, minPlayers: 3 }), (state) => {
        fc.pre(state.phase === 'moving');
        const me = state.turn;
        const liking = (end, seat) => (seat === me ? finalLead : finalPlace)(end, seat);
        const endsAfter = (action) => selfishEnds(stateAfter(state, action), liking);
        const analysis = analyze(state, { alternatives: 1000 });
        expect(analysis.exact).toBe(true);
        expect(analysis.alternatives).toHaveLength(legalActions(state).length);
        for (const { action, value } of analysis.alternatives) {
          expect(endsAfter(action).map((end) => finalLead(end, me))).toContain(value);
        }
        const scores = endsAfter(analysis.action).map((end) =>
          finalScores(end).map(({ score }) => score),
        );
        expect(scores).toContainEqual(analysis.forecast);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each([2, 3, 4])(
    'forecasts fish that agree with the value and the board, for %i',
    (players) => {
      const { value, forecast: fish } = analyze(placedGame({ players, seed: 1 }), { work: 3000 });
      expect(Math.abs(fish[0] - Math.max(...fish.slice(1)) - value)).toBeLessThan(0.11);
      const total = fish.reduce((sum, count) => sum + count);
      expect([total > 85, total < 100]).toEqual([true, true]);
    },
  );

  it.each([{ fish: 5 }, { holes: 10 }])(
    'knows the lead on a large decided board of %j',
    (shape) => {
      const board = createBoard({ rows: 20, columns: 10, seed: 1, ...shape });
      // Two rows of holes part the board.
      const parted = board.map((cells, row) =>
        row === 2 || row === 3 ? cells.map(() => 0) : cells,
      );
      const state = position(parted, [[[10, 5], [15, 2]], [[0, 0]]], { rules: 'boxed' }); // prettier-ignore
      const [red, white] = standings(finishingActions(state).reduce(apply, state));
      expect(analyze(state).value).toBe(red.score - white.score);
    },
  );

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

  it('forecasts whole fish that agree with a proven value', () => {
    const board = [[0, 0, 0, 1], [0, 0, 0, 2], [3, 5, 0, 0], [0, 0, 0, 2], [0, 1, 5, 1], [0, 5, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0], [1, 0, 5, 0]]; // prettier-ignore
    const penguins = [[[0, 3], [2, 0], [8, 0], [2, 1]], [[3, 3], [7, 0], [8, 2], [4, 1]]]; // prettier-ignore
    const tied = position(board, penguins, { rules: 'boxed', scores: [26, 16], tiles: [8, 9] });
    expect(analyze(tied)).toMatchObject({ exact: true, value: -0.5, forecast: [38, 38] });
  });

  it.each([0.4, 12.5])('takes %d ms, as a difference of two clock readings may be', (timeMs) => {
    let clock = 0;
    analyze(standardPosition, { timeMs, now: () => clock++ });
    expect(clock).toBe(Math.ceil(timeMs) + 1);
  });

  it.each([2, 4])(
    'reports each depth to %i players, with the best alternatives first',
    (players) => {
      const state = placedGame({ players, seed: 1 });
      const reports = [];
      const last = analyze(state, { depth: 4, onProgress: (one) => reports.push(one) });
      expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4]);
      expect(reports.at(-1)).toEqual(last);
      for (const { action, value, alternatives, line } of reports) {
        const values = alternatives.map((other) => other.value);
        expect(values).toEqual(values.toSorted((a, b) => b - a).slice(0, 3));
        expect([alternatives[0], line[0]]).toEqual([{ action, value }, action]);
      }
      expect(last.line.length).toBeGreaterThan(1);
    },
  );

  it.each([
    ['two players', createGame({ rules: 'boxed', seed: 1 })],
    ['four players', createGame({ players: 4, seed: 2 })],
    ['a crowded board', createGame({ players: 3, board: [[1, 2], [1, 1], [3, 1]], crowded: true })], // prettier-ignore
  ])('gives lines that can be played, throughout a game for %s', (_, start) => {
    for (const state of playThrough(start).states.slice(0, -1)) {
      expect(() => analyze(state, { work: 600 }).line.reduce(apply, state)).not.toThrow();
    }
  });

  it.each([2, 3])(
    'repeats itself for %i and a work budget, whatever its observer does',
    (players) => {
      const state = placedGame({ players, seed: 1 });
      const other = placedGame({ seed: 3 });
      const watched = analyze(state, {
        work: 5000,
        onProgress: () => [forecast(other), analyze(other, { work: 200 })],
      });
      expect(analyze(state, { work: 5000 })).toEqual(watched);
      expect(watched.work).toBeLessThan(5300);
    },
  );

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
    ['timeMs', 0],
    ['timeMs', '5'],
    ['timeMs', 1e9],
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
