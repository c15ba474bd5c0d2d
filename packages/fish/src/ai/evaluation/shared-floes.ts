/*
 * What each seat can expect from the shared floes of the last partition: a weighted sum of the
 * features of `features.ts`. Call `clearPenguins`, then `addPenguin` for each penguin beside a
 * shared floe, seat by seat, and then `addShares`.
 */
import { limits } from '../../limits.js';
import { colors } from '../../game/state.js';
import { SHAPE } from '../board/exits.js';
import { FIRST, voronoi, SIDE, WELL_AHEAD } from './voronoi.js';
import { bestCatchAt, exitsAt, fishInReach, movesAt, reachHigh, reachLow } from './reach.js';
import { besideSeat, shared, sharedHigh, sharedLow, sharedContents } from './floe-partition.js';
import * as feature from './features.js';
import {
  besideHigh,
  besideLow,
  MOST_TILES,
  spreadHigh,
  spreadLow,
  contents,
  FISH_SHIFT,
  TILES_MASK,
} from './bitboard.js';

/** A weight times an amount is this many bits finer than the search's units. */
export const WEIGHT_BITS = 8;

/** The stake of a penguin that guards no floe of its own. */
export const NO_GUARD = -1;

/** A guard of this many fish is expected to stay with them. */
const COMMITTED = 3;

/** 64 over the square root of a number of tiles. */
const OVER_ROOT = Int32Array.from({ length: MOST_TILES + 1 }, (_, tiles) => 64 / Math.sqrt(tiles));

/** The penguins that were added: their seats, cells, guarded fish and largest floes' contents. */
const seatOf = new Int32Array(colors.length * limits.penguins);
const cellOf = seatOf.slice();
const guardedBy = seatOf.slice();
const floeOf = seatOf.slice();
/** For each shared floe, a byte for each seat with the number of its uncommitted penguins. */
const crowds = new Int32Array(MOST_TILES);
/** Bitboards by seat: what its penguins see, and what the uncommitted ones see. */
const seen = new Int32Array(2 * colors.length);
const roaming = new Int32Array(2 * colors.length);
const bySteps = new Int32Array(2 * SIDE);
const bySlide = new Int32Array(2 * SIDE);
const now = { entered: 0, seat: 0, firstFeature: 0, stage: 0, theirLow: 0, theirHigh: 0 };

/** A copy of the weights of the evaluator that owns this module's tables. */
export const weights = new Int32Array(feature.WEIGHT_COUNT);

/** For tuning: `trace` is told of each feature that is used, and of its two amounts. */
export const tuning: { trace?: (seat: number, index: number, a: number, b: number) => void } = {};

export function clearPenguins(seats: number): void {
  now.entered = 0;
  for (let word = 0; word < 2 * seats; word++) seen[word] = roaming[word] = 0;
  for (let floe = 0; floe < shared.floes; floe++) crowds[floe] = 0;
}

/** Adds a penguin whose reach is up to date. */
export function addPenguin(seat: number, cell: number, guarded: number): void {
  const roams = (guarded - COMMITTED) >> 31;
  let largest = 0;
  for (let floe = 0; floe < shared.floes; floe++) {
    const exits = (besideLow[cell]! & sharedLow[floe]!) | (besideHigh[cell]! & sharedHigh[floe]!);
    const touches = (0 - exits) >> 31;
    largest = Math.max(largest, sharedContents[floe]! & touches);
    crowds[floe]! += (1 << (8 * seat)) & touches & roams;
  }
  const low = reachLow[cell]! & shared.low;
  const high = reachHigh[cell]! & shared.high;
  seen[2 * seat]! |= low;
  seen[2 * seat + 1]! |= high;
  roaming[2 * seat]! |= low & roams;
  roaming[2 * seat + 1]! |= high & roams;
  const entry = now.entered++;
  seatOf[entry] = seat;
  cellOf[entry] = cell;
  guardedBy[entry] = guarded;
  floeOf[entry] = largest;
}

/** Adds each seat's share to its estimate. The stage runs from 60 down to 0 in either phase. */
export function addShares(
  estimates: Int32Array,
  turn: number,
  isPlacing: boolean,
  stage: number,
): void {
  const seats = estimates.length;
  now.stage = stage;
  for (let seat = 0, entry = 0; seat < seats; seat++) {
    // With two players, one Voronoi division serves both.
    const side = seats === 2 ? seat * SIDE : 0;
    if (side === 0) {
      divideWithRivals(bySteps, besideSeat, seats, seat);
      divideWithRivals(bySlide, roaming, seats, seat);
    }
    now.seat = seat;
    now.firstFeature = feature.firstFeature(seats, isPlacing, seat === turn);
    now.theirLow = ofRivals(seen, seats, seat, 0);
    now.theirHigh = ofRivals(seen, seats, seat, 1);
    let sum = weighTerritory(side) + weighCrowds(seat);
    for (; entry < now.entered && seatOf[entry] === seat; entry++) sum += weighPenguin(entry, side);
    estimates[seat]! += sum >> WEIGHT_BITS;
  }
}

function divideWithRivals(
  results: Int32Array,
  starts: Int32Array,
  seats: number,
  seat: number,
): void {
  const { low, high } = shared;
  const theirLow = ofRivals(starts, seats, seat, 0) & low;
  const theirHigh = ofRivals(starts, seats, seat, 1) & high;
  const ownLow = starts[2 * seat]! & low;
  const ownHigh = starts[2 * seat + 1]! & high;
  voronoi(results, low, high, ownLow, ownHigh, theirLow, theirHigh);
}

function weighTerritory(side: number): number {
  const nearerLow = bySteps[side + FIRST]!;
  const nearerHigh = bySteps[side + FIRST + 1]!;
  const nearer = contents(nearerLow, nearerHigh);
  const sooner = contents(bySlide[side + FIRST]!, bySlide[side + FIRST + 1]!);
  return (
    weighArea(feature.NEARER, nearer >> FISH_SHIFT) +
    weighArea(feature.SOONER, sooner >> FISH_SHIFT) +
    weighArea(feature.NEARER_TILES, nearer & TILES_MASK) +
    weighArea(feature.SOONER_TILES, sooner & TILES_MASK) +
    weighFish(feature.UNSEEN, nearerLow & ~now.theirLow, nearerHigh & ~now.theirHigh) +
    weighFish(feature.MUCH_NEARER, bySteps[side + WELL_AHEAD]!, bySteps[side + WELL_AHEAD + 1]!) +
    weighFish(feature.MUCH_SOONER, bySlide[side + WELL_AHEAD]!, bySlide[side + WELL_AHEAD + 1]!)
  );
}

function weighCrowds(seat: number): number {
  let sum = 0;
  for (let floe = 0; floe < shared.floes; floe++) {
    const mine = (crowds[floe]! >> (8 * seat)) & 0xff;
    const theirs = (Math.imul(crowds[floe]!, 0x01010101) >> 24) - mine;
    const crowding = feature.CROWDING + 5 * Math.min(mine, 4) + Math.min(theirs, 4);
    sum += weigh(crowding, rootOf(sharedContents[floe]!), sizeOf(sharedContents[floe]!));
  }
  return sum;
}

function weighPenguin(entry: number, side: number): number {
  const { theirLow, theirHigh } = now;
  const cell = cellOf[entry]!;
  const guarded = guardedBy[entry]!;
  const root = rootOf(floeOf[entry]!);
  const size = sizeOf(floeOf[entry]!);
  const low = besideLow[cell]! & shared.low;
  const high = besideHigh[cell]! & shared.high;
  const guard =
    guarded === NO_GUARD ? 0 : weigh(feature.GUARDED + Math.min(guarded, 9), root, size);
  if (guarded >= COMMITTED) {
    return guard + weigh(feature.GUARD_EXITS + Math.min(count(low, high), 4), root, size);
  }
  const roomLow = spreadLow(low, high) & shared.low;
  const roomHigh = spreadHigh(low, high) & shared.high;
  const threats = count(low & theirLow, high & theirHigh);
  const ownRoom = contents(roomLow & bySteps[side + FIRST]!, roomHigh & bySteps[side + FIRST + 1]!);
  const theirs = SIDE - side + FIRST;
  const raids = count(reachLow[cell]! & bySteps[theirs]!, reachHigh[cell]! & bySteps[theirs + 1]!);
  return (
    guard +
    weigh(feature.EXITS + 4 * SHAPE[exitsAt[cell]!]! + Math.min(threats, 3), root, size) +
    weigh(feature.MOVES + Math.min(movesAt[cell]!, 15), root, size) +
    weigh(feature.RAIDS + Math.min(raids, 7), root, size) +
    weigh(feature.ROOM + count(roomLow, roomHigh), root, size) +
    weigh(feature.OWN_ROOM + Math.min(ownRoom & TILES_MASK, 13), root, size) +
    weigh(feature.BEST_CATCH + bestCatchAt[cell]!, root, size) +
    weighArea(feature.FISH_IN_ROOM, ownRoom >> FISH_SHIFT) +
    weighArea(feature.FISH_IN_REACH, fishInReach[cell]!) +
    weighFish(feature.FISH_BESIDE, low, high)
  );
}

const weighFish = (index: number, low: number, high: number) =>
  weighArea(index, contents(low, high) >> FISH_SHIFT);

const weighArea = (index: number, amount: number) => weigh(index, amount << 6, amount * now.stage);

const weigh = (index: number, a: number, b: number) => {
  index += now.firstFeature;
  tuning.trace?.(now.seat, index, a, b);
  return (Math.imul(weights[2 * index]!, a) + Math.imul(weights[2 * index + 1]!, b)) | 0;
};

// The two amounts of a floe, from its contents. The factors bring them to a similar size.
const sizeOf = (floe: number) => 2 * (floe >> FISH_SHIFT);
const rootOf = (floe: number) => ((floe >> FISH_SHIFT) * OVER_ROOT[floe & TILES_MASK]!) >> 2;

const count = (low: number, high: number) => contents(low, high) & TILES_MASK;

/** One word of the union of all other seats' bitboards. */
function ofRivals(sets: Int32Array, seats: number, seat: number, word: number): number {
  if (seats === 2) return sets[2 * (1 - seat) + word]!;
  let union = 0;
  for (let other = 0; other < seats; other++) if (other !== seat) union |= sets[2 * other + word]!;
  return union;
}
