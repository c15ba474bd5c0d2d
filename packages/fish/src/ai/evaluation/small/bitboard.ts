/*
 * Bitboards of up to 60 tiles, as a low and a high word of 30 bits. The tiles are numbered afresh
 * for each search, so they may lie on a board of any size and shape. Tables with an entry for each
 * 10 bits of a word give a set's neighbours and its fish in six look-ups.
 *
 * The tables belong to the module, because the compiler makes much faster code for arrays whose
 * address it knows. Only the `SmallMap` that owns them may use them.
 */
import { DIRECTIONS } from '../../../kernel/grid.js';
import type { Kernel } from '../../../kernel/kernel.js';
import { CELLS } from '../../board/move-code.js';

const CHUNK_BITS = 10;
const CHUNK = 1 << CHUNK_BITS;
const WORD_BITS = 3 * CHUNK_BITS;

/** The most tiles that a set can hold. */
export const MOST_TILES = 2 * WORD_BITS;

/** A set's contents are `fish << FISH_SHIFT` plus the number of tiles. */
export const FISH_SHIFT = 8;
export const TILES_MASK = (1 << FISH_SHIFT) - 1;

/** For each cell: the set of that tile alone, and the set of its neighbours. */
export const tileLow = new Int32Array(CELLS);
export const tileHigh = new Int32Array(CELLS);
export const besideLow = new Int32Array(CELLS);
export const besideHigh = new Int32Array(CELLS);

const spreadsLow = new Int32Array(6 * CHUNK);
const spreadsHigh = new Int32Array(6 * CHUNK);
const contentsByChunk = new Int16Array(6 * CHUNK);

/** Builds the tables for some cells, which must be whole floes. */
export function numberTiles(kernel: Kernel, cells: readonly number[]): void {
  const { size, steps } = kernel.grid;
  for (const table of [tileLow, tileHigh, besideLow, besideHigh]) table.fill(0, 0, size);
  cells.forEach((cell, tile) => {
    (tile < WORD_BITS ? tileLow : tileHigh)[cell] = 1 << (tile % WORD_BITS);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = cell + steps[direction]!;
      if (next < 0 || next >= size) continue;
      besideLow[next]! |= tileLow[cell]!;
      besideHigh[next]! |= tileHigh[cell]!;
    }
  });
  cells.forEach((cell, tile) => {
    const start = Math.floor(tile / CHUNK_BITS) * CHUNK;
    const bit = 1 << (tile % CHUNK_BITS);
    const low = tileLow[cell]! | besideLow[cell]!;
    const high = tileHigh[cell]! | besideHigh[cell]!;
    const weight = (kernel.fish[cell]! << FISH_SHIFT) + 1;
    for (let without = start; without < start + bit; without++) {
      spreadsLow[without + bit] = spreadsLow[without]! | low;
      spreadsHigh[without + bit] = spreadsHigh[without]! | high;
      contentsByChunk[without + bit] = contentsByChunk[without]! + weight;
    }
  });
}

/** The low word of a set together with its neighbours. */
export function spreadLow(low: number, high: number): number {
  return (
    spreadsLow[low & 1023]! |
    spreadsLow[1024 + ((low >> 10) & 1023)]! |
    spreadsLow[2048 + ((low >> 20) & 1023)]! |
    spreadsLow[3072 + (high & 1023)]! |
    spreadsLow[4096 + ((high >> 10) & 1023)]! |
    spreadsLow[5120 + ((high >> 20) & 1023)]!
  );
}

/** The high word of a set together with its neighbours. */
export function spreadHigh(low: number, high: number): number {
  return (
    spreadsHigh[low & 1023]! |
    spreadsHigh[1024 + ((low >> 10) & 1023)]! |
    spreadsHigh[2048 + ((low >> 20) & 1023)]! |
    spreadsHigh[3072 + (high & 1023)]! |
    spreadsHigh[4096 + ((high >> 10) & 1023)]! |
    spreadsHigh[5120 + ((high >> 20) & 1023)]!
  );
}

/** The fish and tiles of a set. */
export function contents(low: number, high: number): number {
  return (
    contentsByChunk[low & 1023]! +
    contentsByChunk[1024 + ((low >> 10) & 1023)]! +
    contentsByChunk[2048 + ((low >> 20) & 1023)]! +
    contentsByChunk[3072 + (high & 1023)]! +
    contentsByChunk[4096 + ((high >> 10) & 1023)]! +
    contentsByChunk[5120 + ((high >> 20) & 1023)]!
  );
}

/** The population count of a set: its bits are added in twos, in fours, and then in bytes. */
export function tilesIn(low: number, high: number): number {
  low -= (low >> 1) & 0x55555555;
  high -= (high >> 1) & 0x55555555;
  const fours =
    ((low & 0x33333333) +
      ((low >> 2) & 0x33333333) +
      (high & 0x33333333) +
      ((high >> 2) & 0x33333333)) |
    0;
  return Math.imul((fours & 0x0f0f0f0f) + ((fours >> 4) & 0x0f0f0f0f), 0x01010101) >> 24;
}
