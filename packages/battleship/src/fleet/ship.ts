import { checkKeys, isList, isRecord, isWhole, quote, within } from '@games/core';
import { BattleshipError, mustBe } from '../errors.js';
import { cellPoint, isCellText, nameAt, type Cell } from '../game/cell.js';
import { checkFleetSize, sizeOf, type PresetName, type Size } from '../game/rules.js';
import { limits } from '../limits.js';
import type { Hull, LooseHull } from './hull.js';

/** The way a ship extends from its origin. North is towards the last row, east the last column. */
export type Direction = 'n' | 's' | 'e' | 'w';

/** Where a ship lies. */
export interface Ship {
  /** Its origin, which is one of its ends. */
  readonly at: Cell;
  /** How many cells it covers. */
  readonly length: number;
  /** The way that it extends from `at`. */
  readonly direction: Direction;
}

/** One ship for each of `rules.fleet`, in the same order. */
export type Fleet = readonly Ship[];

const COMPASS = {
  n: { dx: 0, dy: 1, word: 'north' },
  s: { dx: 0, dy: -1, word: 'south' },
  e: { dx: 1, dy: 0, word: 'east' },
  w: { dx: -1, dy: 0, word: 'west' },
} as const;

/** The ships of a board or a chart have the last four, and can be placed again as they are. */
const SHIP_KEYS = ['at', 'length', 'direction', 'name', 'cells', 'hits', 'sunk'];

/** The hull of a ship that is known to be on the board. */
export function hullOf(size: Size, ship: Ship): Hull {
  const { x, y } = cellPoint(size, ship.at);
  const { dx, dy } = COMPASS[ship.direction];
  const endX = x + dx * (ship.length - 1);
  const endY = y + dy * (ship.length - 1);
  return {
    west: Math.min(x, endX),
    east: Math.max(x, endX),
    south: Math.min(y, endY),
    north: Math.max(y, endY),
  };
}

/** The fleet with these hulls. */
export function fleetAt(hulls: readonly LooseHull[]): Fleet {
  return hulls.map(({ length, west, south, north }) => ({
    at: nameAt(west, south),
    length,
    direction: north > south ? 'n' : 'e',
  }));
}

/** A copy of a caller's ship. Throws unless it is well formed, wherever it may lie. */
function readShip(ship: unknown, longest: number): Ship {
  if (!isRecord(ship) || !('at' in ship)) {
    const found = isRecord(ship) ? 'one without at' : quote(ship);
    const message = `A ship must be an object with at, length and direction, but got ${found}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  checkKeys(BattleshipError, 'ship', ship, SHIP_KEYS, 'invalid-ship');
  const { at, length, direction } = ship;
  if (!isCellText(at)) throw mustBe('invalid-cell', "A ship's at", 'a cell such as "B7"', at);
  if (!isWhole(length, 1, longest)) {
    throw mustBe('invalid-ship', "A ship's length", `a whole number from 1 to ${longest}`, length);
  }
  if (direction !== 'n' && direction !== 's' && direction !== 'e' && direction !== 'w') {
    throw mustBe('invalid-ship', "A ship's direction", 'n, s, e or w', direction);
  }
  return { at, length, direction };
}

/** A copy of a caller's ships. Throws unless each is well formed. */
export function readFleet(fleet: unknown): Fleet {
  if (!isList(fleet)) throw mustBe('wrong-fleet', 'A fleet', 'a list of ships', fleet);
  checkFleetSize(fleet.length);
  return [...fleet].map((ship, index) =>
    within(BattleshipError, `Ship ${index + 1}: `, { ship: index, path: undefined }, () =>
      readShip(ship, limits.boardSide),
    ),
  );
}

/**
 * A ship's cells, from its origin on. Throws unless it is well formed and wholly on the board.
 *
 * @example shipCells({ at: 'd3', length: 3, direction: 'w' }, presets.classic); // D3, C3, B3
 */
export function shipCells(ship: Ship, board: Size | PresetName): Cell[] {
  const size = sizeOf(board);
  const { at, length, direction } = readShip(ship, Math.max(size.width, size.height));
  const { dx, dy, word } = COMPASS[direction];
  const cells: Cell[] = [];
  let { x, y } = cellPoint(size, at);
  for (; cells.length < length; x += dx, y += dy) {
    if (x < 0 || x >= size.width || y < 0 || y >= size.height) {
      const cell = cells.at(-1)!;
      const message = `A ship of length ${length} going ${word} from ${cells[0]!} runs off the board after ${cell}: there is room for ${cells.length}.`;
      throw new BattleshipError('overhang', message, { cell });
    }
    cells.push(nameAt(x, y));
  }
  return cells;
}
