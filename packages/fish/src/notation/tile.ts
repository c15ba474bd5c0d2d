/*
 * The names of tiles. A letter picks one of the straight north-south lines, from the left, and
 * a number counts down it.
 *
 *     a1    c1          [0,0]     [0,1]
 *        b1    d1            [1,0]     [1,1]
 *     a2    c2          [2,0]     [2,1]
 */
import { unexpected } from '../check.js';
import { limits } from '../limits.js';
import { readPosition } from '../game/shapes.js';
import type { Position } from '../game/state.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** A tile's name, such as `b3`. After `z`, the letters go on with `aa`. */
export function formatTile(at: Position): string {
  const [row, column] = readPosition('position', at);
  const x = 2 * column + (row % 2);
  const prefix = LETTERS.charAt(Math.floor(x / LETTERS.length) - 1);
  return `${prefix}${LETTERS.charAt(x % LETTERS.length)}${(row >> 1) + 1}`;
}

/** The position that a tile's name stands for, in either letter case. */
export function parseTile(name: string): Position {
  const parts = typeof name === 'string' && /^([a-z]?)([a-z])([1-9]\d?)$/i.exec(name.trim());
  if (parts) {
    const [prefix, letter] = [parts[1]!.toLowerCase(), parts[2]!.toLowerCase()];
    const x = (prefix ? LETTERS.indexOf(prefix) + 1 : 0) * LETTERS.length + LETTERS.indexOf(letter);
    const row = 2 * (Number(parts[3]) - 1) + (x % 2);
    if (row < limits.rows && x >> 1 < limits.columns) return [row, x >> 1];
  }
  throw unexpected('tile', 'a letter and a number, such as b3', name);
}
