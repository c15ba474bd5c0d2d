/*
 * The geometry that an evaluation needs, and the records in which it is handed over. The records
 * are static, since the compiler makes much faster code for arrays whose address it knows. They
 * belong to the `Evaluator.evaluate` that is running, and mean nothing between calls.
 */
import { colors } from '../../game/state.js';
import { limits } from '../../limits.js';
import { AMOUNTS, COUNTS } from './features.js';

/** Finds the floes of a kernel's position, and measures the features of the shared ones. */
export interface FloeMap {
  /** Follows `Kernel.flip`. */
  flip(cell: number): void;
  /** Fills in `partition`. While penguins are being placed, all floes are shared. */
  partition(isPlacing: boolean): void;
  /** Whether the last partition put a cell on a shared floe. */
  isShared(cell: number): boolean;
  /** Fills in the rest of `contenders`, and the `amounts` and `counts` that depend on tiles. */
  measure(): void;
}

const SEATS = colors.length;
const PENGUINS = SEATS * limits.penguins;

/** Which floes are shared, and which one seat has alone. */
export const partition = {
  sharedTiles: 0,
  sharedFish: 0,
  /** What it cost to find out, in units of work. */
  work: 0,
  /** By seat, as bits from its first penguin: those beside a shared floe, and beside its own. */
  active: new Int32Array(SEATS),
  owners: new Int32Array(SEATS),
  /** By seat: how many tiles its own floes have, and two words that identify them. */
  ownTiles: new Int32Array(SEATS),
  ownKeys: new Int32Array(2 * SEATS),
};

/** The penguins beside a shared floe, seat by seat. */
export const contenders = {
  size: 0,
  seat: new Int32Array(PENGUINS),
  cell: new Int32Array(PENGUINS),
  /** All bits set for one that is free to roam, and 0 for one that stays to guard a floe. */
  roams: new Int32Array(PENGUINS),
  /** Its largest shared floe: the tiles, the fish, and a byte for each seat's roaming penguins. */
  floeTiles: new Int32Array(PENGUINS),
  floeFish: new Int32Array(PENGUINS),
  floeCrowd: new Int32Array(PENGUINS),
};

/** The features of `features.ts`: `AMOUNTS` for each seat, and `COUNTS` for each contender. */
export const amounts = new Int32Array(SEATS * AMOUNTS);
export const counts = new Int32Array(PENGUINS * COUNTS);
