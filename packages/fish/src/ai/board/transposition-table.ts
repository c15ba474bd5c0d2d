import { KEY_MASK } from './zobrist.js';

const CHECK = 0;
const VALUE = 1;
const GRADE = 2;
const MOVE = 3;
const FIELDS = 4;

/**
 * Results by position, in a table of a fixed size where a new entry replaces the old. Searches
 * share it to save allocating: each adds its own salt to its checks, and so sees no other's
 * entries.
 */
export class TranspositionTable {
  private readonly mask: number;
  private entries = new Int32Array(0);
  private salts = 0;

  constructor(bits: number) {
    this.mask = (1 << bits) - 1;
  }

  newSalt(): number {
    if (this.salts === 0) this.entries = new Int32Array((this.mask + 1) * FIELDS);
    this.salts = (this.salts + 1) & KEY_MASK;
    return this.salts;
  }

  /** The entry of a position, or -1. */
  find(slot: number, check: number): number {
    const entry = (slot & this.mask) * FIELDS;
    return this.entries[entry + CHECK] === ~check ? entry : -1;
  }

  value(entry: number): number {
    return this.entries[entry + VALUE]!;
  }

  /** How far the value can be trusted, in the terms of whoever stored it. */
  quality(entry: number): number {
    return this.entries[entry + GRADE]!;
  }

  move(entry: number): number {
    return this.entries[entry + MOVE]!;
  }

  /** Returns the entry. */
  store(slot: number, check: number, value: number, quality: number, move: number): number {
    const entry = (slot & this.mask) * FIELDS;
    this.entries[entry + CHECK] = ~check;
    this.entries[entry + VALUE] = value;
    this.entries[entry + GRADE] = quality;
    this.entries[entry + MOVE] = move;
    return entry;
  }
}
