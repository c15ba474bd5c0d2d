import type { Kernel } from '../../kernel/kernel.js';

/** One fish, in the whole numbers that the search counts in. */
export const FISH = 256;

/** Says how a position that the search reaches is likely to end. */
export interface Evaluator {
  /** Each seat's likely final fish, in units of `FISH`. Only their differences are fitted. */
  readonly estimates: Int32Array;
  /** For each seat, as bits from its first penguin: those that touch no floe of a rival's. */
  readonly idle: Int32Array;
  /** No line of play has more moves than this. */
  readonly movesLeft: number;
  /** Whether no floe is shared any more, and whether the value is then proven. */
  readonly isDecided: boolean;
  readonly isExact: boolean;
  /** The effort to put into each floe that is cut off. */
  effort: number;
  /** Follows `Kernel.flip`, in an evaluator that keeps its own set of free tiles. */
  flip?(cell: number): void;
  /** Fills in the fields above, and returns the lead of seat `me` over its best rival. */
  evaluate(me: number, turn: number, isPlacing: boolean): number;
}

/** A seat's estimate less the highest of its rivals'. */
export function leadOf(estimates: Int32Array, me: number): number {
  let rival = estimates.length > 1 ? -(2 ** 30) : 0;
  for (let seat = 0; seat < estimates.length; seat++) {
    if (seat !== me) rival = Math.max(rival, estimates[seat]!);
  }
  return estimates[me]! - rival;
}

/**
 * A seat's lead at the end of the game, after each seat gains some more fish and tiles. A tie
 * that the tiles break counts as half a fish.
 */
export function finalLead(kernel: Kernel, me: number, fish: Int32Array, tiles: Int32Array): number {
  let lead = (kernel.finalScore(me) + fish[me]!) * FISH;
  const mine = lead;
  for (let seat = 0; seat < kernel.seats; seat++) {
    if (seat === me) continue;
    let margin = mine - (kernel.finalScore(seat) + fish[seat]!) * FISH;
    if (margin === 0) {
      const merit = kernel.merit(me, fish[me], tiles[me]);
      margin = Math.sign(merit - kernel.merit(seat, fish[seat], tiles[seat])) * (FISH / 2);
    }
    if (margin < lead || seat === Number(me === 0)) lead = margin;
  }
  return lead | 0;
}
