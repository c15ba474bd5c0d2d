import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shipsOf } from '../../test/rules-model.js';
import { thrownBy } from '../../test/sample-game.js';
import { formatFleet, parseFleet, presets } from '../index.js';

const seaBattle = 'battleship:4,cruiser:2x3,destroyer:3x2,boat:4x1';

test.each([
  ['4x1,3x2', shipsOf([1, 1, 1, 1, 2, 2, 2])],
  ['4,3,2x2', shipsOf([4, 3, 2, 2])],
  [seaBattle, presets.seaBattle.fleet],
  ['carrier:5,battleship:4,cruiser:3,submarine:3,destroyer:2', presets.classic.fleet],
])('%s is read and written', (text, fleet) => {
  expect(parseFleet(text)).toEqual(fleet);
  expect(formatFleet(fleet)).toBe(text);
});

test('spaces, capitals and the multiplication sign change nothing', () => {
  const typed = ' battleship : 1X4, cruiser: 2 × 3 ,destroyer:3*2, boat:4 x 1\n';
  expect(formatFleet(parseFleet(typed))).toBe(seaBattle);
});

test('any fleet reads back as it was written', () => {
  const name = fc.constantFrom(
    'ship 1',
    'ship 2',
    'ship 3',
    'ship',
    'U 1',
    'U 2',
    'U 3',
    '2x',
    '7',
  );
  const ship = fc.record(
    { name, length: fc.integer({ min: 1, max: 2 }) },
    { noNullPrototype: true },
  );
  const fleets = fc.uniqueArray(ship, { minLength: 1, maxLength: 4, selector: (s) => s.name });
  fc.assert(
    fc.property(fleets, (fleet) => {
      expect(parseFleet(formatFleet(fleet))).toEqual(fleet);
    }),
    { seed: 2, numRuns: 2000 },
  );
  expect(thrownBy(() => formatFleet([{ name: 'a,b', length: 1 }])).ship).toBe(0);
});

test.each([
  ['', 'invalid-rules'],
  ['4,,2', 'invalid-rules'],
  ['4 3', 'invalid-rules'],
  ['0x2', 'invalid-rules'],
  ['2x0', 'invalid-rules'],
  ['27', 'invalid-rules'],
  ['a:2,A:3', 'invalid-rules'],
  ['999999999x1', 'limit-exceeded'],
])('%j is refused as %s', (text, code) => {
  expect(thrownBy(() => parseFleet(text)).code).toBe(code);
});
