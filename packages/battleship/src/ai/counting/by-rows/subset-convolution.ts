/*
 * Arithmetic on counts of the ways to place a few ships in a region of the board.
 *
 * An entry has one count for each subset of the ships, indexed by the subset's bits. For two
 * regions that share no cell, the entry of their union is the subset convolution
 *
 *   (a · b)[S] = Σ a[T] × b[S − T]     over the subsets T of S.
 *
 * Beside these inside counts an entry has outside counts: the ways to complete the board around
 * its region. Every step is recorded, and running the record backwards carries the outside counts
 * from the whole board down to each placement. That weighs all placements for about twice the price of the
 * count itself (it is reverse-mode differentiation).
 */

/** For an `include` that belongs to no placement. */
export const NO_CREDIT = -1;

/** The entry of a region that only water fits. */
export const WATER = 0;

const PRODUCT = -2;
const STEP_SIZE = 4;

/** The entries of one count. An entry is known by its offset, and its outside counts follow it. */
export class SubsetConvolution {
  private counts = new Float64Array(1 << 14);
  /** Each step's entry, then two factors and `PRODUCT`, or a part, extra ships and a credit. */
  private steps = new Int32Array(1 << 14);
  private credits: Float64Array = this.counts;
  private subsets = 1;
  private times = 1;
  private stepCount = 0;
  private top = 0;

  /** Starts afresh. Each layout will count `times` over, and placements' weights go to `credits`. */
  reset(ships: number, times: number, credits: Float64Array): void {
    this.times = times;
    this.subsets = 1 << ships;
    this.credits = credits;
    this.stepCount = this.top = 0;
    this.open();
    this.counts[WATER] = 1;
    // The second entry is for `close` to work in.
    this.open();
  }

  /** A new entry of zeros. */
  open(): number {
    const entry = this.top;
    const end = (this.top += 2 * this.subsets);
    if (end > this.counts.length) {
      const larger = new Float64Array(2 * end);
      larger.set(this.counts);
      this.counts = larger;
    }
    const { counts } = this;
    for (let i = entry; i < end; i++) counts[i] = 0;
    return entry;
  }

  /** Adds to an entry the ways of a part with the `extra` ships, whose placement earns the credit. */
  include(entry: number, part: number, extra: number, credit: number): void {
    const { counts, subsets } = this;
    for (let set = extra; set < subsets; set = (set + 1) | extra) {
      counts[entry + set]! += counts[part + set - extra]!;
    }
    this.record(entry, part, extra, credit);
  }

  /** The entry of two regions together. */
  product(a: number, b: number): number {
    if (a === WATER) return b;
    if (b === WATER) return a;
    const entry = this.open();
    addProduct(this.counts, this.subsets, entry, a, b);
    this.record(entry, a, b, PRODUCT);
    return entry;
  }

  /** The layouts of three regions that make up the board. Each gains the others as an outside. */
  close(a: number, b: number, c: number): number {
    const { counts, subsets } = this;
    addProduct(counts, subsets, a + subsets, b, c);
    addProduct(counts, subsets, b + subsets, a, c);
    const spare = 2 * subsets;
    addProduct(counts, subsets, spare, a, b);
    let ways = 0;
    for (let set = 0; set < subsets; set++) {
      const both = counts[spare + set]!;
      counts[spare + set] = 0;
      counts[c + subsets + set]! += both;
      ways += both * counts[c + subsets - 1 - set]!;
    }
    return ways * this.times;
  }

  /** Adds layouts to the weight of a placement. */
  earn(credit: number, layouts: number): void {
    this.credits[credit]! += layouts;
  }

  /** Runs the record backwards, so that every included placement earns its layouts. */
  settle(): void {
    const { counts, steps, subsets } = this;
    for (let step = this.stepCount - STEP_SIZE; step >= 0; step -= STEP_SIZE) {
      const entry = steps[step]!;
      const a = steps[step + 1]!;
      const b = steps[step + 2]!;
      const credit = steps[step + 3]!;
      if (credit === PRODUCT) {
        addProduct(counts, subsets, a + subsets, entry + subsets, b);
        addProduct(counts, subsets, b + subsets, entry + subsets, a);
      } else {
        const ways = exclude(counts, subsets, entry, a, b);
        if (credit !== NO_CREDIT) this.earn(credit, ways * this.times);
      }
    }
  }

  private record(entry: number, a: number, b: number, credit: number): void {
    const step = this.stepCount;
    if (step === this.steps.length) {
      const larger = new Int32Array(2 * step);
      larger.set(this.steps);
      this.steps = larger;
    }
    const { steps } = this;
    steps[step] = entry;
    steps[step + 1] = a;
    steps[step + 2] = b;
    steps[step + 3] = credit;
    this.stepCount += STEP_SIZE;
  }
}

/** `include` backwards. Returns the layouts in which the entry is the part and the extra ships. */
function exclude(
  counts: Float64Array,
  subsets: number,
  entry: number,
  part: number,
  extra: number,
) {
  const outside = entry + subsets;
  let ways = 0;
  for (let set = extra; set < subsets; set = (set + 1) | extra) {
    counts[part + subsets + set]! += counts[outside + set - extra]!;
    ways += counts[part + set - extra]! * counts[outside + subsets - 1 - set]!;
  }
  return ways;
}

/** Adds `a · b` to `to`. A product for n ships is three products for n − 1. */
function addProduct(counts: Float64Array, subsets: number, to: number, a: number, b: number): void {
  if (subsets === 8) addProductOfThree(counts, to, a, b);
  else if (subsets === 4) addProductOfTwo(counts, to, a, b);
  else if (subsets === 1) counts[to]! += counts[a]! * counts[b]!;
  else {
    const half = subsets >> 1;
    addProduct(counts, half, to, a, b);
    addProduct(counts, half, to + half, a + half, b);
    addProduct(counts, half, to + half, a, b + half);
  }
}

// Nearly all the time goes into entries for two and three ships, so their sums are written out.

function addProductOfTwo(counts: Float64Array, to: number, a: number, b: number): void {
  const a0 = counts[a]!,
    a1 = counts[a + 1]!,
    a2 = counts[a + 2]!,
    a3 = counts[a + 3]!;
  const b0 = counts[b]!,
    b1 = counts[b + 1]!,
    b2 = counts[b + 2]!,
    b3 = counts[b + 3]!;
  counts[to]! += a0 * b0;
  counts[to + 1]! += a0 * b1 + a1 * b0;
  counts[to + 2]! += a0 * b2 + a2 * b0;
  counts[to + 3]! += a0 * b3 + a1 * b2 + a2 * b1 + a3 * b0;
}

function addProductOfThree(counts: Float64Array, to: number, a: number, b: number): void {
  const a0 = counts[a]!,
    a1 = counts[a + 1]!,
    a2 = counts[a + 2]!,
    a3 = counts[a + 3]!;
  const a4 = counts[a + 4]!,
    a5 = counts[a + 5]!,
    a6 = counts[a + 6]!,
    a7 = counts[a + 7]!;
  const b0 = counts[b]!,
    b1 = counts[b + 1]!,
    b2 = counts[b + 2]!,
    b3 = counts[b + 3]!;
  const b4 = counts[b + 4]!,
    b5 = counts[b + 5]!,
    b6 = counts[b + 6]!,
    b7 = counts[b + 7]!;
  counts[to]! += a0 * b0;
  counts[to + 1]! += a0 * b1 + a1 * b0;
  counts[to + 2]! += a0 * b2 + a2 * b0;
  counts[to + 3]! += a0 * b3 + a1 * b2 + a2 * b1 + a3 * b0;
  counts[to + 4]! += a0 * b4 + a4 * b0;
  counts[to + 5]! += a0 * b5 + a1 * b4 + a4 * b1 + a5 * b0;
  counts[to + 6]! += a0 * b6 + a2 * b4 + a4 * b2 + a6 * b0;
  counts[to + 7]! += a0 * b7 + a1 * b6 + a2 * b5 + a3 * b4 + a4 * b3 + a5 * b2 + a6 * b1 + a7 * b0;
}
