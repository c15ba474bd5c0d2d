import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answered, anyBattle, shipsOf } from '../../test/rules-model.js';
import { thrownBy } from '../../test/sample-game.js';
import {
  formatChance,
  formatShip,
  formatShots,
  limits,
  parseShip,
  parseShots,
  presets,
  randomFleet,
} from '../index.js';

const { classic } = presets;

test('ships and shots read back as they were written', () => {
  fc.assert(
    fc.property(anyBattle, ({ rules, seed, orders: [order] }) => {
      const fleet = randomFleet(rules, { seed });
      expect(fleet.map((ship) => parseShip(formatShip(ship), rules))).toEqual(fleet);
      const shots = answered(rules, fleet, order);
      expect(parseShots(formatShots(shots), rules)).toStrictEqual(shots);
    }),
    { seed: 7 },
  );
});

test.each(['d3/4/w', ' D3 4 West ', 'd3,4,W', 'd3 w'])('%j is one ship', (text) => {
  expect(parseShip(text, classic, { length: 4 })).toEqual({ at: 'D3', length: 4, direction: 'w' });
});

test('a ship of one cell needs no direction', () => {
  expect(parseShip('j10', classic, { length: 1 })).toMatchObject({ at: 'J10', length: 1 });
});

test.each([
  ['a1', {}, 'a length and a direction'],
  ['a1', { length: 3 }, 'then a direction'],
  ['a1 3 e e', {}, 'is not a ship'],
  ['a1 3 up', {}, 'not a direction'],
  ['a1 3 w', {}, 'runs off the board'],
])('the ship %j is explained', (text, options, words) => {
  expect(() => parseShip(text, classic, options)).toThrow(words);
});

test.each([
  'E5 miss, A1 hit, B1 sunk destroyer',
  'e5=m a1=h b1=s:des',
  'E-5 miss A-1 hit B-1 sunk destroyer',
  '"E5","miss",""\n"A1","hit",""\n"B1","sunk","destroyer"',
  'e 5 m a 1 h b 1 s d',
  'E,5,miss\nA,1,hit\nB,1,sunk,destroyer',
  'E5:MISS\r\nA1:Hit\r\n\r\nB1;sunk;Destroyer\r\n',
])('%j is the same three shots', (text) => {
  expect(parseShots(text, classic)).toEqual([
    { at: 'E5', result: 'miss' },
    { at: 'A1', result: 'hit' },
    { at: 'B1', result: 'sunk', ship: 'destroyer' },
  ]);
});

test('a ship may have a name that looks like a cell, or that begins another', () => {
  const fleet = ['B2', 'gun', 'gun boat'].map((name) => ({ name, length: 1 }));
  const rules = { ...classic, fleet };
  const shots = parseShots('A1 sunk b2, A2 sunk gun boat, A3 sunk gun, A4 hit, B2 miss', rules);
  expect(shots.map((shot) => shot.ship)).toEqual(['B2', 'gun boat', 'gun', undefined, undefined]);
});

test.each([
  ['A1 hit B1', 'Shot 2: After B1 comes miss, hit or sunk.'],
  ['A1 boom', 'not "boom"'],
  ['A1 sunk c', 'could be the carrier or the cruiser'],
  ['A1 sunk canoe', 'no ship named "canoe"'],
  ['A1 hit A1 miss', 'Shot 2: A1 has already been shot at'],
])('the shots %j are explained', (text, words) => {
  expect(() => parseShots(text, classic)).toThrow(words);
});

test('a sinking is refused where none is announced, and a long fleet is listed in part', () => {
  expect(() => parseShots('A1 sunk', { ...classic, announce: 'hit' })).toThrow(
    'announce no sinking',
  );
  expect(() => parseShots('A1 sunk x', { ...classic, fleet: shipsOf(Array(20).fill(1)) })).toThrow(
    'ship 12, …',
  );
});

test('text past the limit is refused', () => {
  expect(thrownBy(() => parseShots(' '.repeat(limits.textLength + 1), classic)).code).toBe(
    'limit-exceeded',
  );
});

test('rounding never turns a chance into a certainty', () => {
  expect([0, 0.001, 0.214, 0.999, 1].map(formatChance)).toEqual(['0', '<1', '21', '99', '100']);
});
