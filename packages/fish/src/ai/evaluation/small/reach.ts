/*
 * What one slide can reach from each cell, as bitboards. An entry stays true while those tiles
 * are free and those that stop its slides are not, so most positions of a search reuse it.
 */
import { DIRECTIONS } from '../../../kernel/grid.js';
import type { Kernel } from '../../../kernel/kernel.js';
import { CELLS } from '../../board/move-code.js';
import { tileHigh, tileLow } from './bitboard.js';

/** The tiles that one slide can reach. */
export const reachLow = new Int32Array(CELLS);
export const reachHigh = new Int32Array(CELLS);
/** `Kernel.exits`, and the most fish on a tile in reach. */
export const exitsAt = new Uint8Array(CELLS);
export const bestCatchAt = new Uint8Array(CELLS);

/** The tiles in reach, and the first tile beyond them in each direction. */
const spanLow = new Int32Array(CELLS);
const spanHigh = new Int32Array(CELLS);

export function forgetReach(kernel: Kernel): void {
  reachLow.fill(-1, 0, kernel.grid.size);
}

/** Brings a cell's entry up to date, given the set of free tiles. */
export function updateReach(kernel: Kernel, cell: number, freeLow: number, freeHigh: number): void {
  const low = (freeLow & spanLow[cell]!) ^ reachLow[cell]!;
  const high = (freeHigh & spanHigh[cell]!) ^ reachHigh[cell]!;
  if ((low | high) !== 0) findReach(kernel, cell);
}

function findReach(kernel: Kernel, cell: number): void {
  const { size, steps } = kernel.grid;
  let low = 0;
  let high = 0;
  let stopsLow = 0;
  let stopsHigh = 0;
  let exits = 0;
  let bestCatch = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const step = steps[direction]!;
    const length = kernel.slide(cell, direction);
    let next = cell + step;
    for (let left = length; left > 0; left--, next += step) {
      low |= tileLow[next]!;
      high |= tileHigh[next]!;
      bestCatch = Math.max(bestCatch, kernel.fish[next]!);
    }
    if (next >= 0 && next < size) {
      stopsLow |= tileLow[next]!;
      stopsHigh |= tileHigh[next]!;
    }
    exits |= (-length >>> 31) << direction;
  }
  reachLow[cell] = low;
  reachHigh[cell] = high;
  spanLow[cell] = low | stopsLow;
  spanHigh[cell] = high | stopsHigh;
  exitsAt[cell] = exits;
  bestCatchAt[cell] = bestCatch;
}
