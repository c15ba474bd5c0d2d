/*
 * Bitboards for a board of any size: a bit for each cell number of `grid.ts`, in as many words as
 * that takes, followed by two empty ones. A step adds the same to every cell's number, so a set's
 * neighbours are a few shifts away.
 */
import type { Kernel } from '../../../kernel/kernel.js';

export type Bitboard = Int32Array;

const PADDING = 2;

/** 1 if a set has a cell, and otherwise 0. */
export const has = (set: Bitboard, cell: number) => (set[cell >> 5]! >>> cell) & 1;

export function add(set: Bitboard, cell: number): void {
  set[cell >> 5]! |= 1 << cell;
}

/** The population count of a word. */
export function bitsIn(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** What the bitboards of one board have in common. */
export class Layout {
  readonly words: number;
  private readonly columns: number;
  /** The fish of each tile, in binary: a bitboard for each digit. */
  private readonly ones: Bitboard;
  private readonly twos: Bitboard;
  private readonly fours: Bitboard;

  constructor({ grid, fish }: Kernel) {
    this.words = (grid.size + 31) >> 5;
    this.columns = grid.columns;
    this.ones = this.empty();
    this.twos = this.empty();
    this.fours = this.empty();
    fish.forEach((count, cell) => {
      if (count & 1) add(this.ones, cell);
      if (count & 2) add(this.twos, cell);
      if (count & 4) add(this.fours, cell);
    });
  }

  empty(): Bitboard {
    return new Int32Array(this.words + PADDING);
  }

  /** Faster than `fill` for so few words. */
  clear(set: Bitboard): void {
    for (let word = 0; word < this.words; word++) set[word] = 0;
  }

  /** The fish on some tiles of one word. */
  fishIn(word: number, tiles: number): number {
    if (tiles === 0) return 0;
    const fours = tiles & this.fours[word]!;
    const fish = bitsIn(tiles & this.ones[word]!) + 2 * bitsIn(tiles & this.twos[word]!);
    return fours === 0 ? fish : fish + 4 * bitsIn(fours);
  }

  /**
   * Adds a set's neighbours within `ice` to it, and returns whether there were any. The steps south
   * are `columns`, `columns + 1` and their sum, so two shifts make all three; and likewise north.
   */
  spread(set: Bitboard, ice: Bitboard): boolean {
    const near = this.columns;
    const far = near + 1;
    let grown = 0;
    let here = set[0]!;
    let next = set[1]!;
    let carry = 0;
    let southCarry = 0;
    let north = here | (here >>> near) | (next << -near);
    for (let word = 0; word < this.words; word++) {
      const beyond = set[word + 2]!;
      const south = here | (here << near) | carry;
      const nextNorth = next | (next >>> near) | (beyond << -near);
      const around =
        south | (south << far) | southCarry | north | (north >>> far) | (nextNorth << -far);
      grown |= (set[word] = around & ice[word]!) ^ here;
      carry = (here >>> -near) | 0;
      southCarry = (south >>> -far) | 0;
      here = next;
      next = beyond;
      north = nextNorth;
    }
    return grown !== 0;
  }
}
