/*
 * A quick count that is nearly right, and free of sampling noise. The ships over the hits are
 * placed in every way that matters. The ships that have not been hit must keep clear of those, but
 * are let overlap each other, so each is counted on its own and the counts are multiplied.
 */
import { placementCount, bitCount, lowestBit } from './placement.js';
import { PLACEMENT_BITS, PLACEMENT_MASK, PartialLayout } from './partial-layout.js';
import type { Constraints } from './constraints.js';
import { noWeights, zeros, type LayoutCounts } from './layout-counts.js';

/** Explanations of the hits are dropped once they are this small a share of those found. */
const NEGLIGIBLE = 1e-3;

class Estimate {
  readonly layout: PartialLayout;
  readonly weights: Float64Array[];
  /** For each group, the weight of every placement, before those that clash give theirs back. */
  readonly spread: number[];
  total = 0;
  private readonly room: number[];
  private readonly budget: number;
  private readonly open: number[] = [];
  private readonly counts: number[] = [];

  constructor(constraints: Constraints, budget: number) {
    this.layout = new PartialLayout(constraints);
    this.weights = noWeights(constraints);
    this.spread = zeros(constraints.groups.length);
    this.room = constraints.groups.map(({ placements }) => placementCount(placements));
    this.budget = budget;
  }

  /** `chance` is that of the placed ships' placements, if each ship were dropped on its own. */
  coverHits(chance: number): void {
    const { layout } = this;
    const choices = layout.covers();
    if (!choices) {
      this.scatter(chance);
      return;
    }
    // The placements that explain most hits go first, so that the unlikely ones can be dropped.
    const hits = choices.map((choice) => layout.hitsUnder(choice));
    for (let under = Math.max(0, ...hits); under > 0; under--) {
      for (let i = 0; i < choices.length && layout.work <= this.budget; i++) {
        if (hits[i] !== under) continue;
        const choice = choices[i]!;
        const group = choice >> PLACEMENT_BITS;
        const next = (chance * layout.left[group]!) / this.room[group]!;
        const before = this.total;
        if (next < before * NEGLIGIBLE) continue;
        layout.place(choice);
        this.coverHits(next);
        layout.lift();
        this.weights[group]![choice & PLACEMENT_MASK]! += this.total - before;
      }
    }
  }

  private scatter(chance: number): void {
    const { layout, open, counts } = this;
    const { groups, height } = layout.constraints;
    const lines = 2 * height;
    let weight = chance;
    for (let group = 0; group < groups.length; group++) {
      const ships = layout.left[group]!;
      let count = 0;
      for (let line = 0; line < lines; line++) {
        const bits = ships > 0 ? layout.open(group, line) : 0;
        open[group * lines + line] = bits;
        count += bitCount(bits);
      }
      if (count < ships) return;
      counts[group] = count;
      for (let n = 0; n < ships; n++) weight *= count / this.room[group]!;
      layout.work += lines;
    }
    this.total += weight;
    for (let group = 0; group < groups.length; group++) {
      if (layout.left[group] === 0) continue;
      const each = (weight * layout.left[group]!) / counts[group]!;
      const weights = this.weights[group]!;
      const { placements } = groups[group]!;
      this.spread[group]! += each;
      for (let line = 0; line < lines; line++) {
        let closed = placements[line]! & ~open[group * lines + line]!;
        for (; closed !== 0; closed &= closed - 1)
          weights[(line << 5) | lowestBit(closed)]! -= each;
      }
    }
  }
}

/** The estimate, or `undefined` if the budget does not suffice to explain the hits. */
export function estimateLayouts(
  constraints: Constraints,
  budget: number,
): LayoutCounts | undefined {
  const estimate = new Estimate(constraints, budget);
  estimate.coverHits(1);
  const { layout, total, weights, spread } = estimate;
  if (total === 0 || layout.work > budget) return undefined;
  constraints.groups.forEach(({ placements }, group) => {
    const own = weights[group]!;
    for (let line = 0; line < placements.length; line++) {
      for (let bits = placements[line]!; bits !== 0; bits &= bits - 1) {
        own[(line << 5) | lowestBit(bits)]! += spread[group]!;
      }
    }
  });
  return { layouts: NaN, total, weights, error: 1 };
}
