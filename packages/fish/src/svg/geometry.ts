/** Where things are in a drawing. A tile is 100 units wide, and has flat top and bottom edges. */
import { readBoard, readPosition } from '../game/shapes.js';
import type { Board, Position } from '../game/state.js';

/** A point of a drawing, from its top left corner. */
export interface Point {
  /** How far to the right. */
  readonly x: number;
  /** How far down. */
  readonly y: number;
}

/** From a tile's centre to its east corner, and to its top edge. */
const RADIUS = 50;
const APOTHEM = 44;

/** How far a tile's side shows below it. */
export const THICKNESS = 6;

/** The corners of the space that a tile takes, about its centre, as a polygon's `points`. */
export const tileOutline = hexagon(0);

/** A tile's corners, drawn in by a margin. */
export function hexagon(margin: number): string {
  const [far, near, top] = [RADIUS - margin, (RADIUS - margin) / 2, APOTHEM - margin];
  return `${far},0 ${near},${top} ${-near},${top} ${-far},0 ${-near},${-top} ${near},${-top}`;
}

/** The centre of a tile. */
export function tileCentre(at: Position): Point {
  const [row, column] = readPosition('position', at);
  return { x: RADIUS + 1.5 * RADIUS * (2 * column + (row % 2)), y: APOTHEM * (row + 1) };
}

/** The size of a board's drawing. */
export function boardSize(board: Board): Record<'width' | 'height', number> {
  const rows = readBoard('board', board);
  const lines = Math.max(1, 2 * (rows[0]?.length ?? 0) - (rows.length > 1 ? 0 : 1));
  return { width: RADIUS * (1.5 * lines + 0.5), height: APOTHEM * (rows.length + 1) + THICKNESS };
}
