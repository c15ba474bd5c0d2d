/*
 * Sampling layouts, under any rules. A sample covers the bare hits and then drops each remaining
 * ship on one of its open placements. Left at that, it would favour layouts that leave later ships
 * little room. So each sample is weighted by the inverse of its chance of being drawn (importance
 * sampling), which makes every layout count the same.
 *
 * Weights are kept relative to the number of placements that each ship has on its own, which stops
 * them from overflowing with a large fleet.
 */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { below, type Random } from '@games/core';
import { placementCount, bitCount, blankWords, lowestBit } from './placement.js';
import { PLACEMENT_BITS, PLACEMENT_MASK, PartialLayout } from './partial-layout.js';
import type { Constraints } from './constraints.js';
import { noWeights, type LayoutCounts } from './layout-counts.js';

/** How much likelier a placement is proposed for each further hit that it explains. */
export const HIT_APPEAL = 5;

class Sampler {
  readonly layout: PartialLayout;
  /** For each group, the number of its placements. */
  readonly room: number[];
  private readonly random: Random;
  private readonly lines: number[];

  constructor(constraints: Constraints, random: Random) {
    this.layout = new PartialLayout(constraints);
    this.room = constraints.groups.map(({ placements }) => placementCount(placements));
    this.random = random;
    this.lines = blankWords(2 * constraints.height);
  }

  /** Draws a layout into the layout and returns its weight, which is 0 at a dead end. */
  draw(): number {
    const { layout } = this;
    while (layout.placed.length > 0) layout.lift();
    layout.work += layout.constraints.height;
    let weight = 1;
    for (let choices = layout.covers(); choices; choices = layout.covers()) {
      if (choices.length === 0) return 0;
      weight *= this.cover(choices);
    }
    for (let group = 0; group < this.room.length; group++) {
      while (weight > 0 && layout.left[group]! > 0) weight *= this.drop(group);
    }
    return weight;
  }

  private cover(choices: number[]): number {
    const { layout } = this;
    let sum = 0;
    for (const choice of choices) sum += this.appeal(choice);
    let index = 0;
    let rest = sum * uniformFloat32(this.random);
    while (index < choices.length - 1 && (rest -= this.appeal(choices[index]!)) >= 0) index++;
    const choice = choices[index]!;
    const weight = (this.share(choice) * sum) / this.appeal(choice);
    layout.work += 2 * choices.length;
    layout.place(choice);
    return weight;
  }

  private share(choice: number): number {
    return this.layout.left[choice >> PLACEMENT_BITS]! / this.room[choice >> PLACEMENT_BITS]!;
  }

  private appeal(choice: number): number {
    let appeal = this.share(choice);
    for (let hits = this.layout.hitsUnder(choice); hits > 1; hits--) appeal *= HIT_APPEAL;
    return appeal;
  }

  private drop(group: number): number {
    const { layout, lines } = this;
    let count = 0;
    for (let line = 0; line < lines.length; line++) {
      count += bitCount((lines[line] = layout.open(group, line)));
    }
    if (count === 0) return 0;
    let rest = below(this.random, count);
    let line = 0;
    for (let here; (here = bitCount(lines[line]!)) <= rest; line++) rest -= here;
    let bits = lines[line]!;
    for (; rest > 0; rest--) bits &= bits - 1;
    layout.work += layout.constraints.height;
    layout.place((group << PLACEMENT_BITS) | (line << 5) | lowestBit(bits));
    return count / this.room[group]!;
  }
}

/** Counts from as many samples as the budget pays for. Their total is 0 if all hit a dead end. */
export function sampleLayouts(
  constraints: Constraints,
  budget: number,
  random: Random,
): LayoutCounts {
  const sampler = new Sampler(constraints, random);
  const { layout } = sampler;
  const weights = noWeights(constraints);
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
    for (const choice of layout.placed)
      weights[choice >> PLACEMENT_BITS]![choice & PLACEMENT_MASK]! += weight;
  } while (layout.work < budget);

  let layouts = (total / samples) * unit;
  constraints.groups.forEach(({ ships }, group) => {
    for (let n = 0; n < ships; n++) layouts *= sampler.room[group]!;
  });
  // The samples are worth total² / squares unweighted ones, and a share varies most at one half.
  return { layouts, total, weights, error: total > 0 ? Math.sqrt(squares) / total / 2 : 1 };
}
