/*
 * Arithmetic on counts of ways to place a few ships in a region of the board.
 *
 * An entry has one count for each subset of the ships, indexed by the subset's bits. For two
 * regions that share no cell, the entry of their union is the product
 *
 *   (a · b)[S] = Σ a[T] × b[S − T]     over the subsets T of S.
 *
 * Beside its `inside` counts, an entry has `outside` counts: the ways to complete the board around
 * it. Products are recorded, and running the record backwards carries the outside counts from the
 * whole board down to each region. That gives every berth's weight for about twice the price of
 * the count itself (it is reverse-mode differentiation).
 */

/** Kept between uses, since a fresh buffer costs more than a small count does. */
let buffer = new Float64Array(0);

/** A stack of entries. An entry is known by its offset, and its outside counts follow it. */
export class Ledger {
  /** How many subsets the ships have. */
  readonly subsets: number;
  /** The entry of a region with no cells. */
  readonly empty: number;
  private readonly counts: Float64Array;
  /** The entry and the two factors of each product. */
  private readonly record: number[] = [];
  private recorded = 0;
  private top = 0;

  /** Only one ledger can be in use at a time. */
  constructor(ships: number, capacity: number) {
    this.subsets = 1 << ships;
    const size = 2 * this.subsets * capacity;
    if (buffer.length < size) buffer = new Float64Array(size);
    this.counts = buffer;
    this.empty = this.open();
    this.counts[this.empty] = 1;
  }

  /** A new entry of zeros. */
  open(): number {
    const entry = this.top;
    const end = (this.top += 2 * this.subsets);
    for (let i = entry; i < end; i++) this.counts[i] = 0;
    return entry;
  }

  /** The entry of two regions together. */
  product(a: number, b: number): number {
    if (a === this.empty) return b;
    if (b === this.empty) return a;
    const entry = this.open();
    this.addProduct(entry, a, b);
    const { record } = this;
    record[this.recorded++] = entry;
    record[this.recorded++] = a;
    record[this.recorded++] = b;
    return entry;
  }

  /** The ways to place all the ships in two regions that make up the board, `times` over. */
  close(a: number, b: number, times: number): number {
    const { counts, subsets } = this;
    let ways = 0;
    for (let set = 0; set < subsets; set++) {
      ways += counts[a + set]! * counts[b + subsets - 1 - set]!;
      counts[a + subsets + set]! += times * counts[b + set]!;
      counts[b + subsets + set]! += times * counts[a + set]!;
    }
    return ways * times;
  }

  /** A point to `unwind` to. */
  mark(): number {
    return this.recorded;
  }

  /** Hands the outside counts of each product since the mark to its factors, and drops it. */
  unwind(mark: number): void {
    const { record, subsets } = this;
    while (this.recorded > mark) {
      const b = record[--this.recorded]!;
      const a = record[--this.recorded]!;
      this.top = record[--this.recorded]!;
      this.addProduct(a + subsets, this.top + subsets, b);
      this.addProduct(b + subsets, this.top + subsets, a);
    }
  }

  /** Adds the counts at `from` to those at `to`, with the ships of the set `extra` joining. */
  add(to: number, from: number, extra: number): void {
    const { counts, subsets } = this;
    for (let set = extra; set < subsets; set = (set + 1) | extra) {
      counts[to + set]! += counts[from + set - extra]!;
    }
  }

  /** The layouts in which `whole` is `part` and the ships of the set `extra`. */
  layoutsWith(whole: number, part: number, extra: number): number {
    const { counts, subsets } = this;
    let ways = 0;
    for (let set = extra; set < subsets; set = (set + 1) | extra) {
      ways += counts[part + set - extra]! * counts[whole + 2 * subsets - 1 - set]!;
    }
    return ways;
  }

  private addProduct(to: number, a: number, b: number): void {
    const { counts, subsets } = this;
    if (subsets === 8) return addProductOfThree(counts, to, a, b);
    if (subsets === 4) return addProductOfTwo(counts, to, a, b);
    for (let set = 0; set < subsets; set++) {
      let sum = counts[a]! * counts[b + set]!;
      for (let part = set; part > 0; part = (part - 1) & set) {
        sum += counts[a + part]! * counts[b + set - part]!;
      }
      counts[to + set]! += sum;
    }
  }
}

// Nearly all the time goes into products for two and three ships, so these are written out.

function addProductOfTwo(counts: Float64Array, to: number, a: number, b: number): void {
  const a0 = counts[a]!;
  const a1 = counts[a + 1]!;
  const a2 = counts[a + 2]!;
  const b0 = counts[b]!;
  const b1 = counts[b + 1]!;
  const b2 = counts[b + 2]!;
  counts[to + 3]! += a0 * counts[b + 3]! + a1 * b2 + a2 * b1 + counts[a + 3]! * b0;
  counts[to + 2]! += a0 * b2 + a2 * b0;
  counts[to + 1]! += a0 * b1 + a1 * b0;
  counts[to]! += a0 * b0;
}

function addProductOfThree(counts: Float64Array, to: number, a: number, b: number): void {
  const a0 = counts[a]!;
  const a1 = counts[a + 1]!;
  const a2 = counts[a + 2]!;
  const a3 = counts[a + 3]!;
  const a4 = counts[a + 4]!;
  const a5 = counts[a + 5]!;
  const a6 = counts[a + 6]!;
  const a7 = counts[a + 7]!;
  const b0 = counts[b]!;
  const b1 = counts[b + 1]!;
  const b2 = counts[b + 2]!;
  const b3 = counts[b + 3]!;
  const b4 = counts[b + 4]!;
  const b5 = counts[b + 5]!;
  const b6 = counts[b + 6]!;
  const b7 = counts[b + 7]!;
  counts[to]! += a0 * b0;
  counts[to + 1]! += a0 * b1 + a1 * b0;
  counts[to + 2]! += a0 * b2 + a2 * b0;
  counts[to + 3]! += a0 * b3 + a1 * b2 + a2 * b1 + a3 * b0;
  counts[to + 4]! += a0 * b4 + a4 * b0;
  counts[to + 5]! += a0 * b5 + a1 * b4 + a4 * b1 + a5 * b0;
  counts[to + 6]! += a0 * b6 + a2 * b4 + a4 * b2 + a6 * b0;
  counts[to + 7]! += a0 * b7 + a1 * b6 + a2 * b5 + a3 * b4 + a4 * b3 + a5 * b2 + a6 * b1 + a7 * b0;
}
