import type { Board, Position } from '@games/fish';
import { boardSize, tileCentre } from '@games/fish/svg';
import type { CSSProperties } from 'react';
import { gridCell } from '../shell/index.js';

/** A tile is drawn 100 units wide. Below this many pixels, a finger cannot pick it. */
const SMALLEST_TILE = 36;

/** The attributes of a board's `svg` element. One too large for its box scrolls inside it. */
export function frameOf(board: Board) {
  const { width, height } = boardSize(board);
  const least = SMALLEST_TILE / 100;
  return {
    viewBox: `0 0 ${width} ${height}`,
    style: { minWidth: width * least, minHeight: height * least },
  };
}

/** The style that puts an element on a tile. */
export function on(at: Position): CSSProperties {
  const { x, y } = tileCentre(at);
  return { translate: `${x}px ${y}px` };
}

/** Up and down follow the ice's north-south lines, and left and right zigzag across them. */
export function keyCell([row, column]: Position) {
  return gridCell(row >> 1, 2 * column + (row % 2));
}

export function isSame(a: Position | undefined, b: Position): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}
