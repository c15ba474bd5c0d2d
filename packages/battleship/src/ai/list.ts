/*
 * Counting layouts one by one, under any rules. Ships go over the bare hits first. The rest follow
 * squadron by squadron, each in rising order of berth, so that every layout comes up once.
 */
import { lowestBit } from './berth.js';
import { BERTH_BITS, BERTH_MASK, Draft } from './draft.js';
import { shipsAtLarge, type Evidence } from './evidence.js';
import { noWeights, type Tally } from './tally.js';

class Listing {
  readonly weights: Float64Array[];
  found = 0;
  private readonly draft: Draft;
  private readonly ships: number;
  private readonly budget: number;
  private readonly wanted: number;

  constructor(evidence: Evidence, budget: number, wanted: number) {
    this.draft = new Draft(evidence);
    this.weights = noWeights(evidence);
    this.ships = shipsAtLarge(evidence);
    this.budget = budget;
    this.wanted = wanted;
    this.coverHits();
  }

  get cutShort(): boolean {
    return this.draft.work > this.budget || this.found >= this.wanted;
  }

  private coverHits(): void {
    const choices = this.draft.covers();
    if (!choices) {
      this.scatter(0, 0);
      return;
    }
    for (const choice of choices) {
      if (this.cutShort) return;
      const before = this.found;
      this.draft.place(choice);
      this.coverHits();
      this.draft.lift();
      this.weights[choice >> BERTH_BITS]![choice & BERTH_MASK]! += this.found - before;
    }
  }

  /** Places the remaining ships, beginning with this squadron on a berth from `from` on. */
  private scatter(squadron: number, from: number): void {
    const { draft } = this;
    const remaining = this.ships - draft.placed.length;
    if (remaining === 0) {
      this.found++;
      return;
    }
    for (; draft.left[squadron] === 0; squadron++) from = 0;
    const weights = this.weights[squadron]!;
    const { height } = draft.evidence;
    draft.work += height;
    for (let line = from >> 5, mask = -1 << (from & 31); line < 2 * height; line++, mask = -1) {
      for (let bits = draft.open(squadron, line) & mask; bits !== 0; bits &= bits - 1) {
        const berth = (line << 5) | lowestBit(bits);
        const before = this.found;
        if (remaining === 1) {
          this.found++;
          draft.work += 0.25;
        } else {
          if (this.cutShort) return;
          draft.place((squadron << BERTH_BITS) | berth);
          this.scatter(squadron, berth + 1);
          draft.lift();
        }
        weights[berth]! += this.found - before;
      }
    }
  }
}

/** In how many orders the ships of each squadron can take the same berths. */
export function orderings({ squadrons }: Evidence): number {
  let product = 1;
  for (const { ships } of squadrons) for (let n = 2; n <= ships; n++) product *= n;
  return product;
}

/** The exact tally, or `undefined` if listing the layouts takes more than the budget. */
export function listLayouts(evidence: Evidence, budget: number): Tally | undefined {
  const { cutShort, found, weights } = new Listing(evidence, budget, Infinity);
  if (cutShort) return undefined;
  return { layouts: found && found * orderings(evidence), total: found, weights, error: 0 };
}

/** Whether there is a layout, or `undefined` if the budget runs out before that is known. */
export function findLayout(evidence: Evidence, budget: number): boolean | undefined {
  const { cutShort, found } = new Listing(evidence, budget, 1);
  return found > 0 || (cutShort ? undefined : false);
}
