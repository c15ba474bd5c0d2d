import type { Kernel } from '../kernel/kernel.js';
import type { Budget } from './budget.js';
import { enter, NO_GUARD, openContest, settleContest } from './contest.js';
import { HAUL_BITS, HAUL_TILES, lowestBit, type Harvest } from './harvest.js';
import { finalLead, FISH, leadOf, type Judge } from './judge.js';
import { OwnFloes } from './own-floes.js';
import { forgetSights, look } from './sight.js';
import { ownFloes, shared, survey } from './survey.js';
import {
  besideHigh,
  besideLow,
  MOST_TILES,
  numberTiles,
  tally,
  TALLY_TILES,
  tileHigh,
  tileLow,
} from './tile-sets.js';

/** Enough to solve most floes that a search meets. */
const LEAF_EFFORT = 48;

/**
 * Judges positions with at most 60 free tiles. A seat is expected to end with the fish that it
 * has, its harvest of the floes that it has alone, and its share of the contest for the others.
 * A penguin beside both kinds is a guard: it cannot enter the contest without leaving its floe.
 */
export class FineJudge implements Judge {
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
  private readonly haulFish: Int32Array;
  private readonly haulTiles: Int32Array;
  private freeLow = 0;
  private freeHigh = 0;

  constructor(kernel: Kernel, budget: Budget, harvest: Harvest, cells: readonly number[]) {
    this.kernel = kernel;
    this.budget = budget;
    this.own = new OwnFloes(kernel, harvest);
    this.cells = cells;
    this.estimates = new Int32Array(kernel.seats);
    this.idle = new Int32Array(kernel.seats);
    this.haulFish = new Int32Array(kernel.seats);
    this.haulTiles = new Int32Array(kernel.seats);
  }

  prepare(): void {
    numberTiles(this.kernel, this.cells);
    forgetSights(this.kernel);
    this.freeLow = this.freeHigh = 0;
    for (const cell of this.cells) this.flip(cell);
  }

  flip(cell: number): void {
    this.freeLow ^= tileLow[cell]!;
    this.freeHigh ^= tileHigh[cell]!;
  }

  judge(me: number, turn: number, isPlacing: boolean): number {
    const { kernel, own } = this;
    this.budget.spend(1);
    survey(kernel, this.freeLow, this.freeHigh, isPlacing);
    const sharedTiles = tally(shared.low, shared.high) & TALLY_TILES;
    this.movesLeft = sharedTiles;
    own.isExact = true;
    openContest(kernel.seats);
    for (let seat = 0; seat < kernel.seats; seat++) this.judgeSeat(seat);
    this.isDecided = sharedTiles === 0;
    this.isExact = this.isDecided && own.isExact;
    if (this.isDecided) return finalLead(kernel, me, this.haulFish, this.haulTiles);
    settleContest(this.estimates, turn, isPlacing, isPlacing ? this.placingStage() : sharedTiles);
    return leadOf(this.estimates, me);
  }

  /** Starts a seat's estimate with what is safe, and enters its penguins in the contest. */
  private judgeSeat(seat: number): void {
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
    const haul = own.haulOf(seat, owners, effort);
    const fish = haul >> HAUL_BITS;
    if (owners !== 0) this.movesLeft += tally(ownLow, ownHigh) & TALLY_TILES;
    this.haulFish[seat] = fish;
    this.haulTiles[seat] = haul & HAUL_TILES;
    this.idle[seat] = ~active;

    let safe = kernel.finalScore(seat) + fish;
    for (; active !== 0; active &= active - 1) {
      const bit = active & -active;
      const cell = penguins[first + lowestBit(bit)]!;
      let guarded = NO_GUARD;
      if (owners & bit) {
        guarded = Math.max(0, fish - (own.haulOf(seat, owners ^ bit, effort) >> HAUL_BITS));
      } else if (!kernel.rules.scoreLastTiles) {
        // The penguin will take the tile that it is on, and end on a poor one.
        safe += kernel.fish[cell]! - 1;
      }
      look(kernel, cell, this.freeLow, this.freeHigh);
      enter(seat, cell, guarded);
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

/** 1 if a word of a tile set has any tile, and otherwise 0. */
const anyOf = (word: number) => (0 - word) >>> 31;
