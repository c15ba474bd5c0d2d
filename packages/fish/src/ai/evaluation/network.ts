/*
 * Turns features into each seat's share of the shared floes:
 *
 *     share = Σ amount × (a + b × size + c × phase)  +  Σ stake × network(counts)
 *            its amounts                               its contenders
 *
 * The network has one hidden layer of rectified units. Each count picks a row of weights, as in a
 * chess engine's NNUE, so that the layer is a sum of rows. Four 13-bit weights share a
 * double, and are added at once. The counts know nothing of fish, so richer tiles just scale the result.
 */
import { FISH } from '../board/score.js';
import {
  AMOUNTS,
  BY_SLIDE,
  BY_STEPS,
  CAPS,
  COUNTS,
  EQUAL_SHARE,
  NEARER_TILES,
} from './features.js';
import { amounts, contenders, counts, partition } from './floe-map.js';

export const HIDDEN = 16;

const LANES = 4;
const LANE_BITS = 13;
/** Added to each unit's sum, which keeps the lanes apart while the sum stays within ± this. */
export const LANE_OFFSET = 1 << (LANE_BITS - 1);
const LANE_MASK = (1 << LANE_BITS) - 1;
const TWO_LANES = 2 ** (2 * LANE_BITS);
const OFFSETS = pack([LANE_OFFSET, LANE_OFFSET, LANE_OFFSET, LANE_OFFSET]);

function pack(lanes: readonly number[]): number {
  return lanes.reduceRight((word, lane) => word * 2 ** LANE_BITS + lane);
}

/** Where each count's rows start, and after the last, how many rows there are. */
export const FIRST_ROW = Int32Array.from({ length: COUNTS + 1 }, (_, count) =>
  CAPS.subarray(0, count).reduce((rows, cap) => rows + cap + 1, 0),
);

/** An amount has three weights, in each of four cases: moving or placing, waiting or to act. */
export const BASES = 3;
export const LINEAR_WEIGHTS = 4 * AMOUNTS * BASES;

/** What stands for 1 in the stored rows, and in the other weights. */
export const ROW_ONE = 256;
export const ONE = 1024;

/** One fitted model, in whole numbers. */
export interface Weights {
  readonly linear: readonly number[];
  readonly rows: readonly number[];
  readonly outputs: readonly number[];
}

/** Few games of the fit have more tiles. A larger floe is taken for one of these, with more fish. */
const MOST_FITTED_TILES = 200;

/** How much a floe puts at stake for one penguin, in fish. */
export function stakeOf(tiles: number, fish: number): number {
  return fish / Math.sqrt(Math.min(tiles, MOST_FITTED_TILES)) + fish / 8;
}

/** Grows with the shared tiles, from 0 towards 1. */
export function sizeOf(tiles: number): number {
  const fitted = Math.min(tiles, MOST_FITTED_TILES);
  return fitted / (fitted + 40);
}

/** Chosen by matches on 40 × 15, in which half of it and twice it were both weaker. */
const VAST_TERRITORY = 0.8;

/**
 * What a seat's territory adds, in units of `FISH`, on floes with more tiles than the fit has seen.
 * The fit thinks little of territory, since a slide crosses a small floe. A vast one gets walled off.
 */
export function weighVastTerritory(seat: number): number {
  const beyondFit = 1 - MOST_FITTED_TILES / partition.sharedTiles;
  if (beyondFit <= 0) return 0;
  const at = seat * AMOUNTS;
  const ahead = amounts[at + BY_STEPS.ahead]! + amounts[at + BY_SLIDE.ahead]!;
  const tied = amounts[at + BY_STEPS.tied]! + amounts[at + BY_SLIDE.tied]!;
  const surplus = (ahead + tied / 2) / 2 - amounts[at + EQUAL_SHARE]!;
  return (surplus * beyondFit * VAST_TERRITORY * FISH) | 0;
}

/** Where a seat's linear weights start. */
export function linearStart(isPlacing: boolean, hasTurn: boolean): number {
  return (2 * Number(isPlacing) + Number(hasTurn)) * AMOUNTS * BASES;
}

export class Network {
  private readonly linear: Float64Array;
  private readonly rows: Float64Array;
  private readonly outputs: Int32Array;

  constructor({ linear, rows, outputs }: Weights) {
    this.linear = Float64Array.from(linear, (weight) => (weight * FISH) / ONE);
    this.rows = Float64Array.from({ length: rows.length / LANES }, (_, word) =>
      pack(rows.slice(word * LANES, (word + 1) * LANES)),
    );
    this.outputs = Int32Array.from(outputs);
  }

  /** What a seat's amounts are worth, in units of `FISH`. */
  weighAmounts(seat: number, start: number, phase: number): number {
    const { linear } = this;
    const { sharedFish, sharedTiles } = partition;
    const meanFish = sharedFish / sharedTiles;
    let plain = 0;
    let bySize = 0;
    let byPhase = 0;
    for (let index = 0, at = start; index < AMOUNTS; index++, at += BASES) {
      const amount = amounts[seat * AMOUNTS + index]! * (index < NEARER_TILES ? 1 : meanFish);
      plain += amount * linear[at]!;
      bySize += amount * linear[at + 1]!;
      byPhase += amount * linear[at + 2]!;
    }
    return (plain + bySize * sizeOf(sharedTiles) + byPhase * phase) | 0;
  }

  /** What a contender is worth, in units of `FISH`. */
  weighContender(contender: number): number {
    const { rows } = this;
    let first = OFFSETS;
    let second = OFFSETS;
    let third = OFFSETS;
    let fourth = OFFSETS;
    for (let count = 0, at = contender * COUNTS; count < COUNTS; count++, at++) {
      const row = (FIRST_ROW[count]! + Math.min(counts[at]!, CAPS[count]!)) << 2;
      first += rows[row]!;
      second += rows[row | 1]!;
      third += rows[row | 2]!;
      fourth += rows[row | 3]!;
    }
    const output =
      this.outputOf(first, 0) +
      this.outputOf(second, LANES) +
      this.outputOf(third, 2 * LANES) +
      this.outputOf(fourth, 3 * LANES);
    const stake = stakeOf(contenders.floeTiles[contender]!, contenders.floeFish[contender]!);
    return (output * stake * (FISH / ROW_ONE / ONE)) | 0;
  }

  /** What the four units in a word add to the output. */
  private outputOf(word: number, unit: number): number {
    const { outputs } = this;
    const high = (word / TWO_LANES) | 0;
    const low = (word - high * TWO_LANES) | 0;
    return (
      (Math.imul(rectified(low & LANE_MASK), outputs[unit]!) +
        Math.imul(rectified(low >> LANE_BITS), outputs[unit + 1]!) +
        Math.imul(rectified(high & LANE_MASK), outputs[unit + 2]!) +
        Math.imul(rectified(high >> LANE_BITS), outputs[unit + 3]!)) |
      0
    );
  }
}

/** A lane's sum if it is positive, and otherwise 0. */
const rectified = (lane: number) => (lane - LANE_OFFSET) & ((LANE_OFFSET - lane) >> 31);
