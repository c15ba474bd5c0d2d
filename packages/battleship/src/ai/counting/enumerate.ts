/*
 * Counting layouts one by one, under any rules. Ships go over the bare hits first. The rest follow
 * in rising order of choice, so that every layout comes up once.
 */
import type { Budget } from './budget.js';
import type { Constraints } from './constraints.js';
import type { LayoutCounts } from './layout-counts.js';
import { PartialLayout } from './partial-layout.js';
import { lowestBit } from './placement.js';

/** The work of counting one choice for the last ship. */
const LEAF_WORK = 0.25;

class Enumeration {
  readonly layout: PartialLayout;
  found = 0;
  cutShort = false;
  private readonly wanted: number;

  constructor(constraints: Constraints, budget: Budget, wanted: number) {
    this.layout = new PartialLayout(constraints, budget);
    this.wanted = wanted;
    this.coverHits();
  }

  private stops(): boolean {
    return (this.cutShort ||= this.found >= this.wanted || this.layout.meter.isSpent());
  }

  private coverHits(): void {
    const { layout } = this;
    const covers = layout.nextCovers();
    if (!covers) {
      this.scatter(0, 0);
      return;
    }
    for (const cover of covers) {
      if (!layout.allows(cover)) continue;
      if (this.stops()) return;
      const before = this.found;
      layout.place(cover.choice);
      this.coverHits();
      layout.lift();
      layout.credit(cover.choice, this.found - before);
    }
  }

  /** Places the remaining ships, beginning with this group on a choice from `from` on. */
  private scatter(group: number, from: number): void {
    const { layout } = this;
    const remaining = layout.placed.length - layout.depth;
    if (remaining === 0) {
      this.found++;
      return;
    }
    while (layout.left[group] === 0) group++;
    const first = Math.max(from, 32 * layout.firstWord[group]!);
    const end = layout.firstWord[group + 1]!;
    const start = this.found;
    for (let word = first >> 5, mask = -1 << first; word < end; word++, mask = -1) {
      for (let bits = layout.open(word) & mask; bits !== 0; bits &= bits - 1) {
        const choice = (word << 5) | lowestBit(bits);
        const before = this.found;
        if (remaining === 1) {
          this.found++;
        } else {
          if (this.stops()) return;
          layout.place(choice, word);
          this.scatter(group, choice + 1);
          layout.lift();
        }
        layout.credit(choice, this.found - before);
      }
    }
    if (remaining === 1) layout.meter.work += Math.ceil(LEAF_WORK * (this.found - start));
  }
}

/** In how many orders the ships of each group can take the same placements. */
export function orderings({ groups }: Constraints): number {
  let product = 1;
  for (const { ships } of groups) for (let n = 2; n <= ships; n++) product *= n;
  return product;
}

/** The exact counts, or `undefined` if enumerating the layouts takes more than the budget. */
export function enumerateLayouts(
  constraints: Constraints,
  budget: Budget,
): LayoutCounts | undefined {
  const { cutShort, found, layout } = new Enumeration(constraints, budget, Infinity);
  if (cutShort) return undefined;
  const layouts = found && found * orderings(constraints);
  return { layouts, total: found, weights: layout.weights, error: 0 };
}

/** Whether there is a layout, or `undefined` if the budget runs out before that is known. */
export function findLayout(constraints: Constraints, budget: Budget): boolean | undefined {
  const { cutShort, found } = new Enumeration(constraints, budget, 1);
  return found > 0 || (cutShort ? undefined : false);
}
