import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBattle, cellsOf, faultOf } from '../../../test/rules-model.js';
import { randomFleet } from '../../fleet/random-fleet.js';
import { presets } from '../../game/rules.js';
import { hideFleet } from './hide-fleet.js';

const { classic } = presets;

test('a hidden fleet is legal under every option', () => {
  const check = ({ rules, seed }) => {
    const fleet = hideFleet(rules, { seed });
    expect(fleet.map(({ length }) => length)).toEqual(rules.fleet.map(({ length }) => length));
    fleet.forEach((ship, i) => expect(faultOf(rules, fleet.slice(0, i), ship)).toBeUndefined());
  };
  fc.assert(fc.property(anyBattle, check), { seed: 1 });
});

test('the expert shuns the centre, but makes no cell a safe bet either way', () => {
  const games = 2000;
  const shares = {};
  for (let seed = 0; seed < games; seed++) {
    for (const cell of hideFleet(classic, { seed }).flatMap(cellsOf)) {
      shares[cell] = (shares[cell] ?? 0) + 1 / games;
    }
  }
  expect(Object.keys(shares)).toHaveLength(100);
  expect(Math.max(...Object.values(shares))).toBeLessThan(0.3);
  expect(Math.min(...Object.values(shares))).toBeGreaterThan(0.08);
  expect(shares.A1).toBeGreaterThan(1.5 * shares.E5);
});

test('the other levels place uniformly', () => {
  expect(hideFleet(classic, { level: 'likeliest', seed: 7 })).toEqual(
    randomFleet(classic, { seed: 7 }),
  );
});

test('without a seed, the fleet cannot be foreseen', () => {
  expect(hideFleet(classic)).not.toEqual(hideFleet(classic));
});
