import type { Kernel } from '../../kernel/kernel.js';
import type { Budget } from '../budget.js';
import { addPenguin, NO_GUARD, clearPenguins, addShares, weights } from './shared-floes.js';
import { SCORE_BITS, SCORE_TILES, lowestBit, type FloeSolver } from '../endgame/floe-solver.js';
import { finalLead, FISH, leadOf, type Evaluator } from './evaluator.js';
import { OwnFloes } from './own-floes.js';
import { forgetReach, updateReach } from './reach.js';
import { ownFloes, shared, partition } from './floe-partition.js';
import {
  besideHigh,
  besideLow,
  MOST_TILES,
  numberTiles,
  contents,
  TILES_MASK,
  tileHigh,
  tileLow,
} from './bitboard.js';

/** Enough to solve most floes that a search meets. */
const LEAF_EFFORT = 48;

/** The evaluator whose tiles and weights are in this folder's static tables. */
let owner: symbol | undefined;

/**
 * Evaluates positions with at most 60 free tiles. A seat is expected to end with the fish that it
 * has, its score from the floes that it has alone, and its share of the others. A penguin beside
 * both kinds is a guard: it cannot go on to a shared floe without leaving its own.
 */
export class BitboardEvaluator implements Evaluator {
  readonly estimates: Int32Array;
  readonly idle: Int32Array;
  movesLeft = 0;
  isDecided = false;
  isExact = false;
  effort = LEAF_EFFORT;

  private readonly kernel: Kernel;
  private readonly budget: Budget;
  private readonly own: OwnFloes;
  private readonly cells: readonly number[];
  private readonly ownFish: Int32Array;
  private readonly ownTiles: Int32Array;
  private readonly weights: Int32Array;
  private readonly id = Symbol();
  private freeLow = 0;
  private freeHigh = 0;

  constructor(solver: FloeSolver, cells: readonly number[], ownWeights: Int32Array) {
    const { kernel, budget } = solver;
    this.kernel = kernel;
    this.budget = budget;
    this.own = new OwnFloes(solver);
    this.cells = cells;
    this.weights = ownWeights;
    this.estimates = new Int32Array(kernel.seats);
    this.idle = new Int32Array(kernel.seats);
    this.ownFish = new Int32Array(kernel.seats);
    this.ownTiles = new Int32Array(kernel.seats);
    for (const cell of cells) this.flip(cell);
  }

  flip(cell: number): void {
    if (owner !== this.id) this.takeTables();
    this.freeLow ^= tileLow[cell]!;
    this.freeHigh ^= tileHigh[cell]!;
  }

  evaluate(me: number, turn: number, isPlacing: boolean): number {
    const { kernel, own } = this;
    this.budget.spend(1);
    if (owner !== this.id) this.takeTables();
    partition(kernel, this.freeLow, this.freeHigh, isPlacing);
    const sharedTiles = contents(shared.low, shared.high) & TILES_MASK;
    this.movesLeft = sharedTiles;
    own.isExact = true;
    clearPenguins(kernel.seats);
    for (let seat = 0; seat < kernel.seats; seat++) this.evaluateSeat(seat);
    this.isDecided = sharedTiles === 0;
    this.isExact = this.isDecided && own.isExact;
    if (this.isDecided) return finalLead(kernel, me, this.ownFish, this.ownTiles);
    addShares(this.estimates, turn, isPlacing, isPlacing ? this.placingStage() : sharedTiles);
    return leadOf(this.estimates, me);
  }

  private takeTables(): void {
    owner = this.id;
    numberTiles(this.kernel, this.cells);
    forgetReach(this.kernel);
    weights.set(this.weights);
  }

  /** Starts a seat's estimate with what is safe, and adds its penguins beside shared floes. */
  private evaluateSeat(seat: number): void {
    const { kernel, own, effort } = this;
    const { penguins } = kernel;
    const first = kernel.first[seat]!;
    const ownLow = ownFloes[2 * seat]!;
    const ownHigh = ownFloes[2 * seat + 1]!;
    let owners = 0;
    let active = 0;
    for (let penguin = first, end = kernel.end[seat]!; penguin < end; penguin++) {
      const low = besideLow[penguins[penguin]!]!;
      const high = besideHigh[penguins[penguin]!]!;
      owners |= anyOf((low & ownLow) | (high & ownHigh)) << (penguin - first);
      active |= anyOf((low & shared.low) | (high & shared.high)) << (penguin - first);
    }
    const score = own.scoreOf(seat, owners, effort);
    const fish = score >> SCORE_BITS;
    if (owners !== 0) this.movesLeft += contents(ownLow, ownHigh) & TILES_MASK;
    this.ownFish[seat] = fish;
    this.ownTiles[seat] = score & SCORE_TILES;
    this.idle[seat] = ~active;

    let safe = kernel.finalScore(seat) + fish;
    for (; active !== 0; active &= active - 1) {
      const bit = active & -active;
      const cell = penguins[first + lowestBit(bit)]!;
      let guarded = NO_GUARD;
      if (owners & bit) {
        guarded = Math.max(0, fish - (own.scoreOf(seat, owners ^ bit, effort) >> SCORE_BITS));
      } else if (!kernel.rules.scoreLastTiles) {
        // The penguin will take the tile that it is on, and end on a poor one.
        safe += kernel.fish[cell]! - 1;
      }
      updateReach(kernel, cell, this.freeLow, this.freeHigh);
      addPenguin(seat, cell, guarded);
    }
    this.estimates[seat] = safe * FISH;
  }

  /** From 60 before the first placement down to 0 after the last. */
  private placingStage(): number {
    const { first, end, seats, penguins } = this.kernel;
    let left = penguins.length;
    for (let seat = 0; seat < seats; seat++) left -= end[seat]! - first[seat]!;
    return ((MOST_TILES * left) / penguins.length) | 0;
  }
}

/** 1 if a word of a bitboard has any tile, and otherwise 0. */
const anyOf = (word: number) => (0 - word) >>> 31;
