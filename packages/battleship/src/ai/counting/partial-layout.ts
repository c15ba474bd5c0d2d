/*
 * What the searches share. The hits and the remaining placements are numbered as the bits of one
 * long set, each group from a word of its own. A placement's number is called a choice.
 *
 *   | hits | choices of group 0 | choices of group 1 | …
 *
 * Putting a ship down clears the bits of all that it clashes with: the hits that it covers, and
 * the choices that it closes. A box clashes with the ship unless it lies wholly to one side, so
 * those bits are the intersection of four sets that are prepared for each column and row.
 *
 * In the innermost loops, `| 0` spares the compiler a check for overflow.
 */
import { Meter, type Budget } from './budget.js';
import { shipsAtLarge, type Constraints } from './constraints.js';
import { noWeights } from './layout-counts.js';
import {
  bitCount,
  cellsAmong,
  columnOf,
  eachCell,
  lowestBit,
  placementAt,
  placementCount,
  rowOf,
  uprightOf,
} from './placement.js';

/** A choice that lies over a hit, and how many hits it covers in all. */
export interface Cover {
  readonly choice: number;
  readonly group: number;
  readonly hits: number;
}

const [WEST, EAST, SOUTH, NORTH] = [0, 1, 2, 3];

/** The work of putting a ship down, beside a unit for every so many words of the set. */
const STEP_WORK = 14;
const WORDS_PER_WORK = 2;

/** A layout in the making: ships are put down one by one, and taken up in reverse order. */
export class PartialLayout {
  meter: Meter;
  /** For each group and placement, the weight that it has been credited with. */
  readonly weights: Float64Array[];
  /** For each group, how many placements it has, and how many ships that are not placed. */
  readonly room: number[];
  readonly left: number[];
  /** For each group its first word, and then the number of words. */
  readonly firstWord: number[];
  /** How many ships are placed, and their choices. */
  depth = 0;
  readonly placed: Int32Array;
  private readonly constraints: Constraints;
  readonly words: number;
  private readonly credits: Float64Array;
  /** For each word its group. For each bit its index in `credits`, and its box, a byte to a side. */
  private readonly groupOf: Int32Array;
  private readonly slots: Int32Array;
  private readonly boxes: Int32Array;
  /** A set for each end of a ship and each column or row: the bits that it meets from there. */
  private readonly meets: Int32Array;
  /** The size of one end's part of `meets`. */
  private readonly end: number;
  /** The open bits at each depth, and a set to spare. */
  readonly stack: Int32Array;
  private survivors: Int32Array | undefined;
  private readonly covers: (readonly Cover[] | undefined)[] = [];

  constructor(constraints: Constraints, budget: Budget) {
    const { width, height, groups, hits } = constraints;
    this.constraints = constraints;
    this.meter = new Meter(budget);
    this.weights = noWeights(constraints);
    this.credits = new Float64Array(this.weights[0]?.buffer ?? new ArrayBuffer(0));
    this.room = groups.map(({ placements }) => placementCount(placements));
    this.left = groups.map(({ ships }) => ships);
    let words = 0;
    this.firstWord = [placementCount(hits), ...this.room].map(
      (bits) => (words += (bits + 31) >> 5),
    );
    this.words = words;

    // Short typed arrays are slow to make, so these are cut from one.
    const ships = shipsAtLarge(constraints);
    this.end = Math.max(width, height) * words;
    const memory = new Int32Array(ships + words * (67 + ships) + 4 * this.end);
    let used = 0;
    const take = (length: number) => memory.subarray(used, (used += length));
    this.placed = take(ships);
    this.groupOf = take(words);
    this.slots = take(32 * words);
    this.boxes = take(32 * words);
    this.meets = take(4 * this.end);
    this.stack = take((ships + 2) * words);
    this.numberBits();
  }

  private numberBits(): void {
    const { words, meets, end } = this;
    const { groups, hits, height } = this.constraints;
    let bit = 0;
    eachCell(hits, (x, y) => {
      this.addBit(bit++, placementAt(x, y, 0), 1);
    });
    for (let group = 0; group < groups.length; group++) {
      const { placements, length } = groups[group]!;
      this.groupOf.fill(group, this.firstWord[group]);
      bit = 32 * this.firstWord[group]!;
      for (let line = 0; line < placements.length; line++) {
        for (let bits = placements[line]!; bits !== 0; bits &= bits - 1) {
          const placement = (line << 5) | lowestBit(bits);
          this.slots[bit] = group * placementAt(0, height, 0) + placement;
          this.addBit(bit++, placement, length);
        }
      }
    }
    // What an east end meets, it also meets from farther east, and so on.
    for (let i = words; i < end; i++) {
      meets[EAST * end + i]! |= meets[EAST * end + i - words]!;
      meets[NORTH * end + i]! |= meets[NORTH * end + i - words]!;
      const back = end - 1 - i;
      meets[WEST * end + back]! |= meets[WEST * end + back + words]!;
      meets[SOUTH * end + back]! |= meets[SOUTH * end + back + words]!;
    }
  }

  private addBit(bit: number, placement: number, length: number): void {
    const { words, meets, end } = this;
    const { width, height, touching } = this.constraints;
    const gap = touching ? 0 : 1;
    const west = columnOf(placement);
    const south = rowOf(placement);
    const north = south + uprightOf(placement) * (length - 1);
    const east = west + length - 1 - (north - south);
    const word = bit >> 5;
    const mask = 1 << bit;
    this.boxes[bit] = west | (east << 8) | (south << 16) | (north << 24);
    this.stack[word]! |= mask;
    meets[EAST * end + Math.max(0, west - gap) * words + word]! |= mask;
    meets[WEST * end + Math.min(width - 1, east + gap) * words + word]! |= mask;
    meets[NORTH * end + Math.max(0, south - gap) * words + word]! |= mask;
    meets[SOUTH * end + Math.min(height - 1, north + gap) * words + word]! |= mask;
  }

  /** Writes to `to` the bits of the set at `source` that clear a bit's box, from the word `from` on. */
  private narrow(bit: number, source: number, to: number, from: number): void {
    const { words, stack, meets, end } = this;
    const box = this.boxes[bit]!;
    const west = WEST * end + (box & 255) * words;
    const east = EAST * end + ((box >> 8) & 255) * words;
    const south = SOUTH * end + ((box >> 16) & 255) * words;
    const north = NORTH * end + (box >> 24) * words;
    for (let i = from; i < words; i++) {
      const met =
        meets[(west + i) | 0]! &
        meets[(east + i) | 0]! &
        meets[(south + i) | 0]! &
        meets[(north + i) | 0]!;
      stack[(to + i) | 0] = stack[(source + i) | 0]! & ~met;
    }
  }

  /** Works out once what each choice leaves open. That pays for few words and many placings. */
  tabulate(): void {
    const { words, stack } = this;
    const spare = (this.depth + 1) * words;
    this.survivors = new Int32Array(32 * words * words);
    for (let bit = 0; bit < 32 * words; bit++) {
      this.narrow(bit, 0, spare, 0);
      for (let i = 0; i < words; i++) this.survivors[bit * words + i] = stack[spare + i]!;
    }
  }

  /** Puts a ship down. A caller that will read no word before `from` saves their upkeep. */
  place(choice: number, from = 0): void {
    const { words, stack, survivors } = this;
    const top = this.depth * words;
    if (survivors) {
      const row = choice * words;
      for (let i = from; i < words; i++) {
        stack[(top + words + i) | 0] = stack[(top + i) | 0]! & survivors[(row + i) | 0]!;
      }
    } else {
      this.narrow(choice, top, top + words, from);
    }
    this.placed[this.depth++] = choice;
    this.left[this.groupOf[choice >> 5]!]!--;
    this.meter.work += STEP_WORK + (((words - from) / WORDS_PER_WORK) | 0);
  }

  /** Takes up every ship. */
  clear(): void {
    const { groups } = this.constraints;
    for (let group = 0; group < groups.length; group++) this.left[group] = groups[group]!.ships;
    this.depth = 0;
  }

  /** Takes up the last ship. */
  lift(): void {
    this.left[this.groupOf[this.placed[--this.depth]! >> 5]!]!++;
  }

  /** Adds to a choice's weight. */
  credit(choice: number, weight: number): void {
    this.credits[this.slots[choice]!]! += weight;
  }

  /** One word of the choices that clash with no placed ship, or with none of the first `depth`. */
  open(word: number, depth = this.depth): number {
    return this.stack[depth * this.words + word]!;
  }

  /** How many of a group's choices are open. */
  openCount(group: number): number {
    const end = this.firstWord[group + 1]!;
    let count = 0;
    for (let word = this.firstWord[group]!; word < end; word++) count += bitCount(this.open(word));
    return count;
  }

  /** Whether a ship is left for a cover, and would clash with none. */
  allows({ choice, group }: Cover): boolean {
    return this.left[group]! > 0 && ((this.open(choice >> 5) >> choice) & 1) === 1;
  }

  /**
   * The covers of the first bare hit, allowed or not, with those first that explain most hits.
   * It is `undefined` if every hit is covered.
   */
  nextCovers(): readonly Cover[] | undefined {
    for (let word = 0; word < this.firstWord[0]!; word++) {
      const bare = this.open(word);
      if (bare === 0) continue;
      const hit = (word << 5) | lowestBit(bare);
      const covers = (this.covers[hit] ??= this.coversOf(hit));
      this.meter.work += 2 * covers.length;
      return covers;
    }
    return undefined;
  }

  private coversOf(hit: number): Cover[] {
    const { words, stack } = this;
    const { groups, hits, height } = this.constraints;
    const spare = (this.depth + 1) * words;
    this.narrow(hit, 0, spare, 0);
    const covers: Cover[] = [];
    for (let word = this.firstWord[0]!; word < words; word++) {
      const group = this.groupOf[word]!;
      // The constraints leave no placement beside a hit where that clashes: these are all over it.
      for (let bits = stack[word]! & ~stack[spare + word]!; bits !== 0; bits &= bits - 1) {
        const choice = (word << 5) | lowestBit(bits);
        const placement = this.slots[choice]! % placementAt(0, height, 0);
        covers.push({ choice, group, hits: cellsAmong(hits, placement, groups[group]!.length) });
      }
    }
    return covers.sort((a, b) => b.hits - a.hits);
  }
}
