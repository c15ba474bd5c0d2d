/*
 * The search for the ships that have not been hit, as the expert sees it: a weighted set of placements,
 * each of which some shot has to cross. Short ships weigh more, since a search that finds them
 * finds the long ones on the way. Cells are known by their index here.
 */
import { columnOf, lowestBit, rowOf } from '../../counting/placement.js';
import type { Constraints } from '../../counting/constraints.js';
import { zeros, type LayoutCounts } from '../../counting/layout-counts.js';

/** Ships are told apart as 2, 3, 4 and longer. Those of one cell come after these sizes. */
export const SIZES = 4;

/** A chance so small that it is rounding error. */
export const TRACE = 1e-7;

/** A chance that counts as certain. */
export const SURE = 0.9999;

/** The placements of one length and direction. */
interface Lane {
  readonly length: number;
  /** From one of a placement's cells to the next. */
  readonly step: number;
  /** The first cells of the placements. */
  readonly starts: number[];
  /** Each placement's weight, by its first cell. The weights of all lanes add up to 1. */
  readonly weights: number[];
}

export interface Hunt {
  readonly width: number;
  readonly height: number;
  readonly lanes: readonly Lane[];
  /** For each size, how many such ships are expected to be unhit. */
  readonly unhit: readonly number[];
  /** For each size and cell, the chance of an unhit ship there. */
  readonly unhitAt: readonly (readonly number[])[];
  /** For each cell, the chance of a ship that has been hit. */
  readonly wounded: readonly number[];
  /** For each cell, the weight of the placements over it. */
  readonly yields: readonly number[];
}

/** Splits the counts into the ships that have been hit and those to be hunted. */
export function huntOf(constraints: Constraints, { weights, total }: LayoutCounts): Hunt {
  const { width, height, groups, hits } = constraints;
  const cells = width * height;
  const lanes: Lane[] = [];
  const unhit = zeros(SIZES + 1);
  const unhitAt = unhit.map(() => zeros(cells));
  const wounded = zeros(cells);
  let sum = 0;
  groups.forEach(({ length, placements }, group) => {
    const size = length === 1 ? SIZES : Math.min(SIZES - 1, length - 2);
    if (lanes.at(-1)?.length !== length) {
      for (const step of [1, width])
        lanes.push({ length, step, starts: [], weights: zeros(cells) });
    }
    // Only shooting at every cell finds the ships of one cell, so they hardly steer the search.
    const urgency = length === 1 ? 1e-3 : 1 / (length * length);
    for (let line = 0; line < placements.length; line++) {
      const lane = lanes[lanes.length - 2 + (line & 1)]!;
      const overHits = startsOver(hits, line, length);
      for (let bits = placements[line]!; bits !== 0; bits &= bits - 1) {
        const placement = (line << 5) | lowestBit(bits);
        const chance = weights[group]![placement]! / total;
        if (chance < TRACE) continue;
        const start = rowOf(placement) * width + columnOf(placement);
        const isHit = (overHits >> columnOf(placement)) & 1;
        const chances = isHit ? wounded : unhitAt[size]!;
        for (let i = 0; i < length; i++) chances[start + i * lane.step]! += chance;
        if (isHit) continue;
        if (lane.weights[start] === 0) lane.starts.push(start);
        lane.weights[start]! += chance * urgency;
        sum += chance * urgency;
        unhit[size]! += chance;
      }
    }
  });
  const yields = zeros(cells);
  for (const lane of lanes) {
    for (const start of lane.starts) {
      const weight = (lane.weights[start]! /= sum);
      for (let i = 0; i < lane.length; i++) yields[start + i * lane.step]! += weight;
    }
  }
  return {
    width,
    height,
    lanes: lanes.filter(({ starts }) => starts.length > 0),
    unhit,
    unhitAt,
    wounded,
    yields,
  };
}

/** The placements on a line that would cover one of the hits. */
function startsOver(hits: readonly number[], line: number, length: number): number {
  const y = line >> 1;
  let starts = 0;
  for (let i = 0; i < length; i++) starts |= line & 1 ? (hits[y + i] ?? 0) : hits[y]! >> i;
  return starts;
}

/**
 * One round of a soft set cover: each placement shares its weight among its cells, favouring the
 * strong ones. Repeated, it leaves strength only with the cells that a thrifty search would use.
 */
export function coverRound({ lanes }: Hunt, strengths: readonly number[]): number[] {
  const claims = zeros(strengths.length);
  const won = zeros(strengths.length);
  for (let cell = 0; cell < claims.length; cell++) {
    claims[cell] = strengths[cell]! * strengths[cell]! + TRACE * TRACE;
  }
  for (const { length, step, starts, weights } of lanes) {
    for (let placement = 0; placement < starts.length; placement++) {
      const start = starts[placement]!;
      const end = start + length * step;
      let sum = 0;
      for (let cell = start; cell < end; cell += step) sum += claims[cell]!;
      const share = weights[start]! / sum;
      for (let cell = start; cell < end; cell += step) won[cell]! += share * claims[cell]!;
    }
  }
  return won;
}
