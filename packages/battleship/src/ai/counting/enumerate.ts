/*
 * Counting layouts one by one, under any rules. Ships go over the bare hits first. The rest follow
 * group by group, each in rising order of placement, so that every layout comes up once.
 */
import { lowestBit } from './placement.js';
import { PLACEMENT_BITS, PLACEMENT_MASK, PartialLayout } from './partial-layout.js';
import { shipsAtLarge, type Constraints } from './constraints.js';
import { noWeights, type LayoutCounts } from './layout-counts.js';

class Enumeration {
  readonly weights: Float64Array[];
  found = 0;
  private readonly layout: PartialLayout;
  private readonly ships: number;
  private readonly budget: number;
  private readonly wanted: number;

  constructor(constraints: Constraints, budget: number, wanted: number) {
    this.layout = new PartialLayout(constraints);
    this.weights = noWeights(constraints);
    this.ships = shipsAtLarge(constraints);
    this.budget = budget;
    this.wanted = wanted;
    this.coverHits();
  }

  get cutShort(): boolean {
    return this.layout.work > this.budget || this.found >= this.wanted;
  }

  private coverHits(): void {
    const choices = this.layout.covers();
    if (!choices) {
      this.scatter(0, 0);
      return;
    }
    for (const choice of choices) {
      if (this.cutShort) return;
      const before = this.found;
      this.layout.place(choice);
      this.coverHits();
      this.layout.lift();
      this.weights[choice >> PLACEMENT_BITS]![choice & PLACEMENT_MASK]! += this.found - before;
    }
  }

  /** Places the remaining ships, beginning with this group on a placement from `from` on. */
  private scatter(group: number, from: number): void {
    const { layout } = this;
    const remaining = this.ships - layout.placed.length;
    if (remaining === 0) {
      this.found++;
      return;
    }
    for (; layout.left[group] === 0; group++) from = 0;
    const weights = this.weights[group]!;
    const { height } = layout.constraints;
    layout.work += height;
    for (let line = from >> 5, mask = -1 << (from & 31); line < 2 * height; line++, mask = -1) {
      for (let bits = layout.open(group, line) & mask; bits !== 0; bits &= bits - 1) {
        const placement = (line << 5) | lowestBit(bits);
        const before = this.found;
        if (remaining === 1) {
          this.found++;
          layout.work += 0.25;
        } else {
          if (this.cutShort) return;
          layout.place((group << PLACEMENT_BITS) | placement);
          this.scatter(group, placement + 1);
          layout.lift();
        }
        weights[placement]! += this.found - before;
      }
    }
  }
}

/** In how many orders the ships of each group can take the same placements. */
export function orderings({ groups }: Constraints): number {
  let product = 1;
  for (const { ships } of groups) for (let n = 2; n <= ships; n++) product *= n;
  return product;
}

/** The exact counts, or `undefined` if listing the layouts takes more than the budget. */
export function enumerateLayouts(
  constraints: Constraints,
  budget: number,
): LayoutCounts | undefined {
  const { cutShort, found, weights } = new Enumeration(constraints, budget, Infinity);
  if (cutShort) return undefined;
  return { layouts: found && found * orderings(constraints), total: found, weights, error: 0 };
}

/** Whether there is a layout, or `undefined` if the budget runs out before that is known. */
export function findLayout(constraints: Constraints, budget: number): boolean | undefined {
  const { cutShort, found } = new Enumeration(constraints, budget, 1);
  return found > 0 || (cutShort ? undefined : false);
}
