import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules, everyFleet, faultOf, fits, shipsOf } from '../../test/rules-model.js';
import { thrownBy } from '../../test/sample-game.js';
import { createGame, formatShip, presets, randomFleet } from '../index.js';

const { classic, seaBattle } = presets;

test.each([
  [{ width: 4, height: 3, fleet: shipsOf([2, 3]), touching: true }],
  [{ width: 4, height: 4, fleet: shipsOf([1, 3, 2]), touching: false }],
  [{ width: 2, height: 5, fleet: shipsOf([4, 2, 2]), touching: true }],
  [{ width: 3, height: 2, fleet: shipsOf([1, 2, 1]), touching: true }],
  [{ width: 4, height: 3, fleet: shipsOf([1, 2, 1]), touching: false }],
  [{ width: 3, height: 3, fleet: shipsOf([1, 1, 1]), touching: false }],
  // Beside the longest ship lies a square of open cells, which is the most that there can be.
  [{ width: 5, height: 3, fleet: shipsOf([3, 1]), touching: false }],
  [{ width: 7, height: 1, fleet: shipsOf([1, 2, 1]), touching: false }],
])('consecutive seeds give every layout equally often (%#)', (change) => {
  const rules = { ...classic, ...change };
  const counts = new Map([...everyFleet(rules)].map((fleet) => [JSON.stringify(fleet), 0]));
  const layouts = counts.size;
  const each = 100;
  for (let seed = 0; seed < layouts * each; seed++) {
    const key = JSON.stringify(randomFleet(rules, { seed }));
    counts.set(key, counts.get(key) + 1);
  }
  expect(counts.size).toBe(layouts);
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
  expect(Math.abs(chiSquared - (layouts - 1))).toBeLessThan(4 * Math.sqrt(2 * layouts));
});

test('a seed fixes the fleet, with all of its bits; no seed gives a fresh one', () => {
  expect(randomFleet(seaBattle, { seed: 7 })).toEqual(randomFleet(seaBattle, { seed: 7 }));
  const seeds = [7, -7, 7 + 2 ** 32, undefined, undefined];
  const fleets = seeds.map((seed) => JSON.stringify(randomFleet(seaBattle, { seed })));
  expect(new Set(fleets).size).toBe(seeds.length);
});

test('a fleet is placed legally if the model can place it, and is said not to fit otherwise', () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, seed) => {
      const error = thrownBy(() => createGame({ rules }));
      expect(error?.code).toBe(fits(rules) ? undefined : 'fleet-cannot-fit');
      if (error) return;
      const fleet = randomFleet(rules, { seed });
      expect(fleet.map((ship) => ship.length)).toEqual(rules.fleet.map((ship) => ship.length));
      expect(fleet.filter((ship, i) => faultOf(rules, fleet.slice(0, i), ship))).toEqual([]);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test.each([
  ['the seaBattle fleet on 9 × 9', { ...seaBattle, width: 9, height: 9 }],
  ['the seaBattle fleet on 8 × 8', { ...seaBattle, width: 8, height: 8 }],
  ['a boat on every cell', { ...classic, fleet: shipsOf(Array(100).fill(1)) }],
])('%s is placed with any seed', (_, rules) => {
  for (let seed = 0; seed < 10; seed++) {
    const fleet = randomFleet(rules, { seed });
    expect(fleet.filter((ship, i) => faultOf(rules, fleet.slice(0, i), ship))).toEqual([]);
  }
});

const threeFleets = shipsOf(
  [...seaBattle.fleet, ...seaBattle.fleet, ...seaBattle.fleet].map((ship) => ship.length),
);

test.each([
  [
    'the German fleet',
    { ...classic, touching: false, fleet: shipsOf([5, 4, 4, 3, 3, 3, 2, 2, 2, 2]) },
  ],
  [
    'three seaBattle fleets on 20 × 20',
    { ...seaBattle, width: 20, height: 20, fleet: threeFleets },
  ],
  ['the seaBattle fleet on 7 × 7', { ...seaBattle, width: 7, height: 7 }],
  ['a fleet that covers the board', { ...classic, fleet: shipsOf(Array(20).fill(5)) }],
])(
  '%s, which hardly ever falls into place, gets a layout from each seed',
  (_, rules) => {
    const fleets = [1, 2].map((seed) => randomFleet(rules, { seed }));
    expect(fleets[0]).not.toEqual(fleets[1]);
    for (const fleet of fleets) {
      expect(fleet.map((ship) => ship.length)).toEqual(rules.fleet.map((ship) => ship.length));
      expect(fleet.filter((ship, i) => faultOf(rules, fleet.slice(0, i), ship))).toEqual([]);
    }
  },
  60_000,
);

test('a fleet that can be neither placed nor ruled out is too crowded', () => {
  // A colouring argument shows that bars of 4 cannot tile 26 × 26; no search will.
  const rules = { ...classic, width: 26, height: 26, fleet: shipsOf(Array(169).fill(4)) };
  expect(thrownBy(() => createGame({ rules })).code).toBe('fleet-too-crowded');
});

test.each([
  ['classic', 1, 'G3/5/n F10/4/e F3/3/n A7/3/n G8/2/n'],
  [
    'seaBattle',
    -(2 ** 40),
    'J1/4/n G7/3/e B4/3/e G9/2/n I9/2/e A9/2/n H2/1/e G4/1/e C2/1/e E6/1/e',
  ],
  [
    { ...seaBattle, fleet: shipsOf([5, 4, 4, 3, 3, 3, 2, 2, 2, 2]) },
    4,
    'A2/5/n E2/4/n G10/4/e G6/3/n C2/3/n I6/3/n G4/2/e D8/2/e A9/2/e I1/2/e',
  ],
])('a seed deals the fleet that it dealt in the first release (%#)', (rules, seed, fleet) => {
  expect(randomFleet(rules, { seed }).map(formatShip).join(' ')).toBe(fleet);
});
