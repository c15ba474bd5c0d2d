/*
 * A quick tally that is nearly right, and free of sampling noise. The ships over the hits are
 * placed in every way that matters. The ships that have not been hit must keep clear of those, but
 * are let overlap each other, so each is counted on its own and the counts are multiplied.
 */
import { berthCount, bitCount, lowestBit } from './berth.js';
import { BERTH_BITS, BERTH_MASK, Draft } from './draft.js';
import type { Evidence } from './evidence.js';
import { noWeights, zeros, type Tally } from './tally.js';

/** Explanations of the hits are dropped once they are this small a share of those found. */
const NEGLIGIBLE = 1e-3;

class Estimate {
  readonly draft: Draft;
  readonly weights: Float64Array[];
  /** For each squadron, the weight of every berth, before those that clash give theirs back. */
  readonly spread: number[];
  total = 0;
  private readonly room: number[];
  private readonly budget: number;
  private readonly open: number[] = [];
  private readonly counts: number[] = [];

  constructor(evidence: Evidence, budget: number) {
    this.draft = new Draft(evidence);
    this.weights = noWeights(evidence);
    this.spread = zeros(evidence.squadrons.length);
    this.room = evidence.squadrons.map(({ berths }) => berthCount(berths));
    this.budget = budget;
  }

  /** `chance` is that of the placed ships' berths, if each ship were dropped on its own. */
  coverHits(chance: number): void {
    const { draft } = this;
    const choices = draft.covers();
    if (!choices) {
      this.scatter(chance);
      return;
    }
    // The berths that explain most hits go first, so that the unlikely ones can be dropped.
    const hits = choices.map((choice) => draft.hitsUnder(choice));
    for (let under = Math.max(0, ...hits); under > 0; under--) {
      for (let i = 0; i < choices.length && draft.work <= this.budget; i++) {
        if (hits[i] !== under) continue;
        const choice = choices[i]!;
        const squadron = choice >> BERTH_BITS;
        const next = (chance * draft.left[squadron]!) / this.room[squadron]!;
        const before = this.total;
        if (next < before * NEGLIGIBLE) continue;
        draft.place(choice);
        this.coverHits(next);
        draft.lift();
        this.weights[squadron]![choice & BERTH_MASK]! += this.total - before;
      }
    }
  }

  private scatter(chance: number): void {
    const { draft, open, counts } = this;
    const { squadrons, height } = draft.evidence;
    const lines = 2 * height;
    let weight = chance;
    for (let squadron = 0; squadron < squadrons.length; squadron++) {
      const ships = draft.left[squadron]!;
      let count = 0;
      for (let line = 0; line < lines; line++) {
        const bits = ships > 0 ? draft.open(squadron, line) : 0;
        open[squadron * lines + line] = bits;
        count += bitCount(bits);
      }
      if (count < ships) return;
      counts[squadron] = count;
      for (let n = 0; n < ships; n++) weight *= count / this.room[squadron]!;
      draft.work += lines;
    }
    this.total += weight;
    for (let squadron = 0; squadron < squadrons.length; squadron++) {
      if (draft.left[squadron] === 0) continue;
      const each = (weight * draft.left[squadron]!) / counts[squadron]!;
      const weights = this.weights[squadron]!;
      const { berths } = squadrons[squadron]!;
      this.spread[squadron]! += each;
      for (let line = 0; line < lines; line++) {
        let closed = berths[line]! & ~open[squadron * lines + line]!;
        for (; closed !== 0; closed &= closed - 1)
          weights[(line << 5) | lowestBit(closed)]! -= each;
      }
    }
  }
}

/** The estimate, or `undefined` if the budget does not suffice to explain the hits. */
export function estimateLayouts(evidence: Evidence, budget: number): Tally | undefined {
  const estimate = new Estimate(evidence, budget);
  estimate.coverHits(1);
  const { draft, total, weights, spread } = estimate;
  if (total === 0 || draft.work > budget) return undefined;
  evidence.squadrons.forEach(({ berths }, squadron) => {
    const own = weights[squadron]!;
    for (let line = 0; line < berths.length; line++) {
      for (let bits = berths[line]!; bits !== 0; bits &= bits - 1) {
        own[(line << 5) | lowestBit(bits)]! += spread[squadron]!;
      }
    }
  });
  return { layouts: NaN, total, weights, error: 1 };
}
