/*
 * A cell has a name for people and an index for the kernels. Row 1 is at the bottom, as in chess.
 *
 *   3 | 8  9 10 11
 *   2 | 4  5  6  7      index = y * width + x
 *   1 | 0  1  2  3
 *       A  B  C  D
 */
import { isRecord, isWhole, quote } from '@games/core';
import { BattleshipError } from '../errors.js';
import { limits } from '../limits.js';
import { sizeOf, type PresetName, type Size } from './rules.js';

/** A column's letter and a row's number, such as `'B7'`. Input may be in either case. */
export type Cell = string;

/** A cell's column and row, counted from 0: A1 is `{ x: 0, y: 0 }`. */
export interface Point {
  /** The column, from the west. */
  readonly x: number;
  /** The row, from the south. */
  readonly y: number;
}

const SIDE = limits.boardSide;

/** The largest board. */
export const LARGEST: Size = { width: SIDE, height: SIDE };

const LETTER_A = 65;
const DIGIT_0 = 48;
const LOOSE_CELL = /^([a-z])[ ,-]{0,3}(\d{1,4})$/i;

const names: (Cell | undefined)[] = new Array<undefined>(SIDE * SIDE);

/** The name of the cell in this column and row, which the caller knows to be on a board. */
export function nameAt(x: number, y: number): Cell {
  return (names[y * SIDE + x] ??= `${String.fromCharCode(LETTER_A + x)}${y + 1}`);
}

/** The name of the cell with this index. */
export function cellName(size: Size, index: number): Cell {
  return nameAt(index % size.width, Math.floor(index / size.width));
}

/** The index of the cell that a caller named. Throws unless it is on the board. */
export function cellIndex(size: Size, cell: unknown): number {
  const { x, y } = cellPoint(size, cell);
  return y * size.width + x;
}

/** The column and row of the cell that a caller named. Throws unless it is on the board. */
export function cellPoint(size: Size, cell: unknown): Point {
  // Nearly every caller passes a name as `cellName` writes it, which needs no pattern.
  if (typeof cell === 'string') {
    const x = cell.charCodeAt(0) - LETTER_A;
    const first = cell.charCodeAt(1) - DIGIT_0;
    const y = (cell.length === 3 ? first * 10 + cell.charCodeAt(2) - DIGIT_0 : first) - 1;
    if (x >= 0 && x < size.width && y >= 0 && y < size.height && nameAt(x, y) === cell) {
      return { x, y };
    }
  }
  return parseCell(cell as string, size);
}

/** Whether a caller's value is text that may name a cell. It is stored as typed, so it is short. */
export function isCellText(text: unknown): text is string {
  return typeof text === 'string' && text.length <= limits.nameLength;
}

/**
 * Reads a cell as people type it (`B7`, `b7`, ` b-7 `), and checks that it is on the board.
 *
 * @example parseCell('b7', presets.classic); // { x: 1, y: 6 }
 */
export function parseCell(text: string, board: Size | PresetName = LARGEST): Point {
  const size = sizeOf(board);
  const match = isCellText(text) ? LOOSE_CELL.exec(text.trim()) : null;
  const range = `A1 to ${nameAt(size.width - 1, size.height - 1)}`;
  if (!match) {
    const message = `${quote(text)} is not a cell: give a column's letter and a row's number, from ${range}.`;
    throw new BattleshipError('invalid-cell', message);
  }
  const letter = match[1]!.toUpperCase();
  const x = letter.charCodeAt(0) - LETTER_A;
  const y = Number(match[2]) - 1;
  if (x >= size.width || y < 0 || y >= size.height) {
    const cell = `${letter}${y + 1}`;
    const message = `${cell} is off the board, which runs from ${range}.`;
    throw new BattleshipError('off-board', message, { cell });
  }
  return { x, y };
}

/** Writes a cell's name: `{ x: 1, y: 6 }` is `'B7'`. */
export function formatCell(point: Point): Cell {
  if (!isRecord(point) || !isWhole(point.x, 0, SIDE - 1) || !isWhole(point.y, 0, SIDE - 1)) {
    const message = `A point needs an x and a y that are whole numbers from 0 to ${SIDE - 1}.`;
    throw new BattleshipError('invalid-cell', message);
  }
  return nameAt(point.x, point.y);
}
