/*
 * Judges positions with at most 60 free tiles. A seat is expected to end with the fish that it
 * has, plus its harvest of the floes that it has alone, plus a weighted sum of the terms of
 * `terms.ts` for the floes that it shares. A penguin beside both kinds is a guard: it cannot
 * enter the shared floe without giving up its own.
 */
import type { Kernel } from '../kernel/kernel.js';
import { limits } from '../limits.js';
import { colors } from '../state.js';
import type { Budget } from './budget.js';
import { SHAPE } from './exits.js';
import { neighboursOf } from './floes.js';
import { HAUL_BITS, HAUL_TILES, type Harvest } from './harvest.js';
import { finalLead, FISH, leadOf, type Judge } from './judge.js';
import { checkKeys, KEY_MASK, PENGUIN, slotKeys } from './keys.js';
import { Memo } from './memo.js';
import { FIRST, race, SIDE, WELL_AHEAD } from './race.js';
import { bestCatchAt, exitsAt, forgetSights, movesAt, sightHigh, sightLow } from './sight.js';
import {
  besideSeat,
  ownFloes,
  seenBySeat,
  sharedHigh,
  sharedLow,
  sharedTally,
  survey,
} from './survey.js';
import * as term from './terms.js';
import {
  besideHigh,
  besideLow,
  MOST_TILES,
  numberTiles,
  spreadHigh,
  spreadLow,
  tally,
  TALLY_BITS,
  TALLY_TILES,
  tileHigh,
  tileLow,
} from './tile-sets.js';
import { weights } from './weights.js';

/** A weight times an amount is this many bits finer than the search's units. */
export const WEIGHT_BITS = 8;

const LEAF_EFFORT = 48;
const PROVEN = 2 ** 30 - 1;

/** A guard of this many fish is expected to stay with them. */
const COMMITTED = 3;

/** 64 over the square root of a number of tiles. */
const OVER_ROOT = Int32Array.from({ length: MOST_TILES + 1 }, (_, tiles) => 64 / Math.sqrt(tiles));

const hauls = new Memo(14);
/** The fish that each penguin guards, or -1. */
const guarded = new Int32Array(colors.length * limits.penguins);
/** By seat, the sight of its penguins that are not committed. */
const roaming = new Int32Array(2 * colors.length);
const bySteps = new Int32Array(2 * SIDE);
const bySlide = new Int32Array(2 * SIDE);

export class FineJudge implements Judge {
  readonly estimates: Int32Array;
  readonly idle: Int32Array;
  movesLeft = 0;
  isDecided = false;
  isExact = false;
  effort = LEAF_EFFORT;
  /** For tuning: told of each weight that is used, and of what it is multiplied by. */
  trace: ((seat: number, weight: number, amount: number) => void) | undefined = undefined;

  private readonly kernel: Kernel;
  private readonly budget: Budget;
  private readonly harvest: Harvest;
  private readonly cells: readonly number[];
  private readonly salt = hauls.newSalt();
  private readonly haulFish: Int32Array;
  private readonly haulTiles: Int32Array;
  private freeLow = 0;
  private freeHigh = 0;
  // The shared floes: how many, and all their tiles.
  private floes = 0;
  private iceLow = 0;
  private iceHigh = 0;
  private stage = 0;
  // The seat being weighed.
  private seat = 0;
  private firstTerm = 0;

  constructor(kernel: Kernel, budget: Budget, harvest: Harvest, cells: readonly number[]) {
    this.kernel = kernel;
    this.budget = budget;
    this.harvest = harvest;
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
    const { kernel } = this;
    this.budget.spend(kernel.seats > 2 ? 2 : 1);
    this.floes = survey(kernel, this.freeLow, this.freeHigh, isPlacing);
    let iceLow = 0;
    let iceHigh = 0;
    let tiles = 0;
    for (let floe = 0; floe < this.floes; floe++) {
      iceLow |= sharedLow[floe]!;
      iceHigh |= sharedHigh[floe]!;
      tiles += sharedTally[floe]! & TALLY_TILES;
    }
    this.iceLow = iceLow;
    this.iceHigh = iceHigh;
    this.movesLeft = tiles;
    this.stage = isPlacing ? this.placingStage() : tiles;
    this.isExact = this.isDecided = this.floes === 0;
    for (let seat = 0; seat < kernel.seats; seat++) this.countOwnFloes(seat);
    if (this.isDecided) return finalLead(kernel, me, this.haulFish, this.haulTiles);

    for (let seat = 0; seat < kernel.seats; seat++) {
      // With two players, one race serves both.
      const side = kernel.seats === 2 ? seat * SIDE : 0;
      if (side === 0) this.raceRivals(seat);
      this.seat = seat;
      this.firstTerm = term.firstTerm(kernel.seats, isPlacing, seat === turn);
      this.estimates[seat]! += this.weighSeat(side) >> WEIGHT_BITS;
    }
    return leadOf(this.estimates, me);
  }

  /** From 60 before the first placement down to 0 after the last. */
  private placingStage(): number {
    const { first, end, seats, penguins } = this.kernel;
    let left = penguins.length;
    for (let seat = 0; seat < seats; seat++) left -= end[seat]! - first[seat]!;
    return ((MOST_TILES * left) / penguins.length) | 0;
  }

  /** Starts a seat's estimate with what is safe, and finds its idle penguins and its guards. */
  private countOwnFloes(seat: number): void {
    const { kernel } = this;
    const first = kernel.first[seat]!;
    const end = kernel.end[seat]!;
    const ownLow = ownFloes[2 * seat]!;
    const ownHigh = ownFloes[2 * seat + 1]!;
    let owners = 0;
    let active = 0;
    let underfoot = 0;
    for (let penguin = first; penguin < end; penguin++) {
      const cell = kernel.penguins[penguin]!;
      const owns = anyOf((besideLow[cell]! & ownLow) | (besideHigh[cell]! & ownHigh));
      const shares = anyOf((besideLow[cell]! & this.iceLow) | (besideHigh[cell]! & this.iceHigh));
      owners |= owns << (penguin - first);
      active |= shares << (penguin - first);
      underfoot += (kernel.fish[cell]! - 1) & -(shares & ~owns);
    }
    const haul = this.haulOf(seat, owners);
    const fish = haul >> HAUL_BITS;
    if (owners !== 0) this.movesLeft += tally(ownLow, ownHigh) & TALLY_TILES;
    this.haulFish[seat] = fish;
    this.haulTiles[seat] = haul & HAUL_TILES;
    this.idle[seat] = ~active;
    // Where last tiles do not count, a penguin that moves on swaps its tile for a poor one.
    const safe = kernel.finalScore(seat) + fish + (kernel.rules.scoreLastTiles ? 0 : underfoot);
    this.estimates[seat] = safe * FISH;

    let low = 0;
    let high = 0;
    for (let penguin = first; penguin < end; penguin++) {
      const bit = 1 << (penguin - first);
      const isGuard = (owners & active & bit) !== 0;
      const stake = isGuard ? fish - (this.haulOf(seat, owners ^ bit) >> HAUL_BITS) : -1;
      guarded[penguin] = isGuard ? Math.max(stake, 0) : -1;
      if (stake >= COMMITTED) continue;
      low |= sightLow[kernel.penguins[penguin]!]!;
      high |= sightHigh[kernel.penguins[penguin]!]!;
    }
    roaming[2 * seat] = low & this.iceLow;
    roaming[2 * seat + 1] = high & this.iceHigh;
  }

  /** The haul of some of a seat's penguins from its own floes. */
  private haulOf(seat: number, penguins: number): number {
    if (penguins === 0) return 0;
    const { kernel } = this;
    const low = ownFloes[2 * seat]!;
    const high = ownFloes[2 * seat + 1]!;
    let slot = (Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b)) >>> 18;
    let check = (Math.imul(high, 0x27d4eb2f) + low + Math.imul(this.salt, 0x165667b1)) | 0;
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const cell = kernel.penguins[kernel.first[seat]! + 31 - Math.clz32(rest & -rest)]!;
      slot ^= slotKeys[PENGUIN + cell]!;
      check ^= checkKeys[PENGUIN + cell]!;
    }
    check &= KEY_MASK;
    const entry = hauls.find(slot, check);
    if (entry >= 0 && hauls.grade(entry) >= this.effort) {
      this.isExact &&= hauls.grade(entry) === PROVEN;
      return hauls.value(entry);
    }
    const haul = this.solveApart(seat, penguins);
    hauls.store(slot, check, haul, this.harvest.isExact ? PROVEN : this.effort, 0);
    this.isExact &&= this.harvest.isExact;
    return haul;
  }

  /** Harvests with the seat's ways onto shared floes closed. */
  private solveApart(seat: number, penguins: number): number {
    const { kernel } = this;
    const closed: number[] = [];
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const cell = kernel.penguins[kernel.first[seat]! + 31 - Math.clz32(rest & -rest)]!;
      for (const next of neighboursOf(kernel, cell)) {
        if (((tileLow[next]! & this.iceLow) | (tileHigh[next]! & this.iceHigh)) === 0) continue;
        kernel.flip(next);
        closed.push(next);
      }
    }
    const haul = this.harvest.solve(seat, penguins, this.effort);
    for (const cell of closed) kernel.flip(cell);
    return haul;
  }

  private raceRivals(seat: number): void {
    const { iceLow, iceHigh } = this;
    const { seats } = this.kernel;
    race(
      bySteps,
      iceLow,
      iceHigh,
      besideSeat[2 * seat]! & iceLow,
      besideSeat[2 * seat + 1]! & iceHigh,
      ofRivals(besideSeat, seats, seat, 0) & iceLow,
      ofRivals(besideSeat, seats, seat, 1) & iceHigh,
    );
    race(
      bySlide,
      iceLow,
      iceHigh,
      roaming[2 * seat]!,
      roaming[2 * seat + 1]!,
      ofRivals(roaming, seats, seat, 0),
      ofRivals(roaming, seats, seat, 1),
    );
  }

  private weighSeat(side: number): number {
    const { kernel, seat, iceLow, iceHigh } = this;
    const theirLow = ofRivals(seenBySeat, kernel.seats, seat, 0);
    const theirHigh = ofRivals(seenBySeat, kernel.seats, seat, 1);
    const seenLow = seenBySeat[2 * seat]! & iceLow;
    const seenHigh = seenBySeat[2 * seat + 1]! & iceHigh;
    const nearer = tally(bySteps[side + FIRST]!, bySteps[side + FIRST + 1]!);
    const sooner = tally(bySlide[side + FIRST]!, bySlide[side + FIRST + 1]!);
    let sum =
      this.weighArea(term.NEARER, nearer >> TALLY_BITS) +
      this.weighArea(term.SOONER, sooner >> TALLY_BITS) +
      this.weighArea(term.NEARER_TILES, nearer & TALLY_TILES) +
      this.weighArea(term.SOONER_TILES, sooner & TALLY_TILES) +
      this.weighFish(
        term.MUCH_NEARER,
        bySteps[side + WELL_AHEAD]!,
        bySteps[side + WELL_AHEAD + 1]!,
      ) +
      this.weighFish(
        term.MUCH_SOONER,
        bySlide[side + WELL_AHEAD]!,
        bySlide[side + WELL_AHEAD + 1]!,
      ) +
      this.weighFish(term.SEEN_ALONE, seenLow & ~theirLow, seenHigh & ~theirHigh) +
      this.weighFish(term.SEEN_BY_BOTH, seenLow & theirLow, seenHigh & theirHigh) +
      this.weighFish(
        term.BESIDE,
        besideSeat[2 * seat]! & iceLow,
        besideSeat[2 * seat + 1]! & iceHigh,
      );
    for (let floe = 0; floe < this.floes; floe++) sum += this.weighCrowding(floe);
    const first = kernel.first[seat]!;
    for (let penguin = first; penguin < kernel.end[seat]!; penguin++) {
      if (this.idle[seat]! & (1 << (penguin - first))) continue;
      sum += this.weighPenguin(penguin, side, theirLow, theirHigh);
    }
    return sum;
  }

  private weighCrowding(floe: number): number {
    const { kernel, seat } = this;
    let mine = 0;
    let all = 0;
    for (let other = 0; other < kernel.seats; other++) {
      let count = 0;
      for (let penguin = kernel.first[other]!; penguin < kernel.end[other]!; penguin++) {
        const cell = kernel.penguins[penguin]!;
        const touch =
          (besideLow[cell]! & sharedLow[floe]!) | (besideHigh[cell]! & sharedHigh[floe]!);
        count += anyOf(touch) & ((guarded[penguin]! - COMMITTED) >>> 31);
      }
      all += count;
      if (other === seat) mine = count;
    }
    const fish = sharedTally[floe]! >> TALLY_BITS;
    const root = (fish * OVER_ROOT[sharedTally[floe]! & TALLY_TILES]!) >> 2;
    return this.weigh(
      term.CROWDING + 5 * Math.min(mine, 4) + Math.min(all - mine, 4),
      root,
      2 * fish,
    );
  }

  private weighPenguin(penguin: number, side: number, theirLow: number, theirHigh: number): number {
    const cell = this.kernel.penguins[penguin]!;
    const low = besideLow[cell]! & this.iceLow;
    const high = besideHigh[cell]! & this.iceHigh;
    let stake = 0;
    for (let floe = 0; floe < this.floes; floe++) {
      const touches = anyOf((low & sharedLow[floe]!) | (high & sharedHigh[floe]!));
      stake = Math.max(stake, sharedTally[floe]! & -touches);
    }
    const fish = 2 * (stake >> TALLY_BITS);
    const root = (fish * OVER_ROOT[stake & TALLY_TILES]!) >> 3;
    if (guarded[penguin]! >= 0) {
      const guard = this.weigh(term.GUARDED + Math.min(guarded[penguin]!, 9), root, fish);
      if (guarded[penguin]! >= COMMITTED) {
        return guard + this.weigh(term.GUARD_EXITS + Math.min(count(low, high), 4), root, fish);
      }
      return guard + this.weighRoamer(cell, side, theirLow, theirHigh, root, fish);
    }
    return this.weighRoamer(cell, side, theirLow, theirHigh, root, fish);
  }

  private weighRoamer(
    cell: number,
    side: number,
    theirLow: number,
    theirHigh: number,
    root: number,
    fish: number,
  ): number {
    const low = besideLow[cell]! & this.iceLow;
    const high = besideHigh[cell]! & this.iceHigh;
    const roomLow = spreadLow(low, high) & this.iceLow;
    const roomHigh = spreadHigh(low, high) & this.iceHigh;
    const threats = Math.min(count(low & theirLow, high & theirHigh), 3);
    const safeMoves = count(sightLow[cell]! & ~theirLow, sightHigh[cell]! & ~theirHigh);
    const ownRoom = count(roomLow & bySteps[side + FIRST]!, roomHigh & bySteps[side + FIRST + 1]!);
    return (
      this.weigh(term.EXITS + 4 * SHAPE[exitsAt[cell]!]! + threats, root, fish) +
      this.weigh(term.MOVES + Math.min(movesAt[cell]!, 15), root, fish) +
      this.weigh(term.SAFE_MOVES + Math.min(safeMoves, 9), root, fish) +
      this.weigh(term.ROOM + count(roomLow, roomHigh), root, fish) +
      this.weigh(term.OWN_ROOM + Math.min(ownRoom, 13), root, fish) +
      this.weigh(term.BEST_CATCH + bestCatchAt[cell]!, root, fish)
    );
  }

  private weighFish(index: number, low: number, high: number): number {
    return this.weighArea(index, tally(low, high) >> TALLY_BITS);
  }

  private weighArea(index: number, amount: number): number {
    return this.weigh(index, 64 * amount, this.stage * amount);
  }

  private weigh(index: number, first: number, second: number): number {
    const at = 2 * (this.firstTerm + index);
    this.trace?.(this.seat, at, first);
    this.trace?.(this.seat, at + 1, second);
    return Math.imul(weights[at]!, first) + Math.imul(weights[at + 1]!, second);
  }
}

/** 1 if a word of a tile set has any tile, and otherwise 0. */
function anyOf(word: number): number {
  return (0 - word) >>> 31;
}

function count(low: number, high: number): number {
  return tally(low, high) & TALLY_TILES;
}

/** One word of the union of all other seats' tile sets. */
function ofRivals(sets: Int32Array, seats: number, seat: number, word: number): number {
  let union = 0;
  for (let other = 0; other < seats; other++) if (other !== seat) union |= sets[2 * other + word]!;
  return union;
}
