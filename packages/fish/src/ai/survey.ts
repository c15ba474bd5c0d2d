/** Sorts the floes of a position into those that are shared and those that one seat has alone. */
import type { Kernel } from '../kernel/kernel.js';
import { colors } from '../state.js';
import { look, sightHigh, sightLow } from './sight.js';
import { besideHigh, besideLow, MOST_TILES, spreadHigh, spreadLow, tally } from './tile-sets.js';

/** Tile sets by seat, with the low word at `2 * seat` and the high word after it. */
export const besideSeat = new Int32Array(2 * colors.length);
export const seenBySeat = new Int32Array(2 * colors.length);
export const ownFloes = new Int32Array(2 * colors.length);

/** Each shared floe's low word, high word and tally. */
export const sharedLow = new Int32Array(MOST_TILES);
export const sharedHigh = new Int32Array(MOST_TILES);
export const sharedTally = new Int32Array(MOST_TILES);

/**
 * Fills in the tables above and each penguin's sight, and returns the number of shared floes.
 * While penguins are being placed, every floe is shared.
 */
export function survey(kernel: Kernel, freeLow: number, freeHigh: number, isPlacing: boolean) {
  let seedsLow = isPlacing ? freeLow : 0;
  let seedsHigh = isPlacing ? freeHigh : 0;
  for (let seat = 0; seat < kernel.seats; seat++) {
    lookAround(kernel, seat, freeLow, freeHigh);
    seedsLow |= besideSeat[2 * seat]!;
    seedsHigh |= besideSeat[2 * seat + 1]!;
  }
  let shared = 0;
  while ((seedsLow | seedsHigh) !== 0) {
    let low = seedsHigh === 0 ? 1 << (31 - Math.clz32(seedsLow)) : 0;
    let high = seedsHigh & -seedsHigh;
    for (let grown = 1; grown !== 0;) {
      const nextLow = spreadLow(low, high) & freeLow;
      const nextHigh = spreadHigh(low, high) & freeHigh;
      grown = (nextLow ^ low) | (nextHigh ^ high);
      low = nextLow;
      high = nextHigh;
    }
    seedsLow &= ~low;
    seedsHigh &= ~high;

    let owners = 0;
    let owner = 0;
    for (let seat = 0; seat < kernel.seats; seat++) {
      if (((besideSeat[2 * seat]! & low) | (besideSeat[2 * seat + 1]! & high)) === 0) continue;
      owners++;
      owner = seat;
    }
    if (owners === 1 && !isPlacing) {
      ownFloes[2 * owner]! |= low;
      ownFloes[2 * owner + 1]! |= high;
    } else {
      sharedLow[shared] = low;
      sharedHigh[shared] = high;
      sharedTally[shared++] = tally(low, high);
    }
  }
  return shared;
}

function lookAround(kernel: Kernel, seat: number, freeLow: number, freeHigh: number): void {
  let nextLow = 0;
  let nextHigh = 0;
  let seenLow = 0;
  let seenHigh = 0;
  for (let penguin = kernel.first[seat]!, end = kernel.end[seat]!; penguin < end; penguin++) {
    const cell = kernel.penguins[penguin]!;
    look(kernel, cell, freeLow, freeHigh);
    nextLow |= besideLow[cell]!;
    nextHigh |= besideHigh[cell]!;
    seenLow |= sightLow[cell]!;
    seenHigh |= sightHigh[cell]!;
  }
  besideSeat[2 * seat] = nextLow & freeLow;
  besideSeat[2 * seat + 1] = nextHigh & freeHigh;
  seenBySeat[2 * seat] = seenLow;
  seenBySeat[2 * seat + 1] = seenHigh;
  ownFloes[2 * seat] = 0;
  ownFloes[2 * seat + 1] = 0;
}
