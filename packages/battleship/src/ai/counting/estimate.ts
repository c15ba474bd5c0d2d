/*
 * A quick count that is nearly right, and free of sampling noise. The ships over the hits are
 * placed in every way that matters. The ships that have not been hit must keep clear of those, but
 * are let overlap each other, so each is counted on its own and the counts are multiplied.
 */
import type { Budget } from './budget.js';
import type { Constraints } from './constraints.js';
import { zeros, type LayoutCounts } from './layout-counts.js';
import { PartialLayout } from './partial-layout.js';
import { lowestBit } from './placement.js';

/** Explanations of the hits are dropped once they are this small a share of those found. */
const NEGLIGIBLE = 1e-3;

class Estimate {
  readonly layout: PartialLayout;
  /** For each group, the weight of every choice, before those that clash give theirs back. */
  readonly spread: number[];
  total = 0;
  private readonly openCounts: number[] = [];

  constructor(constraints: Constraints, budget: Budget) {
    this.layout = new PartialLayout(constraints, budget);
    this.spread = zeros(constraints.groups.length);
  }

  /** `chance` is that of the placed ships' choices, if each ship were dropped on its own. */
  coverHits(chance: number): void {
    const { layout } = this;
    const covers = layout.nextCovers();
    if (!covers) {
      this.scatter(chance);
      return;
    }
    // The covers that explain most hits come first, so that the unlikely ones can be dropped.
    for (const cover of covers) {
      const next = (chance * layout.left[cover.group]!) / layout.room[cover.group]!;
      const before = this.total;
      if (next < before * NEGLIGIBLE || !layout.allows(cover)) continue;
      if (layout.meter.isSpent()) return;
      layout.place(cover.choice);
      this.coverHits(next);
      layout.lift();
      layout.credit(cover.choice, this.total - before);
    }
  }

  private scatter(chance: number): void {
    const { layout, openCounts } = this;
    const { left, room, firstWord } = layout;
    let weight = chance;
    layout.meter.work += 4 * firstWord.at(-1)!;
    for (let group = 0; group < left.length; group++) {
      const count = (openCounts[group] = left[group]! > 0 ? layout.openCount(group) : 0);
      if (count < left[group]!) return;
      for (let n = 0; n < left[group]!; n++) weight *= count / room[group]!;
    }
    this.total += weight;
    for (let group = 0; group < left.length; group++) {
      if (left[group] === 0) continue;
      const each = (weight * left[group]!) / openCounts[group]!;
      this.spread[group]! += each;
      for (let word = firstWord[group]!; word < firstWord[group + 1]!; word++) {
        let closed = layout.open(word, 0) & ~layout.open(word);
        for (; closed !== 0; closed &= closed - 1) {
          layout.credit((word << 5) | lowestBit(closed), -each);
        }
      }
    }
  }
}

/** The estimate, or `undefined` if the budget does not suffice to explain the hits. */
export function estimateLayouts(
  constraints: Constraints,
  budget: Budget,
): LayoutCounts | undefined {
  const estimate = new Estimate(constraints, budget);
  estimate.coverHits(1);
  const { layout, total, spread } = estimate;
  if (total === 0 || layout.meter.isSpent()) return undefined;
  spread.forEach((each, group) => {
    const first = 32 * layout.firstWord[group]!;
    for (let i = 0; i < layout.room[group]!; i++) layout.credit(first + i, each);
  });
  return { layouts: NaN, total, weights: layout.weights, error: 1 };
}
