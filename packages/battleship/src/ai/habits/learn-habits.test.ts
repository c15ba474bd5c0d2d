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
import { presets, randomFleet } from '../../index.js';
import { chooseShot, hideFleet, learnHabits, odds, sinkFleet } from '../index.js';

const { classic } = presets;
const empty = { rules: classic, shots: [] };
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const pointsOf = (ship) => cellsOf(ship).map(pointOf);

/** The first uniform fleets that have a habit. */
function fleetsWith(habit, count) {
  const fleets = [];
  for (let seed = 0; fleets.length < count; seed++) {
    const fleet = randomFleet(classic, { seed });
    if (habit(fleet)) fleets.push(fleet);
  }
  return fleets;
}

const meanShots = (fleets, habits) =>
  mean(fleets.map((fleet, seed) => sinkFleet(classic, fleet, { habits, seed }).shots.length));

test('with no history, the odds are like those counted among people', () => {
  // Of 56,837 fleets, 19% covered a cell of the edge and 15% one in the middle.
  const { cells, ...rest } = odds(empty, { habits: learnHabits('classic', []) });
  expect(rest).toMatchObject({ exact: false, method: 'estimated', layouts: 30_093_975_536 });
  expect(Math.abs(cells.A5 - 0.19)).toBeLessThan(0.012);
  expect(Math.abs(cells.E5 - 0.15)).toBeLessThan(0.012);
  expect(mean(Object.values(cells))).toBeCloseTo(0.17, 6);
});

test('habits keep what crowding does to the odds', () => {
  // A corner of the empty seaBattle board has a chance of 0.236 before people's liking for it.
  const habits = learnHabits('seaBattle', []);
  const { cells } = odds({ rules: 'seaBattle', shots: [] }, { habits, work: 1e6 });
  expect(cells.A1).toBeGreaterThan(0.236);
});

describe('from ten fleets', () => {
  const one = randomFleet(classic, { seed: 5 });
  const atEdge = (ship) =>
    pointsOf(ship)
      .flat()
      .some((at) => at % 9 === 0);

  test.each([
    ['the edges', fleetsWith((fleet) => fleet.every(atEdge), 30), 36],
    ['the west', fleetsWith((fleet) => fleet.flatMap(pointsOf).every(([x]) => x < 5), 30), 31],
    ['one fleet', Array(12).fill(one), 17.5],
  ])('the expert is far quicker against an opponent who keeps to %s', (_, fleets, most) => {
    expect(meanShots(fleets.slice(10), learnHabits(classic, fleets.slice(0, 10)))).toBeLessThan(
      most,
    );
  });

  test('it expects one direction', () => {
    const fleets = fleetsWith((fleet) => fleet.every(({ direction }) => direction === 'n'), 10);
    const { cells } = odds(
      { rules: classic, shots: shotsOf('E5x') },
      { habits: learnHabits(classic, fleets) },
    );
    // Without habits, each neighbour has a chance of 0.46.
    expect(cells.E6).toBeGreaterThan(0.7);
    expect(cells.F5).toBeLessThan(0.25);
  });

  test('it expects ships apart, or together', () => {
    const edgesShared = (fleet) =>
      fleet.flatMap((ship, i) =>
        fleet
          .slice(0, i)
          .filter((other) =>
            pointsOf(ship).some(([x, y]) =>
              pointsOf(other).some(([a, b]) => Math.abs(x - a) + Math.abs(y - b) === 1),
            ),
          ),
      ).length;
    const besideWreck = (habit) => {
      const habits = learnHabits(classic, fleetsWith(habit, 10));
      return odds({ rules: classic, shots: shotsOf('E5x F5#destroyer') }, { habits }).cells.E6;
    };
    expect(besideWreck((fleet) => edgesShared(fleet) === 0)).toBeLessThan(0.02);
    expect(besideWreck((fleet) => edgesShared(fleet) >= 3)).toBeGreaterThan(0.25);
  });

  test('it follows a change of habit', () => {
    const west = fleetsWith((fleet) => fleet.flatMap(pointsOf).every(([x]) => x < 5), 10);
    const rotated = ({ at, length, direction }) => ({
      at: everyCell(classic).toReversed()[everyCell(classic).indexOf(at)],
      length,
      direction: { e: 'w', n: 's' }[direction],
    });
    const fleets = west.map((fleet, i) => (i < 6 ? fleet : fleet.map(rotated)));
    const { cells } = odds(empty, { habits: learnHabits(classic, fleets) });
    expect(cells.H5).toBeGreaterThan(10 * cells.C5);
  });

  test('it finds no habit in uniform fleets', () => {
    const fleets = fleetsWith(() => true, 50);
    const truth = odds(empty).cells;
    const gaps = [0, 10, 20, 30, 40].flatMap((from) => {
      const { cells } = odds(empty, {
        habits: learnHabits(classic, fleets.slice(from, from + 10)),
      });
      return everyCell(classic).map((cell) => Math.abs(cells[cell] - truth[cell]));
    });
    expect(mean(gaps)).toBeLessThan(0.015);
  });

  test('a broken habit costs little', () => {
    const habits = learnHabits(classic, Array(10).fill(one));
    expect(
      meanShots(
        fleetsWith(() => true, 40),
        habits,
      ),
    ).toBeLessThan(51);
  });
});

test('habits serve every rule set, also after a trip through JSON', () => {
  const check = ({ rules, seed, orders }) => {
    const fleets = [1, 2, 3].map((n) => randomFleet(rules, { seed: seed + (n % 2) }));
    const shots = orders.map((order) => answered(rules, fleets[0], order));
    const learnt = learnHabits(rules, fleets, { shots });
    const habits = JSON.parse(JSON.stringify(learnt));
    expect(habits).toEqual(learnt);
    const fleet = hideFleet(rules, { habits, seed });
    for (const level of ['likeliest', 'expert']) {
      const fired = sinkFleet(rules, fleet, { habits, level, seed }).shots.map(({ at }) => at);
      expect(afloat(fleet, fired)).toBe(0);
    }
  };
  fc.assert(fc.property(anyBattle, check), { seed: 1, numRuns: 30 });
});

test('habits make no cell impossible or certain, and leave those that are', () => {
  const check = (view) => {
    const habits = learnHabits(view.rules, Array(5).fill(randomFleet(view.rules, { seed: 1 })));
    const extremes = ({ cells }) => Object.entries(cells).filter(([, chance]) => chance % 1 === 0);
    expect(extremes(odds(view, { habits }))).toEqual(extremes(bruteOdds(view)));
  };
  fc.assert(fc.property(anyView, check), { seed: 2, numRuns: 30 });
});

test('the expert hides from where the opponent fires first, but not always', () => {
  const order = everyCell(classic);
  const shots = fleetsWith(() => true, 5).map((fleet) => answered(classic, fleet, order));
  const habits = learnHabits(classic, [], { shots });
  const rows = Array.from({ length: 100 }, (_, seed) => hideFleet(classic, { habits, seed }))
    .flat()
    .map(({ at }) => pointOf(at)[1]);
  expect(mean(rows)).toBeGreaterThan(6);
  expect(Math.min(...rows)).toBeLessThan(5);
});

test.each([
  [() => learnHabits(classic, 5), 'fleets must be a list'],
  [() => learnHabits(classic, [randomFleet(classic), []]), 'fleets[1]: The carrier is not placed'],
  [() => learnHabits(classic, [], { shots: [[{ at: 'Z9' }]] }), 'shots[0]: Shot 1'],
  [() => learnHabits(classic, [], { shot: [] }), 'did you mean "shots"?'],
  [() => chooseShot(empty, { habits: {} }), 'a result of learnHabits'],
  [() => chooseShot(empty, { habits: learnHabits({ ...classic, width: 9 }) }), 'another board'],
  [
    () => chooseShot(empty, { habits: learnHabits({ ...classic, fleet: shipsOf([2]) }) }),
    'another fleet',
  ],
  [
    () => odds(empty, { habits: { ...learnHabits(classic), pairs: Array(10).fill(0) } }),
    'habits.pairs',
  ],
  [
    () => hideFleet(classic, { habits: { ...learnHabits(classic), fire: { trust: 2 } } }),
    'habits.fire',
  ],
])('a mistake is refused with its cause (%#)', (call, words) => {
  expect(call).toThrow(words);
});
