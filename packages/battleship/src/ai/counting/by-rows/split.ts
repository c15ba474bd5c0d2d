/*
 * Weighs the layouts in which at most two given ships stand upright, and the others lie.
 *
 * Ships that lie in different rows cannot clash. So once the upright ships are placed the rows are
 * independent, and so are the stretches that those ships cut a row into. The count is a product of
 * `SubsetConvolution` entries, grouped so that many pairs of placements share each factor:
 *
 *   5 | . . . . . . .  ┐ tail
 *   4 | . . # . . . .  ┘
 *   3 | . . # . . # .    the rows of both: here the stretches A-B · D-E · G
 *   2 | . . . . . # .  ┐ head
 *   1 | . . . . . . .  ┘
 *       A B C D E F G
 *
 * A hit costs nothing extra: a stretch just has no ways that leave it bare.
 */
import { lowestBit, span } from '../placement.js';
import { NO_CREDIT, WATER, type SubsetConvolution } from './subset-convolution.js';

/** A ship on the board as it is turned. */
export interface TurnedShip {
  readonly length: number;
  /** For each row, the columns where the ship can start lying. */
  readonly lying: readonly number[];
  /** For each column, the rows where the ship can start standing. */
  readonly standing: readonly number[];
  /** Where the weight of a placement goes: the sum of a base and a step for each column and row. */
  readonly lyingBase: number;
  readonly standingBase: number;
}

/** The board as it is turned. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly hits: readonly number[];
  readonly columnStep: number;
  readonly rowStep: number;
}

const UNKNOWN = -1;

/** Counts one board's splits of the fleet into upright and lying ships. */
export class Splitter {
  private readonly sums: SubsetConvolution;
  private readonly grid: Grid;
  private readonly side: number;
  /** The entries of stretches, by row, the border that they start from and the one they reach. */
  private readonly stretches: Int32Array;
  /** The entries of runs of rows, by the column that cuts them (or `width`), first row and end. */
  private readonly piles: Int32Array;
  /** The same, joined with all the rows below or above. */
  private readonly heads: Int32Array;
  private readonly tails: Int32Array;
  /** The same for the two columns in hand, by first row and end. */
  private readonly pairPiles: Int32Array;

  constructor(sums: SubsetConvolution, grid: Grid) {
    this.sums = sums;
    this.grid = grid;
    this.side = Math.max(grid.width, grid.height) + 1;
    const cube = this.side ** 3;
    const tables = new Int32Array(4 * cube + this.side ** 2);
    this.stretches = tables.subarray(0, cube);
    this.piles = tables.subarray(cube, 2 * cube);
    this.heads = tables.subarray(2 * cube, 3 * cube);
    this.tails = tables.subarray(3 * cube, 4 * cube);
    this.pairPiles = tables.subarray(4 * cube);
  }

  /** The layouts of one split, on fresh sums. Two upright ships that are alike count once. */
  count(upright: readonly TurnedShip[], lying: readonly TurnedShip[]): number {
    const { width, height } = this.grid;
    for (let y = 0; y < height; y++) {
      this.stretch(lying, y, 0, width);
      if (upright.length > 0) this.stretch(lying, y, width, 0);
      for (let x = 1; upright.length > 1 && x < width; x++) this.stretch(lying, y, x, width - 1);
    }
    this.piles.fill(UNKNOWN);
    const [a, b] = upright;
    if (!a) return this.sums.close(this.pile(width, 0, height), WATER, WATER);
    return b ? this.countApart(a, b) + this.countAbreast(a, b) : this.countAlone(a);
  }

  private slot(a: number, b: number, c: number): number {
    return (a * this.side + b) * this.side + c;
  }

  /** Grows a stretch cell by cell. It ends with water, unless that is a hit, or with a ship. */
  private stretch(lying: readonly TurnedShip[], y: number, from: number, to: number): void {
    const { sums, stretches } = this;
    const { hits, columnStep, rowStep } = this.grid;
    const step = to < from ? -1 : 1;
    const base = this.slot(y, from, 0);
    stretches[base + from] = WATER;
    for (let cells = 1, end = from + step; cells <= (to - from) * step; cells++, end += step) {
      const shorter = stretches[base + end - step]!;
      let entry = (hits[y]! >> Math.min(end, end - step)) & 1 ? sums.open() : shorter;
      for (let ship = 0; ship < lying.length; ship++) {
        const vessel = lying[ship]!;
        const rest = end - step * vessel.length;
        const x = Math.min(rest, end);
        if (vessel.length > cells || !((vessel.lying[y]! >> x) & 1)) continue;
        if (entry === shorter) sums.include((entry = sums.open()), shorter, 0, NO_CREDIT);
        const credit = vessel.lyingBase + x * columnStep + y * rowStep;
        sums.include(entry, stretches[base + rest]!, 1 << ship, credit);
      }
      stretches[base + end] = entry;
    }
  }

  /** The entry of the rows from `south` up to `end`, all cut at column `x`. */
  private pile(x: number, south: number, end: number): number {
    if (south === end) return WATER;
    const { sums, piles, stretches } = this;
    const { width, height } = this.grid;
    const slot = this.slot(x, south, end);
    if (piles[slot] !== UNKNOWN) return piles[slot]!;
    if (end > south + 1) {
      const border = end === height ? south + 1 : end - 1;
      return (piles[slot] = sums.product(this.pile(x, south, border), this.pile(x, border, end)));
    }
    const east = x < width ? stretches[this.slot(south, width, x + 1)]! : WATER;
    return (piles[slot] = sums.product(stretches[this.slot(south, 0, x)]!, east));
  }

  /** The same for rows that are cut at two columns. */
  private pairPile(west: number, east: number, south: number, end: number): number {
    const { sums, pairPiles, stretches } = this;
    const slot = south * this.side + end;
    if (pairPiles[slot] !== UNKNOWN) return pairPiles[slot]!;
    if (end > south + 1) {
      const lower = this.pairPile(west, east, south, end - 1);
      return (pairPiles[slot] = sums.product(lower, this.pairPile(west, east, end - 1, end)));
    }
    const sides = sums.product(
      stretches[this.slot(south, 0, west)]!,
      stretches[this.slot(south, this.grid.width, east + 1)]!,
    );
    return (pairPiles[slot] = sums.product(sides, stretches[this.slot(south, west + 1, east)]!));
  }

  private credit(vessel: TurnedShip, x: number, y: number): number {
    return vessel.standingBase + x * this.grid.columnStep + y * this.grid.rowStep;
  }

  /** For each first row, the entry of the ship's rows, summed over its columns. */
  private bands(vessel: TurnedShip): number[] {
    const bands = new Array<number>(this.grid.height).fill(UNKNOWN);
    for (let y = 0; y < this.grid.height; y++) {
      for (let x = 0; x < this.grid.width; x++) {
        if (!((vessel.standing[x]! >> y) & 1)) continue;
        const rows = this.pile(x, y, y + vessel.length);
        if (bands[y] === UNKNOWN) bands[y] = this.sums.open();
        this.sums.include(bands[y]!, rows, 0, this.credit(vessel, x, y));
      }
    }
    return bands;
  }

  private countAlone(vessel: TurnedShip): number {
    const { width, height } = this.grid;
    let layouts = 0;
    this.bands(vessel).forEach((band, y) => {
      if (band === UNKNOWN) return;
      const above = this.pile(width, y + vessel.length, height);
      layouts += this.sums.close(this.pile(width, 0, y), band, above);
    });
    return layouts;
  }

  /** The layouts in which the two ships share no row, so that their columns do not matter. */
  private countApart(a: TurnedShip, b: TurnedShip): number {
    const [bandsA, bandsB] = [this.bands(a), this.bands(b)];
    const layouts = this.countStacked(bandsA, a.length, bandsB, b.length);
    return a === b ? layouts : layouts + this.countStacked(bandsB, b.length, bandsA, a.length);
  }

  private countStacked(lower: number[], lowerRows: number, upper: number[], upperRows: number) {
    const { sums } = this;
    const { width, height } = this.grid;
    let layouts = 0;
    for (let south = 0; south < height; south++) {
      if (lower[south] === UNKNOWN) continue;
      const head = sums.product(this.pile(width, 0, south), lower[south]!);
      for (let y = south + lowerRows; y < height; y++) {
        if (upper[y] === UNKNOWN) continue;
        const tail = sums.product(upper[y]!, this.pile(width, y + upperRows, height));
        layouts += sums.close(head, this.pile(width, south + lowerRows, y), tail);
      }
    }
    return layouts;
  }

  /** The layouts in which the two ships share a row. */
  private countAbreast(a: TurnedShip, b: TurnedShip): number {
    this.heads.fill(UNKNOWN);
    this.tails.fill(UNKNOWN);
    let layouts = 0;
    for (let east = 1; east < this.grid.width; east++) {
      for (let west = 0; west < east; west++) {
        this.pairPiles.fill(UNKNOWN);
        layouts += this.countColumns(a, west, b, east);
        if (a !== b) layouts += this.countColumns(b, west, a, east);
      }
    }
    return layouts;
  }

  private countColumns(a: TurnedShip, west: number, b: TurnedShip, east: number): number {
    const { sums } = this;
    let layouts = 0;
    for (let rowsA = a.standing[west]!; rowsA !== 0; rowsA &= rowsA - 1) {
      const southA = lowestBit(rowsA);
      const endA = southA + a.length;
      let rowsB = b.standing[east]! & span(southA - b.length + 1, endA - 1);
      for (; rowsB !== 0; rowsB &= rowsB - 1) {
        const southB = lowestBit(rowsB);
        const endB = southB + b.length;
        const south = Math.max(southA, southB);
        const end = Math.min(endA, endB);
        const head = this.head(southA < southB ? west : east, Math.min(southA, southB), south);
        const tail = this.tail(endA > endB ? west : east, end, Math.max(endA, endB));
        const ways = sums.close(head, this.pairPile(west, east, south, end), tail);
        sums.earn(this.credit(a, west, southA), ways);
        sums.earn(this.credit(b, east, southB), ways);
        layouts += ways;
      }
    }
    return layouts;
  }

  private head(x: number, south: number, end: number): number {
    const slot = this.slot(x, south, end);
    if (this.heads[slot] === UNKNOWN) {
      const below = this.pile(this.grid.width, 0, south);
      this.heads[slot] = this.sums.product(below, this.pile(x, south, end));
    }
    return this.heads[slot]!;
  }

  private tail(x: number, south: number, end: number): number {
    const slot = this.slot(x, south, end);
    if (this.tails[slot] === UNKNOWN) {
      const above = this.pile(this.grid.width, end, this.grid.height);
      this.tails[slot] = this.sums.product(this.pile(x, south, end), above);
    }
    return this.tails[slot]!;
  }
}
