/*
 * A placement is a place where a ship could lie, named by its south-west end. A set of placements is two
 * words for each row of the board, with one bit for each column:
 *
 *   3 | . . . #                         line = 2y       ships that lie east from (x, y)
 *   2 | . . . #     line 1, bit 3       line = 2y + 1   ships that stand north from (x, y)
 *   1 | . # # #     line 0, bit 1       placement = line * 32 + x
 *       A B C D
 *
 * A ship of one cell only lies, so that it is counted once.
 */
import type { Hull } from '../../fleet/hull.js';

/** The placement with this south-west end. `upright` is 1 for a ship that stands north, else 0. */
export function placementAt(x: number, y: number, upright: number): number {
  return (y << 6) | (upright << 5) | x;
}

/** The column of a placement's south-west end. */
export function columnOf(placement: number): number {
  return placement & 31;
}

/** The row of a placement's south-west end. */
export function rowOf(placement: number): number {
  return placement >> 6;
}

/** 1 for a placement that stands north, 0 for one that lies east. */
export function uprightOf(placement: number): number {
  return (placement >> 5) & 1;
}

/** The columns and rows that a ship of this length covers there. */
export function hullAt(placement: number, length: number): Hull {
  const west = columnOf(placement);
  const south = rowOf(placement);
  const rise = uprightOf(placement) * (length - 1);
  return { west, east: west + length - 1 - rise, south, north: south + rise };
}

/** The placement that has this hull. */
export function placementOf({ west, south, north }: Hull): number {
  return placementAt(west, south, north > south ? 1 : 0);
}

/** How many cells a ship with this hull has. */
export function lengthOf({ west, east, south, north }: Hull): number {
  return east - west + north - south + 1;
}

/** The columns from `west` to `east` as bits. `west` may be off the board. */
export function span(west: number, east: number): number {
  return west > 0 ? (2 << east) - (1 << west) : (2 << east) - 1;
}

/** This many words with no bit set. */
export function blankWords(count: number): number[] {
  return new Array<number>(count).fill(0);
}

/** The index of a word's lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** How many bits of a word are set. */
export function bitCount(word: number): number {
  word -= (word >> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >> 2) & 0x33333333);
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The index of a word's set bit that has `rank` set bits below it. It takes no branch. */
export function bitOfRank(word: number, rank: number): number {
  const twos = word - ((word >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  // Each byte holds the set bits up to its end. Those that do not reach the rank are passed over.
  const running = Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101);
  const passed = (((Math.imul(rank, 0x01010101) | 0x80808080) - running) >> 7) & 0x01010101;
  const shift = (Math.imul(passed, 0x01010101) >> 24) << 3;
  return (
    shift + BIT_IN_BYTE[((word >> shift) & 255) * 8 + rank - (((running << 8) >> shift) & 255)]!
  );
}

const BIT_IN_BYTE = /* @__PURE__ */ Uint8Array.from({ length: 256 * 8 }, (_, index) => {
  let bits = index >> 3;
  for (let rank = index & 7; rank > 0; rank--) bits &= bits - 1;
  return lowestBit(bits);
});

/** How many placements a set has. */
export function placementCount(placements: readonly number[]): number {
  let count = 0;
  for (let line = 0; line < placements.length; line++) count += bitCount(placements[line]!);
  return count;
}

/** Every placement of an empty board for a ship of this length. */
export function allPlacements(width: number, height: number, length: number): number[] {
  const placements: number[] = [];
  for (let y = 0; y < height; y++) {
    placements.push(
      length <= width ? span(0, width - length) : 0,
      length > 1 && y + length <= height ? span(0, width - 1) : 0,
    );
  }
  return placements;
}

/** Removes the placements that reach into a rectangle, which may overhang the board by a cell. */
export function removeWithin(
  placements: number[],
  length: number,
  west: number,
  south: number,
  east: number,
  north: number,
): void {
  const last = Math.min(north, (placements.length >> 1) - 1);
  const lying = ~span(west - length + 1, east);
  const upright = ~span(west, east);
  for (let y = Math.max(0, south); y <= last; y++) placements[2 * y]! &= lying;
  for (let y = Math.max(0, south - length + 1); y <= last; y++) placements[2 * y + 1]! &= upright;
}

/** The placements of a set that cover a cell. */
export function placementsOver(
  placements: readonly number[],
  length: number,
  x: number,
  y: number,
): number[] {
  const over: number[] = [];
  for (let bits = placements[2 * y]! & span(x - length + 1, x); bits !== 0; bits &= bits - 1) {
    over.push(placementAt(lowestBit(bits), y, 0));
  }
  for (let south = Math.max(0, y - length + 1); south <= y; south++) {
    if ((placements[2 * south + 1]! >> x) & 1) over.push(placementAt(x, south, 1));
  }
  return over;
}

/** Whether a set has a placement. */
export function hasPlacement(placements: readonly number[], placement: number): boolean {
  return (((placements[placement >> 5] ?? 0) >> columnOf(placement)) & 1) === 1;
}

/** Adds a placement to a set. */
export function addPlacement(placements: number[], placement: number): void {
  placements[placement >> 5]! |= 1 << columnOf(placement);
}

/** How many of a placement's cells are set in `rows`, which has one word for each row. */
export function cellsAmong(rows: readonly number[], placement: number, length: number): number {
  const x = columnOf(placement);
  const y = rowOf(placement);
  if (!uprightOf(placement)) return bitCount(rows[y]! & span(x, x + length - 1));
  let count = 0;
  for (let row = y; row < y + length; row++) count += (rows[row]! >> x) & 1;
  return count;
}

/** Calls `visit` with each cell of a set, which has one word for each row. */
export function eachCell(rows: readonly number[], visit: (x: number, y: number) => void): void {
  for (let y = 0; y < rows.length; y++) {
    for (let bits = rows[y]!; bits !== 0; bits &= bits - 1) visit(lowestBit(bits), y);
  }
}

/** Calls `visit` with each placement of a set, in rising order. */
export function eachPlacement(
  placements: readonly number[],
  visit: (placement: number) => void,
): void {
  for (let line = 0; line < placements.length; line++) {
    for (let bits = placements[line]!; bits !== 0; bits &= bits - 1) {
      visit((line << 5) | lowestBit(bits));
    }
  }
}
