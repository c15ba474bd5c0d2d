import { colors } from '../../../game/state.js';
import type { Kernel } from '../../../kernel/kernel.js';
import { SHAPE } from '../../board/exits.js';
import * as feature from '../features.js';
import { amounts, contenders, counts, partition, type FloeMap } from '../floe-map.js';
import {
  besideHigh,
  besideLow,
  contents,
  FISH_SHIFT,
  MOST_TILES,
  numberTiles,
  spreadHigh,
  spreadLow,
  tileHigh,
  tileLow,
  TILES_MASK,
  tilesIn,
} from './bitboard.js';
import { bestCatchAt, exitsAt, forgetReach, reachHigh, reachLow, updateReach } from './reach.js';
import { Voronoi } from './voronoi.js';

/** The map whose tiles this folder's static tables describe. Another must refill them first. */
let owner: symbol | undefined;

// Bitboards by seat, with the low word at `2 * seat` and the high word after it.
/** The free tiles beside its penguins, and the shared tiles within one slide of them. */
const beside = new Int32Array(2 * colors.length);
const inReach = new Int32Array(2 * colors.length);
const bySteps = new Voronoi();
const bySlide = new Voronoi();

/** Each shared floe's tiles, contents, and a byte for each seat's roaming penguins. */
const floeLow = new Int32Array(MOST_TILES);
const floeHigh = new Int32Array(MOST_TILES);
const floeContents = new Int32Array(MOST_TILES);
const floeCrowd = new Int32Array(MOST_TILES);

/** The floe map of a position with at most 60 free tiles in play. */
export class SmallMap implements FloeMap {
  private readonly kernel: Kernel;
  private readonly cells: readonly number[];
  private readonly id = Symbol();
  private freeLow = 0;
  private freeHigh = 0;
  private sharedLow = 0;
  private sharedHigh = 0;
  private floes = 0;
  // How many free neighbours each tile has, in binary: a bitboard for each digit.
  private onesLow = 0;
  private onesHigh = 0;
  private twosLow = 0;
  private twosHigh = 0;
  private foursLow = 0;
  private foursHigh = 0;

  constructor(kernel: Kernel, cells: readonly number[]) {
    this.kernel = kernel;
    this.cells = cells;
    for (const cell of cells) this.flip(cell);
  }

  flip(cell: number): void {
    if (owner !== this.id) this.takeTables();
    const wasFree = (this.freeLow & tileLow[cell]!) | (this.freeHigh & tileHigh[cell]!);
    this.freeLow ^= tileLow[cell]!;
    this.freeHigh ^= tileHigh[cell]!;
    // Adding 1 carries from a digit that was set, and subtracting borrows from one that was clear.
    const borrows = -anyOf(wasFree);
    const carryLow = (this.onesLow ^ borrows) & besideLow[cell]!;
    const carryHigh = (this.onesHigh ^ borrows) & besideHigh[cell]!;
    this.foursLow ^= (this.twosLow ^ borrows) & carryLow;
    this.foursHigh ^= (this.twosHigh ^ borrows) & carryHigh;
    this.twosLow ^= carryLow;
    this.twosHigh ^= carryHigh;
    this.onesLow ^= besideLow[cell]!;
    this.onesHigh ^= besideHigh[cell]!;
  }

  isShared(cell: number): boolean {
    return ((tileLow[cell]! & this.sharedLow) | (tileHigh[cell]! & this.sharedHigh)) !== 0;
  }

  partition(isPlacing: boolean): void {
    if (owner !== this.id) this.takeTables();
    const { freeLow, freeHigh } = this;
    const { seats, first, end, penguins } = this.kernel;
    let seedsLow = isPlacing ? freeLow : 0;
    let seedsHigh = isPlacing ? freeHigh : 0;
    for (let seat = 0; seat < seats; seat++) {
      let low = 0;
      let high = 0;
      for (let penguin = first[seat]!, last = end[seat]!; penguin < last; penguin++) {
        low |= besideLow[penguins[penguin]!]!;
        high |= besideHigh[penguins[penguin]!]!;
      }
      seedsLow |= beside[2 * seat] = low & freeLow;
      seedsHigh |= beside[2 * seat + 1] = high & freeHigh;
      partition.ownKeys[2 * seat] = partition.ownKeys[2 * seat + 1] = 0;
    }

    this.floes = this.sharedLow = this.sharedHigh = 0;
    partition.sharedTiles = partition.sharedFish = 0;
    partition.work = 1;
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
      this.addFloe(low, high, isPlacing ? 0 : seats);
    }
    for (let seat = 0; seat < seats; seat++) this.sortPenguins(seat);
  }

  measure(): void {
    const { seats } = this.kernel;
    for (let word = 0; word < 2 * seats; word += 2) {
      bySteps.fronts[word] = beside[word]! & this.sharedLow;
      bySteps.fronts[word + 1] = beside[word + 1]! & this.sharedHigh;
      inReach[word] = inReach[word + 1] = bySlide.fronts[word] = bySlide.fronts[word + 1] = 0;
    }
    for (let contender = 0; contender < contenders.size; contender++) this.locate(contender);
    bySteps.divide(seats, this.sharedLow, this.sharedHigh);
    bySlide.divide(seats, this.sharedLow, this.sharedHigh);
    for (let seat = 0; seat < seats; seat++) this.measureSeat(seat);
    for (let contender = 0; contender < contenders.size; contender++)
      this.measurePenguin(contender);
  }

  private takeTables(): void {
    owner = this.id;
    numberTiles(this.kernel, this.cells);
    forgetReach(this.kernel);
  }

  private addFloe(low: number, high: number, seats: number): void {
    let seatsBeside = 0;
    let last = 0;
    for (let seat = 0; seat < seats; seat++) {
      if (((beside[2 * seat]! & low) | (beside[2 * seat + 1]! & high)) === 0) continue;
      seatsBeside++;
      last = seat;
    }
    if (seatsBeside === 1) {
      partition.ownKeys[2 * last]! |= low;
      partition.ownKeys[2 * last + 1]! |= high;
      return;
    }
    const inside = contents(low, high);
    floeLow[this.floes] = low;
    floeHigh[this.floes] = high;
    floeContents[this.floes] = inside;
    floeCrowd[this.floes++] = 0;
    this.sharedLow |= low;
    this.sharedHigh |= high;
    partition.sharedTiles += inside & TILES_MASK;
    partition.sharedFish += inside >> FISH_SHIFT;
  }

  private sortPenguins(seat: number): void {
    const { first, end, penguins } = this.kernel;
    const ownLow = partition.ownKeys[2 * seat]!;
    const ownHigh = partition.ownKeys[2 * seat + 1]!;
    let owners = 0;
    let active = 0;
    for (let penguin = end[seat]! - 1; penguin >= first[seat]!; penguin--) {
      const low = besideLow[penguins[penguin]!]!;
      const high = besideHigh[penguins[penguin]!]!;
      owners = (owners << 1) | anyOf((low & ownLow) | (high & ownHigh));
      active = (active << 1) | anyOf((low & this.sharedLow) | (high & this.sharedHigh));
    }
    partition.owners[seat] = owners;
    partition.active[seat] = active;
    partition.ownTiles[seat] = owners === 0 ? 0 : tilesIn(ownLow, ownHigh);
  }

  /** Adds a contender to its floes' crowds, and its reach to its seat's. */
  private locate(contender: number): void {
    const seat = contenders.seat[contender]!;
    const cell = contenders.cell[contender]!;
    const roams = contenders.roams[contender]!;
    updateReach(this.kernel, cell, this.freeLow, this.freeHigh);
    for (let floe = 0; floe < this.floes; floe++) {
      floeCrowd[floe]! += (1 << (8 * seat)) & touches(cell, floe) & roams;
    }
    const low = reachLow[cell]! & this.sharedLow;
    const high = reachHigh[cell]! & this.sharedHigh;
    inReach[2 * seat]! |= low;
    inReach[2 * seat + 1]! |= high;
    bySlide.fronts[2 * seat]! |= low & roams;
    bySlide.fronts[2 * seat + 1]! |= high & roams;
  }

  private measureSeat(seat: number): void {
    const { seats } = this.kernel;
    const at = seat * feature.AMOUNTS;
    measureTerritory(bySteps, seat, feature.BY_STEPS);
    measureTerritory(bySlide, seat, feature.BY_SLIDE);
    const low = bySteps.nearest[2 * seat]! & ~bySteps.tiedLow;
    const high = bySteps.nearest[2 * seat + 1]! & ~bySteps.tiedHigh;
    const narrowLow = low & ~this.foursLow;
    const narrowHigh = high & ~this.foursHigh;
    amounts[at + feature.SAFE] = fishIn(
      low & ~ofRivals(inReach, seats, seat, 0),
      high & ~ofRivals(inReach, seats, seat, 1),
    );
    amounts[at + feature.DEAD_ENDS] = fishIn(
      narrowLow & ~this.twosLow,
      narrowHigh & ~this.twosHigh,
    );
    amounts[at + feature.CORRIDORS] = fishIn(
      narrowLow & ~(this.twosLow & this.onesLow),
      narrowHigh & ~(this.twosHigh & this.onesHigh),
    );
    amounts[at + feature.IN_REACH] = fishIn(inReach[2 * seat]!, inReach[2 * seat + 1]!);
  }

  private measurePenguin(contender: number): void {
    const { sharedLow, sharedHigh } = this;
    const { seats } = this.kernel;
    const seat = contenders.seat[contender]!;
    const cell = contenders.cell[contender]!;
    let largest = 0;
    let crowd = 0;
    for (let floe = 0; floe < this.floes; floe++) {
      const inside = floeContents[floe]! & touches(cell, floe);
      if (inside < largest || (inside === largest && floeCrowd[floe]! < crowd)) continue;
      largest = inside;
      crowd = floeCrowd[floe]!;
    }
    contenders.floeTiles[contender] = largest & TILES_MASK;
    contenders.floeFish[contender] = largest >> FISH_SHIFT;
    contenders.floeCrowd[contender] = crowd;

    const exitsLow = besideLow[cell]! & sharedLow;
    const exitsHigh = besideHigh[cell]! & sharedHigh;
    const movesLow = reachLow[cell]! & sharedLow;
    const movesHigh = reachHigh[cell]! & sharedHigh;
    const roomLow = spreadLow(exitsLow, exitsHigh) & sharedLow;
    const roomHigh = spreadHigh(exitsLow, exitsHigh) & sharedHigh;
    const nearerLow = bySteps.nearest[2 * seat]! & ~bySteps.tiedLow;
    const nearerHigh = bySteps.nearest[2 * seat + 1]! & ~bySteps.tiedHigh;
    const theirLow = ofRivals(inReach, seats, seat, 0);
    const theirHigh = ofRivals(inReach, seats, seat, 1);
    const moves = contents(movesLow, movesHigh);
    const ownRoom = contents(roomLow & nearerLow, roomHigh & nearerHigh);

    const at = contender * feature.COUNTS;
    counts[at + feature.SHAPE] = SHAPE[exitsAt[cell]!]!;
    counts[at + feature.THREATS] = tilesIn(exitsLow & theirLow, exitsHigh & theirHigh);
    counts[at + feature.OPEN_EXITS] = tilesIn(
      exitsLow & (this.twosLow | this.foursLow),
      exitsHigh & (this.twosHigh | this.foursHigh),
    );
    counts[at + feature.MOVES] = moves & TILES_MASK;
    counts[at + feature.RAIDS] = tilesIn(movesLow & ~nearerLow, movesHigh & ~nearerHigh);
    counts[at + feature.BLOCKS] = tilesIn(
      movesLow & ofRivals(beside, seats, seat, 0),
      movesHigh & ofRivals(beside, seats, seat, 1),
    );
    counts[at + feature.OPEN_MOVES] = tilesIn(
      movesLow & (this.foursLow | (this.twosLow & this.onesLow)),
      movesHigh & (this.foursHigh | (this.twosHigh & this.onesHigh)),
    );
    counts[at + feature.ROOM] = tilesIn(roomLow, roomHigh);
    counts[at + feature.OWN_ROOM] = ownRoom & TILES_MASK;
    counts[at + feature.THREATENED_ROOM] = tilesIn(roomLow & theirLow, roomHigh & theirHigh);

    if (contenders.roams[contender] === 0) return;
    const sums = seat * feature.AMOUNTS;
    amounts[sums + feature.FISH_BESIDE]! += fishIn(exitsLow, exitsHigh);
    amounts[sums + feature.FISH_IN_REACH]! += moves >> FISH_SHIFT;
    amounts[sums + feature.FISH_IN_ROOM]! += ownRoom >> FISH_SHIFT;
    amounts[sums + feature.CATCHES]! += bestCatchAt[cell]!;
    amounts[sums + feature.BEST_CATCH] = Math.max(
      amounts[sums + feature.BEST_CATCH]!,
      bestCatchAt[cell]!,
    );
  }
}

function measureTerritory(voronoi: Voronoi, seat: number, division: feature.Division): void {
  const at = seat * feature.AMOUNTS;
  const low = voronoi.nearest[2 * seat]!;
  const high = voronoi.nearest[2 * seat + 1]!;
  const nearer = contents(low & ~voronoi.tiedLow, high & ~voronoi.tiedHigh);
  amounts[at + division.ahead] = nearer >> FISH_SHIFT;
  amounts[at + division.wellAhead] = fishIn(low & ~voronoi.closeLow, high & ~voronoi.closeHigh);
  amounts[at + division.tied] = fishIn(low & voronoi.tiedLow, high & voronoi.tiedHigh);
  amounts[at + division.tiles] = nearer & TILES_MASK;
}

/** One word of the union of all other seats' bitboards. */
function ofRivals(sets: Int32Array, seats: number, seat: number, word: number): number {
  if (seats === 2) return sets[2 * (1 - seat) + word]!;
  let union = 0;
  for (let other = 0; other < seats; other++) if (other !== seat) union |= sets[2 * other + word]!;
  return union;
}

/** All bits set if a cell is beside a shared floe, and otherwise 0. */
const touches = (cell: number, floe: number) =>
  (0 - ((besideLow[cell]! & floeLow[floe]!) | (besideHigh[cell]! & floeHigh[floe]!))) >> 31;

/** 1 if a word of a bitboard has any tile, and otherwise 0. */
const anyOf = (word: number) => (0 - word) >>> 31;

const fishIn = (low: number, high: number) => contents(low, high) >> FISH_SHIFT;
