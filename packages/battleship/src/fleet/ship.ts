import { cellIndex, checkSize, nameAt, type Cell, type Size } from '../game/cell.js';
import { BattleshipError, isIntegerIn, isObject, quote } from '../errors.js';

/** The way a ship extends from its origin. North is towards the last row, east the last column. */
export type Direction = 'n' | 's' | 'e' | 'w';

/** Where a ship lies. */
export interface Ship {
  /** Its origin, which is one of its ends. */
  readonly at: Cell;
  readonly length: number;
  readonly direction: Direction;
}

/** One ship for each of `rules.fleet`, in the same order. */
export type Fleet = readonly Ship[];

/** The first and last column and row that a ship covers. */
export interface Hull {
  west: number;
  east: number;
  south: number;
  north: number;
}

const COMPASS = {
  n: { dx: 0, dy: 1, word: 'north' },
  s: { dx: 0, dy: -1, word: 'south' },
  e: { dx: 1, dy: 0, word: 'east' },
  w: { dx: -1, dy: 0, word: 'west' },
} as const;

/** The placing rule: ships share no cell, and unless they may touch, no edge or corner either. */
export function clash(a: Hull, b: Hull, touching: boolean): boolean {
  const gap = touching ? 0 : 1;
  return (
    a.west <= b.east + gap &&
    b.west <= a.east + gap &&
    a.south <= b.north + gap &&
    b.south <= a.north + gap
  );
}

/** The hull of a ship that is known to be on the board. */
export function hullOf(size: Size, ship: Ship): Hull {
  const origin = cellIndex(size, ship.at);
  const x = origin % size.width;
  const y = (origin - x) / size.width;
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

/**
 * A ship's cells, from its origin on. Throws unless it is well formed and wholly on the board.
 *
 * @example shipCells({ at: 'd3', length: 3, direction: 'w' }, presets.classic); // D3, C3, B3
 */
export function shipCells(ship: Ship, size: Size): Cell[] {
  checkSize(size, 'size');
  if (!isObject(ship) || !('at' in (ship as object))) {
    const found = isObject(ship) ? 'one without at' : quote(ship);
    const message = `A ship must be an object with at, length and direction, not ${found}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  const { length, direction } = ship;
  const origin = cellIndex(size, ship.at);
  const longest = Math.max(size.width, size.height);
  if (!isIntegerIn(length, 1, longest)) {
    const message = `A ship's length must be a whole number from 1 to ${longest}, not ${quote(length)}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  if (typeof direction !== 'string' || !Object.hasOwn(COMPASS, direction)) {
    const message = `A ship's direction must be n, s, e or w, not ${quote(direction)}.`;
    throw new BattleshipError('invalid-ship', message);
  }
  const { dx, dy, word } = COMPASS[direction];
  const cells: Cell[] = [];
  let x = origin % size.width;
  let y = (origin - x) / size.width;
  for (; cells.length < length; x += dx, y += dy) {
    if (x < 0 || x >= size.width || y < 0 || y >= size.height) {
      const cell = cells.at(-1)!;
      throw new BattleshipError(
        'overhang',
        `A ship of length ${length} going ${word} from ${cells[0]!} runs off the board after ${cell}: there is room for ${cells.length}.`,
        { cell },
      );
    }
    cells.push(nameAt(x, y));
  }
  return cells;
}
