import { expect, test } from 'vitest';
import { everyFleet, shipsOf } from '../../test/rules-model.js';
import { presets } from '../index.js';
import { randomOf } from '../random.js';
import { checkFit } from './fit.js';
import { mix } from './mix.js';
import { fleetAt } from './ship.js';

test.each([
  ['with water to move into', { width: 4, height: 3, fleet: shipsOf([1, 2]), touching: false }],
  ['that fills the board', { width: 3, height: 2, fleet: shipsOf([2, 2, 2]) }],
])(
  'mixing one layout of a fleet %s gives every layout about equally often',
  (_, change) => {
    const rules = { ...presets.classic, ...change };
    const counts = new Map([...everyFleet(rules)].map((fleet) => [JSON.stringify(fleet), 0]));
    const layouts = counts.size;
    const each = 12;
    const random = randomOf(1);
    for (let draw = 0; draw < layouts * each; draw++) {
      const key = JSON.stringify(fleetAt(mix(rules, checkFit(rules), random)));
      counts.set(key, counts.get(key) + 1);
    }
    expect(counts.size).toBe(layouts);
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    expect(chiSquared - (layouts - 1)).toBeLessThan(4 * Math.sqrt(2 * layouts));
  },
  60_000,
);
