/*
 * Sampling layouts, under any rules. A sample covers the bare hits and then drops each remaining
 * ship on one of its open placements. Left at that, it would favour layouts that leave later ships
 * little room. So each sample is weighted by the inverse of its chance of being drawn (importance
 * sampling), which makes every layout count the same.
 *
 * Weights are kept relative to the number of placements that each ship has on its own, which stops
 * them from overflowing with a large fleet.
 */
import type { Random } from '@games/core';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import type { Budget } from './budget.js';
import type { Constraints } from './constraints.js';
import type { LayoutCounts } from './layout-counts.js';
import { PartialLayout, type Cover } from './partial-layout.js';
import { bitCount, bitOfRank } from './placement.js';

/** How much likelier a placement is proposed for each further hit that it explains. */
export const HIT_APPEAL = 5;

class Sampler {
  readonly layout: PartialLayout;
  private readonly random: Random;
  /** By the number of hits under a cover. */
  private readonly appeals = [0, 1];
  /** Running sums, over the covers of a hit and over the words of a group. */
  private readonly appealSums: number[] = [0.5];
  private readonly bitSums: Int32Array;

  constructor(constraints: Constraints, budget: Budget, random: Random) {
    this.layout = new PartialLayout(constraints, budget);
    this.random = random;
    this.bitSums = new Int32Array(this.layout.firstWord.at(-1)! + 1);
    for (let hits = 1; hits < (constraints.groups[0]?.length ?? 0); hits++) {
      this.appeals.push(this.appeals[hits]! * HIT_APPEAL);
    }
  }

  /** Draws a layout and returns its weight, which is 0 at a dead end. */
  draw(): number {
    const { layout } = this;
    layout.clear();
    layout.meter.work++;
    let weight = 1;
    for (let covers; weight > 0 && (covers = layout.nextCovers());) weight *= this.cover(covers);
    for (let group = 0; group < layout.left.length; group++) {
      while (weight > 0 && layout.left[group]! > 0) weight *= this.drop(group);
    }
    return weight;
  }

  private cover(covers: readonly Cover[]): number {
    const { layout, appeals, appealSums } = this;
    let sum = 0;
    for (let i = 0; i < covers.length; i++) {
      const cover = covers[i]!;
      const { group, hits } = cover;
      if (layout.allows(cover)) sum += (appeals[hits]! * layout.left[group]!) / layout.room[group]!;
      appealSums[i] = sum;
    }
    if (sum === 0) return 0;
    const drawn = sum * uniformFloat32(this.random);
    let index = 0;
    while (appealSums[index]! <= drawn) index++;
    const { choice, hits } = covers[index]!;
    layout.place(choice);
    return sum / appeals[hits]!;
  }

  private drop(group: number): number {
    const { layout, bitSums } = this;
    const first = layout.firstWord[group]!;
    const end = layout.firstWord[group + 1]!;
    const { stack } = layout;
    const top = layout.depth * layout.words;
    let count = 0;
    for (let word = first; word < end; word++) {
      bitSums[word] = count;
      count += bitCount(stack[top + word]!);
    }
    if (count === 0) return 0;
    const rank = (count * uniformFloat32(this.random)) | 0;
    let word = first;
    // The sign bit counts the words that start at or below the rank, with no branch to mispredict.
    for (let next = first + 1; next < end; next++) word += (bitSums[next]! - rank - 1) >>> 31;
    const choice = (word << 5) | bitOfRank(stack[top + word]!, rank - bitSums[word]!);
    layout.meter.work += end - first;
    layout.place(choice, layout.left[group]! > 1 ? first : end);
    return count / layout.room[group]!;
  }
}

/** Counts from as many samples as the budget pays for. Their total is 0 if all hit a dead end. */
export function sampleLayouts(
  constraints: Constraints,
  budget: Budget,
  random: Random,
): LayoutCounts {
  const sampler = new Sampler(constraints, budget, random);
  const { layout } = sampler;
  let samples = 0;
  let unit = 0;
  let total = 0;
  let squares = 0;
  do {
    samples++;
    const drawn = sampler.draw();
    if (drawn === 0) continue;
    const weight = drawn / (unit ||= drawn);
    total += weight;
    squares += weight * weight;
    for (let ship = 0; ship < layout.depth; ship++) layout.credit(layout.placed[ship]!, weight);
  } while (!layout.meter.isSpent());

  let layouts = (total / samples) * unit;
  constraints.groups.forEach(({ ships }, group) => {
    for (let n = 0; n < ships; n++) layouts *= layout.room[group]!;
  });
  // The samples are worth total² / squares unweighted ones, and a share varies most at one half.
  const error = total > 0 ? Math.sqrt(squares) / total / 2 : 1;
  return { layouts, total, weights: layout.weights, error };
}
