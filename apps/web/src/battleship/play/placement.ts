// Where a ship goes when it is dragged, tapped or turned. The engine says whether it may.
import {
  formatCell,
  parseCell,
  shipCells,
  type Point,
  type Ship,
  type Size,
} from '@games/battleship';

/** A ship by its south-west end. */
export interface Placement extends Point {
  readonly length: number;
  readonly upright: boolean;
}

export function placementOf(ship: Ship, size: Size): Placement {
  const points = shipCells(ship, size).map((cell) => parseCell(cell, size));
  return {
    x: Math.min(...points.map(({ x }) => x)),
    y: Math.min(...points.map(({ y }) => y)),
    length: ship.length,
    upright: ship.direction === 'n' || ship.direction === 's',
  };
}

/** The ship at a placement, pushed back from the edges. One too long for this way lies the other. */
export function shipAt({ x, y, length, upright }: Placement, { width, height }: Size): Ship {
  const north = length > width || (upright && length <= height);
  const clamp = (value: number, room: number) => Math.max(0, Math.min(value, room));
  const at = formatCell({
    x: clamp(x, width - (north ? 1 : length)),
    y: clamp(y, height - (north ? length : 1)),
  });
  return { at, length, direction: north ? 'n' : 'e' };
}

/** The placement whose middle is on a point. */
export function centredOn({ x, y }: Point, length: number, upright: boolean): Placement {
  const half = (length - 1) >> 1;
  return upright ? { x, y: y - half, length, upright } : { x: x - half, y, length, upright };
}

/** The places for a ship after a quarter turn, from turning on the spot to a few cells away. */
export function turnings({ x, y, length, upright }: Placement, size: Size): Ship[] {
  const half = (length - 1) >> 1;
  const turned = centredOn(upright ? { x, y: y + half } : { x: x + half, y }, length, !upright);
  const shifts = [0, 1, -1, 2, -2, 3, -3];
  return shifts
    .flatMap((dx) => shifts.map((dy) => ({ dx, dy })))
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))
    .map(({ dx, dy }) => shipAt({ ...turned, x: turned.x + dx, y: turned.y + dy }, size));
}
