import { colors } from '../../game/state.js';
import type { Kernel } from '../../kernel/kernel.js';
import { lowestBit } from '../board/exits.js';
import { Territory } from '../board/floes.js';
import { CELLS } from '../board/move-code.js';
import { finalMargin, FISH, leadOf } from '../board/score.js';
import { SCORE_BITS, SCORE_TILES, type FloeSolver } from '../endgame/floe-solver.js';
import { MOST_TILES } from './small/bitboard.js';
import { SmallMap } from './small/map.js';
import * as feature from './features.js';
import { amounts, contenders, counts, partition, type FloeMap } from './floe-map.js';
import { LargeMap } from './large/map.js';
import { linearStart, Network, sizeOf, stakeOf, weighVastTerritory } from './network.js';
import { OwnFloes } from './own-floes.js';
import { forMore, forTwo } from './weights.js';

/** Enough to solve most floes that a search meets. */
const LEAF_EFFORT = 48;

/** A guard is expected to stay with over this many tiles' fish, if they are 1/16 of the shared. */
const STAYING_TILES = 1.5;

/** Numbers on a scale that is fine for small ones and coarse for large ones. */
const GRADE = Uint8Array.from({ length: CELLS }, (_, number) =>
  number < 8 ? number : 8 + 3 * Math.log2(number / 8) + 1e-9,
);

const TERRITORY_PARTS = 14;

/** The places in the order of play are numbered on: 0 and 1 if two share, 2 to 4 if three do… */
const FIRST_TURN = Uint8Array.of(0, 0, 0, 2, 5);
const TURNS = 9;
const turns = new Int32Array(colors.length);

const networks: Network[] = [];

function fittedNetwork(seats: number): Network {
  return (networks[Number(seats > 2)] ??= new Network(seats > 2 ? forMore : forTwo));
}

/**
 * Says how a position is likely to end. A seat is expected to end with the fish that it has, its
 * score from the floes that it has alone, and its share of the others. A penguin beside both kinds
 * is a guard: it cannot go on to a shared floe without leaving its own.
 */
export class Evaluator {
  /** Each seat's likely final fish, in units of `FISH`. */
  readonly estimates: Int32Array;
  /** For each seat, as bits from its first penguin: those beside no shared floe. */
  readonly idle: Int32Array;
  /** The tiles and the fish of the shared floes. */
  sharedTiles = 0;
  sharedFish = 0;
  /** No line of play has more moves than this. */
  movesLeft = 0;
  /** Whether no floe is shared any more, and whether the estimates are then proven. */
  isDecided = false;
  isExact = false;
  /** The solver's effort for each floe that is cut off. */
  effort = LEAF_EFFORT;
  readonly map: FloeMap;

  private readonly kernel: Kernel;
  private readonly solver: FloeSolver;
  private readonly network: Network;
  private readonly own: OwnFloes;
  private readonly ownScores: Int32Array;

  constructor(solver: FloeSolver, network = fittedNetwork(solver.kernel.seats), map?: FloeMap) {
    const { kernel } = solver;
    this.kernel = kernel;
    this.solver = solver;
    this.network = network;
    this.map = map ?? mapOf(kernel);
    this.own = new OwnFloes(solver, this.map);
    this.estimates = new Int32Array(kernel.seats);
    this.idle = new Int32Array(kernel.seats);
    this.ownScores = new Int32Array(kernel.seats);
  }

  /** Fills in the fields above for the kernel's position, in which `turn` is to act. */
  evaluate(turn: number, isPlacing: boolean): void {
    const { kernel, own } = this;
    this.map.partition(isPlacing);
    this.sharedTiles = this.movesLeft = partition.sharedTiles;
    this.sharedFish = partition.sharedFish;
    this.isDecided = this.sharedTiles === 0;
    own.isExact = true;
    contenders.size = 0;
    for (let index = 0; index < kernel.seats * feature.AMOUNTS; index++) amounts[index] = 0;
    for (let seat = 0; seat < kernel.seats; seat++) this.countSafeFish(seat);
    this.isExact = this.isDecided && own.isExact;
    if (this.isDecided) this.breakTies();
    else this.addShares(turn, isPlacing);
    this.solver.budget.spend(partition.work);
  }

  /** A seat's lead over its best rival, by the last evaluation. */
  lead(me: number): number {
    const lead = leadOf(this.estimates, me);
    return this.isDecided ? finalMargin(lead) : lead;
  }

  /** From 1 before the first placement down to 0 after the last; then a measure of what is left. */
  phase(isPlacing: boolean): number {
    if (!isPlacing) return sizeOf(this.sharedTiles) * sizeOf(this.sharedTiles);
    let unplaced = 0;
    for (let seat = 0; seat < this.kernel.seats; seat++) unplaced += this.unplaced(seat);
    return unplaced / this.kernel.penguins.length;
  }

  /** Starts a seat's estimate with what no rival can take, and lists its contenders. */
  private countSafeFish(seat: number): void {
    const { kernel, own, effort, sharedFish, sharedTiles } = this;
    const owners = partition.owners[seat]!;
    const score = own.scoreOf(seat, owners, effort);
    const fish = score >> SCORE_BITS;
    this.movesLeft += partition.ownTiles[seat]!;
    this.ownScores[seat] = score;
    this.idle[seat] = ~partition.active[seat]!;
    this.estimates[seat] = (kernel.finalScore(seat) + fish) * FISH;

    for (let active = partition.active[seat]!; active !== 0; active &= active - 1) {
      const bit = active & -active;
      const cell = kernel.penguins[kernel.first[seat]! + lowestBit(bit)]!;
      const contender = contenders.size++;
      let guard = 0;
      let roams = -1;
      if (owners & bit) {
        const guarded = Math.max(0, fish - (own.scoreOf(seat, owners ^ bit, effort) >> SCORE_BITS));
        const tiles = (guarded * sharedTiles) / sharedFish;
        guard = 1 + GRADE[Math.min(Math.round(tiles), CELLS - 1)]!;
        if (tiles > STAYING_TILES && guarded >= sharedFish >> 4) roams = 0;
        amounts[seat * feature.AMOUNTS + feature.GUARDED]! += guarded & roams;
      } else if (!kernel.rules.scoreLastTiles) {
        // The penguin will take the tile that it is on, and end on a poor one.
        const gain = kernel.fish[cell]! - this.solver.leastFish;
        amounts[seat * feature.AMOUNTS + feature.UNDERFOOT]! += gain;
      }
      contenders.seat[contender] = seat;
      contenders.cell[contender] = cell;
      contenders.roams[contender] = roams;
      counts[contender * feature.COUNTS + feature.GUARD] = guard;
    }
  }

  private addShares(turn: number, isPlacing: boolean): void {
    const { kernel, network, estimates, sharedTiles, sharedFish } = this;
    this.map.measure();
    let sharing = 0;
    for (let seat = 0; seat < kernel.seats; seat++) {
      if (isPlacing || partition.active[seat] !== 0) sharing++;
    }
    const phase = this.phase(isPlacing);
    const stake = stakeOf(sharedTiles, sharedFish);
    // The seats that share a floe, in the order of play.
    for (let seat = turn, wait = 0; wait < sharing; seat = kernel.seatAfter(seat)) {
      if (!isPlacing && partition.active[seat] === 0) continue;
      const at = seat * feature.AMOUNTS;
      const unplaced = isPlacing ? this.unplaced(seat) : 0;
      amounts[at + feature.EQUAL_SHARE] = sharedFish / sharing + 0.5;
      amounts[at + feature.STAKE] = stake + 0.5;
      amounts[at + feature.UNPLACED] = stake * unplaced + 0.5;
      estimates[seat]! += network.weighAmounts(seat, linearStart(isPlacing, wait === 0), phase);
      // Territory says little while a penguin can still be put anywhere.
      if (!isPlacing) estimates[seat]! += weighVastTerritory(seat);
      turns[seat] = Math.min(unplaced, 2) * TURNS + FIRST_TURN[sharing]! + wait++;
    }
    for (let contender = 0; contender < contenders.size; contender++) {
      this.completeCounts(contender);
      estimates[contenders.seat[contender]!]! += network.weighContender(contender);
    }
  }

  /** Fills in the counts that follow from what the map has measured. */
  private completeCounts(contender: number): void {
    const seat = contenders.seat[contender]!;
    const at = contender * feature.COUNTS;
    const crowd = contenders.floeCrowd[contender]!;
    const mine = (crowd >> (8 * seat)) & 0xff;
    const others = (Math.imul(crowd, 0x01010101) >> 24) - mine;
    // More rivals have up to six penguins between them, which must fit in as many classes as four.
    const theirs = this.kernel.seats > 2 ? ((2 * others + 2) / 3) | 0 : others;
    const nearer = amounts[seat * feature.AMOUNTS + feature.NEARER_TILES]!;
    counts[at + feature.FLOE] = GRADE[contenders.floeTiles[contender]!]!;
    counts[at + feature.CROWD] = 5 * Math.min(mine, 4) + Math.min(theirs, 4);
    counts[at + feature.TERRITORY] = (TERRITORY_PARTS * nearer) / this.sharedTiles;
    counts[at + feature.TURN] = turns[seat]!;
  }

  private unplaced(seat: number): number {
    const { first, end, penguins } = this.kernel;
    return (seat + 1 < first.length ? first[seat + 1]! : penguins.length) - end[seat]!;
  }

  /** Adds a unit to a final score for each rival with as many fish that it beats on tiles. */
  private breakTies(): void {
    const { kernel, estimates } = this;
    for (let seat = 1; seat < kernel.seats; seat++) {
      for (let other = 0; other < seat; other++) {
        if (Math.abs(estimates[seat]! - estimates[other]!) > FISH / 2) continue;
        const margin = this.meritOf(seat) - this.meritOf(other);
        if (margin !== 0) estimates[margin > 0 ? seat : other]!++;
      }
    }
  }

  private meritOf(seat: number): number {
    const score = this.ownScores[seat]!;
    return this.kernel.merit(seat, score >> SCORE_BITS, score & SCORE_TILES);
  }
}

/** The free tiles that are still in play, in reading order. */
export function tilesInPlay(kernel: Kernel): number[] {
  const isPlacing = kernel.nextPlacer(0) >= 0;
  const nearest = isPlacing ? undefined : new Territory(kernel).measure().nearest;
  const cells: number[] = [];
  for (let cell = 0; cell < kernel.grid.size; cell++) {
    if (nearest ? nearest[cell] !== 0 : kernel.isFree(cell)) cells.push(cell);
  }
  return cells;
}

/** Both maps give the same features. The small one is faster, where the tiles fit in it. */
function mapOf(kernel: Kernel): FloeMap {
  const cells = tilesInPlay(kernel);
  return cells.length <= MOST_TILES ? new SmallMap(kernel, cells) : new LargeMap(kernel, cells);
}
