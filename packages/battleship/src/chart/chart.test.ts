import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answered, anyBattle, cellsOf, everyCell, shipsOf } from '../../test/rules-model.js';
import { stacked, thrownBy } from '../../test/sample-game.js';
import { attack, chart, deployFleet, parseShots, presets, randomFleet } from '../index.js';

const SIGNS = { miss: 'o', hit: 'x', sunk: '#', water: '~' };
const picture = ({ rows }) => rows.map((row) => row.map(({ mark }) => SIGNS[mark] ?? '.').join(''));
const charted = (rules, text) => chart({ rules, shots: parseShots(text, rules) });
const small = { ...presets.classic, width: 6, height: 4 };

test('where ships may not touch, water is known at the corners of hits and all around wrecks', () => {
  const rules = { ...presets.seaBattle, width: 6, height: 4, fleet: shipsOf([3, 2, 1]) };
  const drawn = charted(rules, 'A1 hit, B1 sunk, E3 hit, F1 miss');
  expect(picture(drawn)).toEqual(['...~.~', '....x.', '~~~~.~', '##~..o']);
  expect(drawn.fleet.map((ship) => ship.sunk)).toEqual([false, true, false]);
});

test('a wreck among touching ships is drawn only once its place is certain', () => {
  const doubt = 'A1 hit, C1 hit, B1 sunk destroyer';
  expect(charted(small, doubt)).toMatchObject({ ships: [], sunk: 1 });
  expect(picture(charted(small, doubt)).at(-1)).toBe('x#x...');
  expect(charted(small, `${doubt}, C2 hit, C3 sunk cruiser`).ships).toEqual([
    { at: 'A1', length: 2, direction: 'e', sunk: true },
    { at: 'C1', length: 3, direction: 'n', sunk: true },
  ]);
});

test('names on hits tell wrecks apart', () => {
  const drawn = charted({ ...small, announce: 'name-hit' }, 'A1 h cru, C1 h des, B1 s des');
  expect(picture(drawn).at(-1)).toBe('x##...');
});

test('all that a chart claims from the answers is true of the hidden fleet', () => {
  fc.assert(
    fc.property(anyBattle, fc.nat(), ({ rules, seed, orders: [order] }, when) => {
      const fleet = randomFleet(rules, { seed });
      const fired = order.slice(0, when % (order.length + 1));
      const shots = answered(rules, fleet, fired);
      const drawn = chart({ rules, shots });
      const sunk = fleet
        .map(cellsOf)
        .filter((cells) => cells.every((cell) => fired.includes(cell)));
      for (const wreck of drawn.ships) expect(sunk).toContainEqual(cellsOf(wreck));
      if (!rules.touching && rules.announce !== 'hit')
        expect(drawn.ships).toHaveLength(sunk.length);
      for (const { at, mark } of drawn.rows.flat()) {
        if (mark)
          expect(fleet.flatMap(cellsOf).includes(at)).toBe(mark === 'hit' || mark === 'sunk');
      }
    }),
    { seed: 6, numRuns: 400 },
  );
});

test("a defender's chart has every ship, and shows a sinking that was not announced", () => {
  const board = ['A5', 'B5', 'A1'].reduce(
    attack,
    deployFleet({ ...presets.classic, announce: 'hit' }, stacked),
  );
  const drawn = chart(board);
  expect(drawn.ships).toEqual(stacked.map((ship, i) => ({ ...ship, sunk: i === 4 })));
  expect(drawn.rows[5][1]).toMatchObject({ at: 'B5', mark: 'sunk', ship: 4 });
  expect(drawn.rows[9][0]).toMatchObject({ at: 'A1', mark: 'hit', ship: 0 });
});

test('heat is each open cell’s share of the highest chance', () => {
  const odds = {
    ...Object.fromEntries(everyCell(small).map((at) => [at, 0])),
    A1: 1,
    B1: 0.5,
    C1: 0.25,
  };
  const view = { rules: small, shots: [{ at: 'A1', result: 'hit' }] };
  const heats = chart(view, { odds }).rows[3].map((cell) => cell.heat);
  expect(heats).toEqual([undefined, 1, 0.5, 0, 0, 0]);
  expect(thrownBy(() => chart(view, { odds: { ...odds, D2: NaN } }))).toMatchObject({ cell: 'D2' });
});

test.each([
  [{ at: 'a1', result: 'miss' }, 'repeated-shot'],
  [{ at: 'B1', result: 'splash' }, 'invalid-shot'],
  [{ at: 'B1', result: 'miss', ship: 'carrier' }, 'invalid-shot'],
  [{ at: 'B1', result: 'sunk', ship: 'canoe' }, 'invalid-shot'],
  [{ at: 'G1', result: 'miss' }, 'off-board'],
])('a view with %j as its second shot is refused there', (shot, code) => {
  const shots = [{ at: 'A1', result: 'hit' }, shot];
  expect(thrownBy(() => chart({ rules: small, shots }))).toMatchObject({
    code,
    shot: 1,
    path: 'shots[1]',
  });
});
