import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyView, bruteOdds, shotsOf } from '../../../test/odds-model.js';
import {
  afloat,
  answered,
  anyBattle,
  cellsOf,
  everyCell,
  pointOf,
  shipsOf,
} from '../../../test/rules-model.js';
import { randomFleet } from '../../fleet/random-fleet.js';
import { presets } from '../../game/rules.js';
import { levels } from '../levels.js';
import { chooseSalvo, chooseShot } from './choose-shot.js';
import { sinkFleet } from './sink-fleet.js';

const { classic, salvo, seaBattle } = presets;
const after = (text, rules = classic) => ({ rules, shots: shotsOf(text) });
const failure = (fields) => expect.objectContaining({ name: 'BattleshipError', ...fields });

function expectWholeGame(rules, seed, options) {
  const fleet = randomFleet(rules, { seed });
  const game = sinkFleet(rules, fleet, { seed, ...options });
  const fired = game.shots.map(({ at }) => at);
  expect(new Set(fired).size).toBe(fired.length);
  expect(game.shots).toEqual(answered(rules, fleet, fired));
  expect([afloat(fleet, fired.slice(0, -1)), afloat(fleet, fired)]).toEqual([1, 0]);
  return { ...game, fleet };
}

describe.each(levels)('the %s level', (level) => {
  test('sinks the fleet under every option, and counts its turns', () => {
    const check = ({ rules, seed }) => {
      const { shots, turns } = expectWholeGame(rules, seed, { level });
      const misses = shots.filter(({ result }) => result === 'miss').length;
      const salvos = Math.ceil(shots.length / rules.fleet.length);
      expect(turns).toBe({ single: shots.length, again: misses + 1, salvo: salvos }[rules.turn]);
    };
    fc.assert(fc.property(anyBattle, check), { seed: 1, numRuns: 40 });
  });

  test('does not assume a board of 10 × 10', () => {
    for (const [width, height] of [
      [26, 4],
      [3, 26],
    ]) {
      expectWholeGame({ ...classic, width, height, fleet: shipsOf([7, 3, 2]) }, 1, { level });
    }
  });

  test('never fires beside a ship where ships may not touch', () => {
    const { shots, fleet } = expectWholeGame(seaBattle, 2, { level, work: 20_000 });
    const distances = (a, b) => pointOf(a).map((value, i) => Math.abs(value - pointOf(b)[i]));
    shots.forEach(({ at }, i) => {
      const earlier = shots.slice(0, i);
      const fired = earlier.map((shot) => shot.at);
      const wrecks = fleet.filter((ship) => afloat([ship], fired) === 0).flatMap(cellsOf);
      const hits = earlier.filter(({ result }) => result !== 'miss').map((shot) => shot.at);
      expect(wrecks.filter((cell) => Math.max(...distances(at, cell)) === 1)).toEqual([]);
      expect(hits.filter((cell) => distances(at, cell).join() === '1,1')).toEqual([]);
    });
  });

  test('answers with the smallest budget, also on a crowded board', () => {
    expectWholeGame({ ...seaBattle, width: 9, height: 9, announce: 'hit' }, 3, { level, work: 1 });
  });

  test('fills a salvo with different open cells, also past those that can hold a ship', () => {
    const view = after('E5x E6 A1', { ...salvo, width: 6, height: 6, fleet: shipsOf([3]) });
    const cells = chooseSalvo(view, 33, { level });
    expect([...cells, 'E5', 'E6', 'A1'].sort()).toEqual(everyCell(view.rules).sort());
  });

  test('repeats itself for one seed, and opens differently for others', () => {
    const view = { rules: { ...classic, fleet: shipsOf([3, 2]) }, shots: [] };
    const openings = () => [1, 2, 3, 4, 5, 6].map((seed) => chooseShot(view, { level, seed }));
    expect(openings()).toEqual(openings());
    expect(new Set(openings()).size).toBeGreaterThan(1);
  });

  test('opens differently each time without a seed', () => {
    const view = { rules: { ...classic, fleet: shipsOf([3, 2]) }, shots: [] };
    const openings = Array.from({ length: 40 }, () => chooseShot(view, { level }));
    expect(new Set(openings).size).toBeGreaterThan(1);
  });

  test('fills its salvo when time is up', () => {
    const cells = chooseSalvo(after('E5x', 'seaBattle'), 8, { level, work: 1e9, timeMs: 0.001 });
    expect(new Set(cells).size).toBe(8);
  });

  test('refuses a contradiction', () => {
    const error = failure({ code: 'contradiction', shot: 2 });
    expect(() => chooseShot(after('A2 B1 A1x'), { level })).toThrow(error);
  });
});

test.each(levels.slice(1))('the %s level does not lose track of two touching ships', (level) => {
  // The destroyer is C5-D5, so E5 belongs to another ship.
  const view = after('E5x D5x C5#destroyer');
  expect(['F5', 'E4', 'E6']).toContain(chooseShot(view, { level }));
});

test('the likeliest level fires at a cell with the best odds', () => {
  const check = (view) => {
    const { cells } = bruteOdds(view);
    for (const { at } of view.shots) cells[at] = -1;
    const best = Math.max(...Object.values(cells));
    fc.pre(best > 0);
    expect(cells[chooseShot(view, { level: 'likeliest' })]).toBe(best);
  };
  fc.assert(fc.property(anyView, check), { seed: 6, numRuns: 40 });
});

test('the likeliest level does not search for one ship twice in a salvo', () => {
  const cells = chooseSalvo({ rules: salvo, shots: [] }, 2, { level: 'likeliest', seed: 1 });
  const [[x, y], [column, row]] = cells.map(pointOf);
  expect([x === column, y === row]).toEqual([false, false]);
});

test('the expert stays on its lattice where the likeliest cell is off it', () => {
  // Five shots, at B1, D1, F1, H1 and J1, are the only five that a destroyer cannot slip between.
  const view = { rules: { ...classic, width: 11, height: 1, fleet: shipsOf([2]) }, shots: [] };
  for (let seed = 0; seed < 10; seed++) {
    expect(['B1', 'D1', 'F1', 'H1', 'J1']).toContain(chooseShot(view, { seed }));
  }
});

test.each(['E5', 'C3', 'A1'])('the expert fires in line with a seaBattle hit at %s', (at) => {
  const [x, y] = pointOf(at);
  const [column, row] = pointOf(chooseShot(after(`${at}x`, seaBattle)));
  // It may skip a cell: a miss beside the hit would fall in water that the wreck clears anyway.
  expect(['0,1', '0,2']).toContain([Math.abs(column - x), Math.abs(row - y)].sort().join());
});

test('there is no shot after the last ship is sunk, announced or not', () => {
  const rules = { ...classic, fleet: shipsOf([2]) };
  for (const view of [after('A1x B1#', rules), after('A1x B1x', { ...rules, announce: 'hit' })]) {
    expect(() => chooseShot(view)).toThrow(failure({ code: 'game-over' }));
  }
});

test.each([0, 100, 2.5, NaN, '5', undefined])('a salvo of %s shots is refused', (count) => {
  expect(() => chooseSalvo(after('E5'), count)).toThrow(failure({ code: 'wrong-shot-count' }));
});

test.each([
  null,
  'best',
  { level: 'best' },
  { level: null },
  { seed: 0.5 },
  { work: -1 },
  { levle: 'random' },
])('the options %j are refused', (options) => {
  expect(() => chooseShot(after('E5'), options)).toThrow(failure({ code: 'invalid-argument' }));
});

test('a salvo of the likeliest level does not surround a hit where ships may not touch', () => {
  // Only one line can be the ship's, and the other is then water that needs no shot.
  const rules = { ...salvo, width: 12, height: 12, fleet: shipsOf([5, 5]), touching: false };
  const cells = chooseSalvo(after('F6x', rules), 4, { level: 'likeliest', seed: 1 });
  expect(cells.filter((cell) => ['F5', 'F7', 'E6', 'G6'].includes(cell)).length).toBeLessThan(4);
});

test.each([true, false])(
  'a salvo of the likeliest level takes every cell that may sink the last ship (touching: %s)',
  (touching) => {
    const rules = { ...salvo, fleet: shipsOf([5]), touching };
    const cells = chooseSalvo(after('E5x E6x', rules), 6, { level: 'likeliest', seed: 1 });
    expect(cells.sort()).toEqual(['E2', 'E3', 'E4', 'E7', 'E8', 'E9']);
  },
);

test('a salvo of the likeliest level leaves no possible cell for an impossible one', () => {
  const rules = { ...salvo, width: 8, height: 8, fleet: shipsOf([4]), touching: false };
  const check = (seed, count) => {
    const { shots } = sinkFleet(rules, randomFleet(rules, { seed }), { level: 'hunter', seed });
    const view = { rules, shots: shots.slice(0, shots.findIndex((s) => s.result === 'hit') + 1) };
    const { cells } = bruteOdds(view);
    for (const { at } of view.shots) cells[at] = 0;
    const possible = Object.keys(cells).filter((cell) => cells[cell] > 0);
    const called = chooseSalvo(view, count, { level: 'likeliest', seed });
    expect(called.filter((cell) => cells[cell] > 0)).toHaveLength(Math.min(count, possible.length));
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 2, max: 6 }), check), { seed: 6, numRuns: 30 });
});
