/*
 * Sorts the floes of a position into those that are shared and those that one seat has alone.
 * The results stand in this module's tables until the next partition.
 */
import type { Kernel } from '../../kernel/kernel.js';
import { colors } from '../../game/state.js';
import { besideHigh, besideLow, MOST_TILES, spreadHigh, spreadLow, contents } from './bitboard.js';

/** Bitboards by seat, with the low word at `2 * seat` and the high word after it. */
export const besideSeat = new Int32Array(2 * colors.length);
export const ownFloes = new Int32Array(2 * colors.length);

/** The tiles and the contents of each shared floe. */
export const sharedLow = new Int32Array(MOST_TILES);
export const sharedHigh = new Int32Array(MOST_TILES);
export const sharedContents = new Int32Array(MOST_TILES);

/** How many floes are shared, and all their tiles. */
export const shared = { floes: 0, low: 0, high: 0 };

/** Partitions the floes among some free tiles. While penguins are being placed, all are shared. */
export function partition(
  kernel: Kernel,
  freeLow: number,
  freeHigh: number,
  isPlacing: boolean,
): void {
  const { seats, first, end, penguins } = kernel;
  let seedsLow = isPlacing ? freeLow : 0;
  let seedsHigh = isPlacing ? freeHigh : 0;
  for (let seat = 0; seat < seats; seat++) {
    let low = 0;
    let high = 0;
    for (let penguin = first[seat]!, last = end[seat]!; penguin < last; penguin++) {
      low |= besideLow[penguins[penguin]!]!;
      high |= besideHigh[penguins[penguin]!]!;
    }
    seedsLow |= besideSeat[2 * seat] = low & freeLow;
    seedsHigh |= besideSeat[2 * seat + 1] = high & freeHigh;
    ownFloes[2 * seat] = ownFloes[2 * seat + 1] = 0;
  }

  shared.floes = shared.low = shared.high = 0;
  while ((seedsLow | seedsHigh) !== 0) {
    // Tiles are in reading order, so the flood starts near the middle.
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
    addFloe(low, high, isPlacing ? 0 : seats);
  }
}

function addFloe(low: number, high: number, seats: number): void {
  let owners = 0;
  let owner = 0;
  for (let seat = 0; seat < seats; seat++) {
    if (((besideSeat[2 * seat]! & low) | (besideSeat[2 * seat + 1]! & high)) === 0) continue;
    owners++;
    owner = seat;
  }
  if (owners === 1) {
    ownFloes[2 * owner]! |= low;
    ownFloes[2 * owner + 1]! |= high;
    return;
  }
  sharedLow[shared.floes] = low;
  sharedHigh[shared.floes] = high;
  sharedContents[shared.floes++] = contents(low, high);
  shared.low |= low;
  shared.high |= high;
}
