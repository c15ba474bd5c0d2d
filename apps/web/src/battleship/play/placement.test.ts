import { shipCells } from '@games/battleship';
import { expect, test } from 'vitest';
import { placementOf, centredOn, shipAt, turnings } from './placement.js';

const size = { width: 10, height: 10 };

test.each(['n', 's', 'e', 'w'])(
  'a ship heading %s keeps its cells when it is picked up',
  (direction) => {
    const ship = { at: 'E5', length: 4, direction };
    const putBack = shipAt(placementOf(ship, size), size);
    expect(shipCells(putBack, size).sort()).toEqual(shipCells(ship, size).sort());
  },
);

test('a ship dropped over an edge is pushed back onto the board', () => {
  expect(shipAt(centredOn({ x: 9, y: 9 }, 5, true), size).at).toBe('J6');
  expect(shipAt(centredOn({ x: -3, y: 20 }, 5, false), size).at).toBe('A10');
});

test('a ship lies the only way that a narrow board allows', () => {
  const placement = { x: 0, y: 0, length: 4 };
  expect(shipAt({ ...placement, upright: false }, { width: 2, height: 9 }).direction).toBe('n');
  expect(shipAt({ ...placement, upright: true }, { width: 9, height: 2 }).direction).toBe('e');
});

test('a ship turns about its middle first, and two turns bring it back', () => {
  const ship = { at: 'C5', length: 4, direction: 'e' };
  const [turned] = turnings(placementOf(ship, size), size);
  expect(turned).toEqual({ at: 'D4', length: 4, direction: 'n' });
  expect(turnings(placementOf(turned, size), size)[0]).toEqual(ship);
});
