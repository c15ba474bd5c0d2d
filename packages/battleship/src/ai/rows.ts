/*
 * Counting layouts without listing them, for up to five ships that may touch.
 *
 * Ships that lie in different rows cannot clash. So once the upright ships are placed, the rows
 * are independent, and the count is the product of one `Ledger` entry for each row:
 *
 *   4 | . . . . . . .      the whole row
 *   3 | . . # . . . .      A-B · D-G
 *   2 | . . # . . # .      A-B · D-E · G
 *   1 | . . . . . # .      A-E · G
 *       A B C D E F G
 *
 * Of five ships at most two stand, or else at most two lie, and then the board is turned over its
 * diagonal. So only pairs of berths are tried: about 70,000 for the 30 billion classic layouts.
 * A hit costs nothing extra: a stretch of a row just has no ways that leave it bare.
 */
import {
  addBerth,
  berthAt,
  berthCount,
  bitCount,
  columnOf,
  eachBerth,
  lowestBit,
  rowOf,
  uprightOf,
} from './berth.js';
import { shipsAtLarge, type Evidence } from './evidence.js';
import { Ledger } from './ledger.js';
import { noWeights, zeros, type Tally } from './tally.js';

const MOST_SHIPS = 5;

/** A ship's berths on the board as it is turned, and the weights found for them. */
interface Vessel {
  readonly length: number;
  readonly berths: readonly number[];
  readonly weights: number[];
}

/** The board as it is turned. */
interface Grid {
  readonly width: number;
  readonly height: number;
  readonly hits: readonly number[];
}

/** Counts the layouts in which just the given ships stand. */
class Split {
  private readonly grid: Grid;
  private readonly lying: readonly Vessel[];
  private readonly times: number;
  private readonly ledger: Ledger;
  /** The entries of each row's stretches, by row, first column and end. */
  private readonly stretches: number[];
  /** The entries of each row, by row and two cut columns. The column `width` stands for no cut. */
  private readonly rows: number[];
  private readonly side: number;

  constructor(grid: Grid, lying: readonly Vessel[], times: number) {
    this.grid = grid;
    this.lying = lying;
    this.times = times;
    this.side = grid.width + 1;
    const slots = grid.height * this.side * this.side;
    this.ledger = new Ledger(lying.length, 2 * slots + 2 * grid.height ** 2 * (this.side + 2));
    this.stretches = zeros(slots);
    this.rows = zeros(slots);
  }

  count(outer: Vessel | undefined, inner: Vessel | undefined): number {
    const { grid, ledger } = this;
    const starts = inner ? grid.width : 0;
    for (let y = 0; y < grid.height; y++) {
      for (let from = 0; from <= starts; from++) this.fillStretches(y, from);
    }
    for (let y = 0; y < grid.height; y++) this.cutRow(y, outer, inner);
    const layouts = !inner
      ? ledger.close(this.pile(0, grid.height, grid.width), ledger.empty, this.times)
      : this.tryUpright(outer, inner);
    ledger.unwind(0);
    for (let y = 0; y < grid.height; y++) {
      for (let from = 0; from <= starts; from++) this.weighStretches(y, from);
    }
    return layouts;
  }

  private slot(y: number, a: number, b: number): number {
    return (y * this.side + a) * this.side + b;
  }

  /** A stretch ends with water, unless that cell is a hit, or with the east end of a ship. */
  private fillStretches(y: number, from: number): void {
    const { ledger, stretches, lying } = this;
    const base = this.slot(y, from, 0);
    stretches[base + from] = ledger.empty;
    for (let end = from + 1; end < this.side; end++) {
      const entry = (stretches[base + end] = ledger.open());
      if (!((this.grid.hits[y]! >> (end - 1)) & 1))
        ledger.add(entry, stretches[base + end - 1]!, 0);
      for (let ship = 0; ship < lying.length; ship++) {
        const { length, berths } = lying[ship]!;
        const x = end - length;
        if (x >= from && (berths[2 * y]! >> x) & 1)
          ledger.add(entry, stretches[base + x]!, 1 << ship);
      }
    }
  }

  /** `fillStretches` backwards, crediting each lying berth with the layouts that use it. */
  private weighStretches(y: number, from: number): void {
    const { ledger, stretches, lying } = this;
    const outside = ledger.subsets;
    const base = this.slot(y, from, 0);
    for (let end = this.side - 1; end > from; end--) {
      const entry = stretches[base + end]!;
      if (!((this.grid.hits[y]! >> (end - 1)) & 1)) {
        ledger.add(stretches[base + end - 1]! + outside, entry + outside, 0);
      }
      for (let ship = 0; ship < lying.length; ship++) {
        const { length, berths, weights } = lying[ship]!;
        const x = end - length;
        if (x < from || !((berths[2 * y]! >> x) & 1)) continue;
        weights[berthAt(x, y, 0)]! += ledger.layoutsWith(entry, stretches[base + x]!, 1 << ship);
        ledger.add(stretches[base + x]! + outside, entry + outside, 1 << ship);
      }
    }
  }

  /** Makes the row's entry for each way in which the upright ships can cut it. */
  private cutRow(y: number, outer: Vessel | undefined, inner: Vessel | undefined): void {
    const { ledger, stretches, rows } = this;
    const { width } = this.grid;
    const [outers, inners] = [crossing(outer, y), crossing(inner, y)];
    rows[this.slot(y, width, width)] = stretches[this.slot(y, 0, width)]!;
    for (let cuts = outers | inners; cuts !== 0; cuts &= cuts - 1) {
      const a = lowestBit(cuts);
      const west = stretches[this.slot(y, 0, a)]!;
      const cut = ledger.product(west, stretches[this.slot(y, a + 1, width)]!);
      rows[this.slot(y, a, width)] = rows[this.slot(y, width, a)] = cut;
      const others = ((outers >> a) & 1 ? inners : 0) | ((inners >> a) & 1 ? outers : 0);
      for (let bits = others & (-2 << a); bits !== 0; bits &= bits - 1) {
        const b = lowestBit(bits);
        const two = ledger.product(west, stretches[this.slot(y, a + 1, b)]!);
        const three = ledger.product(two, stretches[this.slot(y, b + 1, width)]!);
        rows[this.slot(y, a, b)] = rows[this.slot(y, b, a)] = three;
      }
    }
  }

  /** The entry of the rows from `south` up to `end`, all cut at one column. */
  private pile(south: number, end: number, x: number): number {
    let entry = this.ledger.empty;
    for (let y = south; y < end; y++) {
      entry = this.ledger.product(entry, this.rows[this.slot(y, this.grid.width, x)]!);
    }
    return entry;
  }

  private tryUpright(outer: Vessel | undefined, inner: Vessel): number {
    // The rows of an inner berth need no new product while the outer ship is in none of them.
    const alone: number[] = zeros(inner.weights.length);
    eachBerth(inner.berths, (berth) => {
      const y = rowOf(berth);
      if (uprightOf(berth)) alone[berth] = this.pile(y, y + inner.length, columnOf(berth));
    });
    if (!outer) return this.tryInner(inner, alone, 0, 0, 0);
    let layouts = 0;
    eachBerth(outer.berths, (berth) => {
      if (!uprightOf(berth)) return;
      const y = rowOf(berth);
      const ways = this.tryInner(inner, alone, columnOf(berth), y, y + outer.length);
      outer.weights[berth]! += ways;
      layouts += ways;
    });
    return layouts;
  }

  /** Tries each berth of the inner ship, with the outer one in `column` from `south` to `end`. */
  private tryInner(inner: Vessel, alone: number[], column: number, south: number, end: number) {
    const { ledger, rows, times } = this;
    const { width, height } = this.grid;
    const { length, berths, weights } = inner;
    const mark = ledger.mark();
    const rowAt = (y: number) => this.slot(y, y >= south && y < end ? column : width, 0);
    const above = zeros(height + 1);
    above[height] = ledger.empty;
    for (let y = height - 1; y >= length; y--) {
      above[y] = ledger.product(above[y + 1]!, rows[rowAt(y) + width]!);
    }
    let layouts = 0;
    for (let y = 0, below = ledger.empty; y + length <= height; y++) {
      if (y > 0) below = ledger.product(below, rows[rowAt(y - 1) + width]!);
      const shares = y < end && y + length > south;
      let bits = berths[2 * y + 1]! & ~(shares ? 1 << column : 0);
      if (bits === 0) continue;
      const around = ledger.product(below, above[y + length]!);
      const inside = ledger.mark();
      for (; bits !== 0; bits &= bits - 1) {
        const x = lowestBit(bits);
        const berth = berthAt(x, y, 1);
        let entry = shares ? rows[rowAt(y) + x]! : alone[berth]!;
        for (let row = y + 1; shares && row < y + length; row++) {
          entry = ledger.product(entry, rows[rowAt(row) + x]!);
        }
        const ways = ledger.close(around, entry, times);
        weights[berth]! += ways;
        layouts += ways;
      }
      ledger.unwind(inside);
    }
    ledger.unwind(mark);
    return layouts;
  }
}

/** The columns in which an upright ship can cross a row. */
function crossing(vessel: Vessel | undefined, y: number): number {
  if (!vessel) return 0;
  let columns = 0;
  for (let south = Math.max(0, y - vessel.length + 1); south <= y; south++) {
    columns |= vessel.berths[2 * south + 1]!;
  }
  return columns;
}

/** Counts the layouts in which at most `most` ships stand, adding to the vessels' weights. */
function countUpright(grid: Grid, fleet: readonly Vessel[], most: number): number {
  const canGo = (vessel: Vessel, upright: number) =>
    vessel.berths.some((bits, line) => bits !== 0 && (line & 1) === upright);
  let layouts = 0;
  for (let set = 0; set < 1 << fleet.length; set++) {
    if (bitCount(set) > most || fleet.some((ship, i) => !canGo(ship, (set >> i) & 1))) continue;
    // Ships of one squadron are interchangeable: the first ones stand, on behalf of all choices.
    const times = choicesLike(fleet, set);
    if (times === 0) continue;
    const upright = fleet.filter((_, i) => (set >> i) & 1);
    const lying = fleet.filter((_, i) => !((set >> i) & 1));
    const inner = upright.pop();
    layouts += new Split(grid, lying, times).count(upright.pop(), inner);
  }
  return layouts;
}

/** How many sets take as many ships of each squadron, or 0 unless this takes the first ones. */
function choicesLike(fleet: readonly Vessel[], set: number): number {
  let choices = 1;
  for (const [i, ship] of fleet.entries()) {
    if (!((set >> i) & 1)) continue;
    const first = fleet.indexOf(ship);
    if (i > first && !((set >> (i - 1)) & 1)) return 0;
    choices = (choices * (fleet.lastIndexOf(ship) - i + 1)) / (i - first + 1);
  }
  return choices;
}

function turned(berth: number): number {
  return berthAt(rowOf(berth), columnOf(berth), 1 - uprightOf(berth));
}

/** What `countByRows` would cost, in the units of a budget: infinite where it does not apply. */
export function rowsCost(evidence: Evidence): number {
  const ships = shipsAtLarge(evidence);
  if (!evidence.touching || ships > MOST_SHIPS) return Infinity;
  const berths = evidence.squadrons.reduce((sum, s) => sum + s.ships * berthCount(s.berths), 0);
  const { width, height } = evidence;
  const stretches = (width * height * (width + height) * 2 ** ships) / 4;
  return ships < 4 ? stretches : stretches + (berths * berths * (ships - 3)) / 2;
}

/** The exact tally, for evidence with a finite `rowsCost`. */
export function countByRows(evidence: Evidence): Tally {
  const { width, height, hits, squadrons } = evidence;
  const weights = noWeights(evidence);
  const fleetOf = (vessels: Vessel[]) =>
    vessels.flatMap((vessel, i) => new Array<Vessel>(squadrons[i]!.ships).fill(vessel));
  const fleet = fleetOf(
    squadrons.map(({ length, berths }, i) => ({ length, berths, weights: weights[i]! })),
  );
  let layouts = countUpright({ width, height, hits }, fleet, fleet.length >> 1);

  const turnedHits = zeros(width);
  hits.forEach((row, y) => {
    for (let bits = row; bits !== 0; bits &= bits - 1) turnedHits[lowestBit(bits)]! |= 1 << y;
  });
  const turnedVessels = squadrons.map(({ length, berths: upright }) => {
    const berths = zeros(2 * width);
    eachBerth(upright, (berth) => addBerth(berths, turned(berth)));
    return { length, berths, weights: zeros(64 * width) };
  });
  const grid = { width: height, height: width, hits: turnedHits };
  layouts += countUpright(grid, fleetOf(turnedVessels), (fleet.length - 1) >> 1);
  turnedVessels.forEach((vessel, i) => {
    eachBerth(vessel.berths, (berth) => (weights[i]![turned(berth)]! += vessel.weights[berth]!));
  });
  return { layouts, total: layouts, weights, error: 0 };
}
