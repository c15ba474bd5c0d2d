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
import { formatCell, presets, randomFleet } from '../../index.js';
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

/** A ship on the board turned by half a circle. */
const rotated = ({ at, length, direction }) => ({
  at: everyCell(classic).toReversed()[everyCell(classic).indexOf(at)],
  length,
  direction: { e: 'w', n: 's' }[direction],
});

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

  const west = fleetsWith((fleet) => fleet.flatMap(pointsOf).every(([x]) => x < 5), 30);
  const inHalves = (sides) =>
    [...sides].map((side, i) => (side === 'E' ? west[i].map(rotated) : west[i]));

  test.each(['WWWWWWEEEE', 'WWWWWWWWEE', 'EWEWEWEWEW'])('after %s it expects the east', (sides) => {
    const { cells } = odds(empty, { habits: learnHabits(classic, inHalves(sides)) });
    expect(cells.H5).toBeGreaterThan(2.5 * cells.C5);
  });

  test('the first hit tells it which half is in use today', () => {
    const habits = learnHabits(classic, inHalves('WEEWEWWWEE'));
    const after = (text) => odds({ rules: classic, shots: shotsOf(text) }, { habits }).cells;
    expect(after('B9x').C3).toBeGreaterThan(4 * after('B9x').H3);
    expect(after('I9x').H3).toBeGreaterThan(4 * after('I9x').C3);
  });

  test('it knows whose turn it is among favourite fleets', () => {
    const three = fleetsWith(() => true, 3);
    const fleets = Array.from({ length: 10 }, (_, game) => three[game % 3]);
    expect(meanShots([three[1]], learnHabits(classic, fleets))).toBe(17);
  });

  test('it knows a fleet in a mirror that it has not seen', () => {
    const turned = (ship) => {
      const [x, y] = pointOf(ship.at);
      return {
        ...ship,
        at: formatCell({ x: y, y: x }),
        direction: ship.direction === 'e' ? 'n' : 'e',
      };
    };
    const habits = learnHabits(classic, [one, one.map(rotated), one.map(turned), one.map(rotated)]);
    expect(meanShots([one.map(turned).map(rotated)], habits)).toBeLessThan(24);
  });

  test('it knows a fleet that is shifted', () => {
    const shifted = (by) =>
      west[0].map((ship) => ({
        ...ship,
        at: formatCell({ x: pointOf(ship.at)[0] + by, y: pointOf(ship.at)[1] }),
      }));
    const habits = learnHabits(classic, [0, 1, 3, 2, 0, 3].map(shifted));
    expect(meanShots([shifted(4)], habits)).toBeLessThan(24);
  });

  test('it expects ships elsewhere, of one who never uses the cells of the last game', () => {
    let last = [];
    const fleets = fleetsWith((fleet) => {
      const cells = fleet.flatMap(cellsOf);
      return cells.every((cell) => !last.includes(cell)) && (last = cells);
    }, 10);
    const { cells } = odds(empty, { habits: learnHabits(classic, fleets) });
    expect(mean(last.map((cell) => cells[cell]))).toBeLessThan(0.05);
  });

  test('it finds one ship that never moves, though another has its length', () => {
    const fixed = { at: 'A10', length: 3, direction: 'e' };
    const isClear = (fleet) => !fleet.flatMap(cellsOf).some((at) => cellsOf(fixed).includes(at));
    const fleets = fleetsWith(isClear, 10).map((fleet) => fleet.with(2, fixed));
    expect(odds(empty, { habits: learnHabits(classic, fleets) }).cells.A10).toBeGreaterThan(0.8);
  });

  test('it gives a habit up once the shots contradict it', () => {
    const habits = learnHabits(classic, west.slice(0, 10));
    const { cells } = odds(
      { rules: classic, shots: shotsOf('H2x I2#destroyer G9x H9x I9#cruiser') },
      { habits },
    );
    expect(cells.H5).toBeGreaterThan(0.6 * cells.C5);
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

test('habits with any one part edited into nonsense are refused, naming the part', () => {
  const fleet = randomFleet(classic, { seed: 1 });
  const text = JSON.stringify(learnHabits(classic, [fleet, fleet]));
  const paths = [
    ...['styles', 'styles.0', 'styles.0.chance', 'styles.0.pairs', 'styles.0.pairs.3'],
    ...['styles.0.liking', 'styles.0.liking.3', 'styles.0.liking.3.7'],
    ...['favourites', 'favourites.0', 'favourites.0.chance', 'favourites.0.ships'],
    'favourites.0.ships.2',
  ];
  for (const keys of paths.map((path) => path.split('.'))) {
    for (const nonsense of [NaN, -1, 0, Infinity, '1', null, [[]], new Array(1e9)]) {
      const habits = JSON.parse(text);
      keys.slice(0, -1).reduce((part, key) => part[key], habits)[keys.at(-1)] = nonsense;
      expect(() => chooseShot(empty, { habits })).toThrow(`habits.${keys[0]}`);
    }
  }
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
    () => hideFleet(classic, { habits: { ...learnHabits(classic), fire: { trust: 2 } } }),
    'habits.fire',
  ],
])('a mistake is refused with its cause (%#)', (call, words) => {
  expect(call).toThrow(words);
});
