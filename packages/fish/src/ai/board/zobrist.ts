/*
 * Zobrist keys: random numbers whose sums identify positions. Each thing has two, so a position
 * has two sums: one picks a slot in a table and the other is checked there.
 */
import { jumpedRandom } from '@games/core';
import { colors } from '../../game/state.js';
import { CELLS } from './move-code.js';

/** Sums stay within 30 bits, which every JavaScript engine holds without allocating. */
export const KEY_MASK = 2 ** 30 - 1;

/** Where the keys of each kind start: a free tile, a seat's penguin, and a seat's own three. */
export const TILE = 0;
export const PENGUIN = CELLS;
export const TURN = PENGUIN + colors.length * CELLS;
export const FISH_TAKEN = TURN + colors.length;
export const TILE_TAKEN = FISH_TAKEN + colors.length;
const COUNT = TILE_TAKEN + colors.length;

export const slotKeys = new Int32Array(COUNT);
export const checkKeys = new Int32Array(COUNT);

let isDrawn = false;

/** Fills in the keys when they are first needed, so that loading the module stays cheap. */
export function drawKeys(): void {
  if (isDrawn) return;
  const random = jumpedRandom(0);
  for (let index = 0; index < COUNT; index++) {
    slotKeys[index] = random.next() >>> 2;
    checkKeys[index] = random.next() >>> 2;
  }
  isDrawn = true;
}

/** Where the keys of a seat's penguins start. */
export function penguinKeys(seat: number): number {
  return PENGUIN + seat * CELLS;
}
