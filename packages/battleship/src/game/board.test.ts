import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  afloat,
  answered,
  anyBattle,
  cellsOf,
  everyCell,
  faultOf,
} from '../../test/rules-model.js';
import { stacked, thrownBy } from '../../test/sample-game.js';
import {
  allSunk,
  attack,
  createBoard,
  deployFleet,
  parseShip,
  placeShip,
  presets,
  randomFleet,
  shipsAfloat,
} from '../index.js';

const { classic } = presets;
const boardWith = (...ships) =>
  ships.map((text) => parseShip(text, classic)).reduce(placeShip, createBoard());

describe('the state tracker', () => {
  test.each([
    ['a1', 3, 'e', 'A1 B1 C1', 11, { code: 'invalid-ship' }],
    ['c4', 2, 'n', 'C4 C5', 8, { code: 'overhang', cell: 'C10' }],
    ['d3', 4, 'w', 'D3 C3 B3 A3', 5, { code: 'overhang', cell: 'A3' }],
    ['e3', 3, 's', 'E3 E2 E1', 4, { code: 'overhang', cell: 'E1' }],
  ])(
    '%s/%i/%s lies on %s, and is refused with length %i',
    (at, length, direction, cells, long, error) => {
      const board = createBoard();
      expect(placeShip(board, { at, length, direction }).fleet[0].cells).toEqual(cells.split(' '));
      expect(thrownBy(() => placeShip(board, { at, length: long, direction }))).toMatchObject(
        error,
      );
    },
  );

  test('answers hit or miss until no ship is left', () => {
    const almost = ['a1', 'j10', 'b1'].reduce(attack, boardWith('a1/2/e', 'a2/1/n'));
    expect([allSunk(almost), shipsAfloat(almost)]).toEqual([false, 1]);
    const done = attack(almost, 'A2');
    expect(done.shots.map((shot) => shot.result)).toEqual(['hit', 'miss', 'hit', 'hit']);
    expect(allSunk(done)).toBe(true);
    expect(thrownBy(() => attack(done, 'C3')).code).toBe('game-over');
  });

  test('names the cell where ships overlap, even if they touch earlier', () => {
    const board = placeShip(createBoard({ touching: false }), { ...stacked[0], name: 'Ark' });
    expect(thrownBy(() => placeShip(board, { at: 'C3', length: 3, direction: 's' }))).toMatchObject(
      {
        code: 'overlap',
        cell: 'C1',
        message: 'C1 is taken by another ship (Ark).',
      },
    );
  });

  test('needs a ship before the first shot, and takes none after it', () => {
    expect(allSunk(createBoard())).toBe(false);
    expect(thrownBy(() => attack(createBoard(), 'A1')).code).toBe('wrong-phase');
    const started = attack(boardWith('a1/2/e'), 'J1');
    expect(thrownBy(() => placeShip(started, stacked[1])).code).toBe('wrong-phase');
  });
});

test('a ship is accepted or refused as the model says', () => {
  const size = { width: 6, height: 5 };
  const ship = fc.record({
    at: fc.constantFrom(...everyCell(size)),
    length: fc.integer({ min: 1, max: 4 }),
    direction: fc.constantFrom('n', 's', 'e', 'w'),
  });
  fc.assert(
    fc.property(fc.boolean(), fc.array(ship), (touching, ships) => {
      let board = createBoard({ ...size, touching });
      for (const next of ships) {
        const fault = faultOf(board, board.fleet, next);
        expect(thrownBy(() => (board = placeShip(board, next)))?.code).toBe(fault);
        if (!fault) expect(board.fleet.at(-1).cells).toEqual(cellsOf(next));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the defender answers as the model does under every option', () => {
  fc.assert(
    fc.property(anyBattle, ({ rules, seed, orders: [order] }) => {
      const fleet = randomFleet(rules, { seed });
      let board = deployFleet(rules, fleet);
      while (!allSunk(board)) board = attack(board, order[board.shots.length]);
      const fired = order.slice(0, board.shots.length);
      expect(board.shots).toStrictEqual(answered(rules, fleet, fired));
      expect([afloat(fleet, fired.slice(0, -1)), afloat(fleet, fired)]).toEqual([1, 0]);
    }),
    { seed: 2, numRuns: 200 },
  );
});

test.each([
  ['a ship short', stacked.slice(0, 4), { ship: 4, message: 'The destroyer is not placed yet.' }],
  ['a ship over', [...stacked, stacked[0]], { message: expect.stringContaining('6 ships') }],
  ['a wrong length', stacked.with(1, { ...stacked[1], length: 3 }), { ship: 1 }],
])('a fleet with %s is refused', (_, fleet, error) => {
  expect(thrownBy(() => deployFleet(classic, fleet))).toMatchObject({
    code: 'wrong-fleet',
    ...error,
  });
});
