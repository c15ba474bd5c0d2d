import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { positions } from '../../test/arbitraries.js';
import { bestLead, finalPlace, leadAfter, selfishEnds, stateAfter } from '../../test/exhaustive.js';
import { refusal } from '../../test/games.js';
import { placedGame, standardPosition } from '../../test/placed.js';
import { apply, createBoard, createGame, isOver, whyIllegal, winners } from '../index.js';
import { chooseAction, courseMove, coursePlacement, levels } from './index.js';

const course = (state) => coursePlacement(state) ?? courseMove(state, 2);
const bot = (level, seed) => (state) => chooseAction(state, { level, seed, work: 1500 });

function winnersOf(state, players) {
  while (!isOver(state)) state = apply(state, players[state.turn](state));
  return winners(state);
}

describe('chooseAction', () => {
  it('is as good as exhaustive search on small boards', () => {
    fc.assert(
      fc.property(positions({ rows: 6, columns: 2, minPlayers: 1, maxPlayers: 2 }), (state) => {
        fc.pre(state.phase === 'moving');
        expect(leadAfter(state, chooseAction(state))).toBe(bestLead(state));
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('plays for its place among three and four, as exhaustive search does', () => {
    fc.assert(
      fc.property(positions({ rows: 6, columns: 2, minPlayers: 3 }), (state) => {
        fc.pre(state.phase === 'moving');
        const placesFrom = (start) =>
          selfishEnds(start, finalPlace).map((end) => finalPlace(end, state.turn));
        const chosen = placesFrom(stateAfter(state, chooseAction(state)));
        expect(Math.max(...chosen)).toBeGreaterThanOrEqual(Math.min(...placesFrom(state)));
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  it('spreads its penguins over the largest board, even with little time', () => {
    let state = createGame({ board: createBoard({ rows: 60, columns: 30, seed: 1 }) });
    while (state.phase === 'placing') state = apply(state, chooseAction(state, { work: 2000 }));
    for (const { penguins } of state.players) {
      const rows = penguins.map(([row]) => row);
      expect(Math.max(...rows) - Math.min(...rows)).toBeGreaterThan(10);
      for (const [row, column] of penguins) {
        expect(Math.min(row, 59 - row) + Math.min(column, 29 - column)).toBeGreaterThan(3);
      }
    }
  });

  it('has a legal answer at every level, on any board and with any budget', () => {
    const states = positions({ rows: 20, columns: 8, minPlayers: 1, penguins: 6 });
    const budgets = fc.constantFrom(1, 150, 1000);
    fc.assert(
      fc.property(states, fc.constantFrom(...levels), budgets, (state, level, work) => {
        fc.pre(state.phase === 'moving');
        expect(whyIllegal(state, chooseAction(state, { level, work, seed: 1 }))).toBeUndefined();
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  it('places and moves on the largest board', () => {
    const shape = { rows: 60, columns: 30, seed: 1 };
    for (const state of [createGame({ board: createBoard(shape) }), placedGame(shape)]) {
      expect(whyIllegal(state, chooseAction(state, { work: 2000 }))).toBeUndefined();
    }
  });

  it('answers even if the clock is broken', () => {
    const action = chooseAction(standardPosition, { now: () => NaN });
    expect(whyIllegal(standardPosition, action)).toBeUndefined();
  });

  it('makes the same mistakes for a seed, and others for other seeds', () => {
    const choices = () => [1, 2, 3, 4, 5, 6].map((seed) => bot('beginner', seed)(standardPosition));
    expect(choices()).toEqual(choices());
    expect(new Set(choices().map((action) => JSON.stringify(action))).size).toBeGreaterThan(2);
  });

  it.each([
    [2, 'course', {}],
    [3, 'boxed', {}],
    [4, 'boxed', {}],
    [2, 'boxed', { rows: 18, columns: 6 }],
  ])("beats the course's strategy among %i under %s rules, on %j", (players, rules, shape) => {
    const start = createGame({ rules, players, board: createBoard({ ...shape, seed: 1 }) });
    expect(winnersOf(start, [course, bot('expert'), course, course])).toEqual(['white']);
  });

  it('names the levels when given another', () => {
    expect(refusal(() => chooseAction(standardPosition, { level: 'best' })).message).toBe(
      'level must be one of beginner, easy, medium, hard, expert, but got "best".',
    );
  });

  it('refuses an unknown option with the nearest right one', () => {
    expect(refusal(() => chooseAction(standardPosition, { time: 5 })).message).toContain(
      '"timeMs"',
    );
  });
});
