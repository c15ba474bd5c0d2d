/*
 * Sampling layouts, under any rules. A sample covers the bare hits and then drops each remaining
 * ship on one of its open berths. Left at that, it would favour layouts that leave later ships
 * little room. So each sample is weighted by the inverse of its chance of being drawn (importance
 * sampling), which makes every layout count the same.
 *
 * Weights are kept relative to the number of berths that each ship has on its own, which stops
 * them from overflowing with a large fleet.
 */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { below, type Chance } from '../chance.js';
import { berthCount, bitCount, blankWords, lowestBit } from './berth.js';
import { BERTH_BITS, BERTH_MASK, Draft } from './draft.js';
import type { Evidence } from './evidence.js';
import { noWeights, type Tally } from './tally.js';

/** How much likelier a berth is proposed for each further hit that it explains. */
export const HIT_APPEAL = 5;

class Sampler {
  readonly draft: Draft;
  /** For each squadron, the number of its berths. */
  readonly room: number[];
  private readonly chance: Chance;
  private readonly lines: number[];

  constructor(evidence: Evidence, chance: Chance) {
    this.draft = new Draft(evidence);
    this.room = evidence.squadrons.map(({ berths }) => berthCount(berths));
    this.chance = chance;
    this.lines = blankWords(2 * evidence.height);
  }

  /** Draws a layout into the draft and returns its weight, which is 0 at a dead end. */
  draw(): number {
    const { draft } = this;
    while (draft.placed.length > 0) draft.lift();
    draft.work += draft.evidence.height;
    let weight = 1;
    for (let choices = draft.covers(); choices; choices = draft.covers()) {
      if (choices.length === 0) return 0;
      weight *= this.cover(choices);
    }
    for (let squadron = 0; squadron < this.room.length; squadron++) {
      while (weight > 0 && draft.left[squadron]! > 0) weight *= this.drop(squadron);
    }
    return weight;
  }

  private cover(choices: number[]): number {
    const { draft } = this;
    let sum = 0;
    for (const choice of choices) sum += this.appeal(choice);
    let index = 0;
    let rest = sum * uniformFloat32(this.chance);
    while (index < choices.length - 1 && (rest -= this.appeal(choices[index]!)) >= 0) index++;
    const choice = choices[index]!;
    const weight = (this.share(choice) * sum) / this.appeal(choice);
    draft.work += 2 * choices.length;
    draft.place(choice);
    return weight;
  }

  private share(choice: number): number {
    return this.draft.left[choice >> BERTH_BITS]! / this.room[choice >> BERTH_BITS]!;
  }

  private appeal(choice: number): number {
    let appeal = this.share(choice);
    for (let hits = this.draft.hitsUnder(choice); hits > 1; hits--) appeal *= HIT_APPEAL;
    return appeal;
  }

  private drop(squadron: number): number {
    const { draft, lines } = this;
    let count = 0;
    for (let line = 0; line < lines.length; line++) {
      count += bitCount((lines[line] = draft.open(squadron, line)));
    }
    if (count === 0) return 0;
    let rest = below(this.chance, count);
    let line = 0;
    for (let here; (here = bitCount(lines[line]!)) <= rest; line++) rest -= here;
    let bits = lines[line]!;
    for (; rest > 0; rest--) bits &= bits - 1;
    draft.work += draft.evidence.height;
    draft.place((squadron << BERTH_BITS) | (line << 5) | lowestBit(bits));
    return count / this.room[squadron]!;
  }
}

/** A tally of as many samples as the budget pays for. Its total is 0 if all hit a dead end. */
export function sampleLayouts(evidence: Evidence, budget: number, chance: Chance): Tally {
  const sampler = new Sampler(evidence, chance);
  const { draft } = sampler;
  const weights = noWeights(evidence);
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
    for (const choice of draft.placed)
      weights[choice >> BERTH_BITS]![choice & BERTH_MASK]! += weight;
  } while (draft.work < budget);

  let layouts = (total / samples) * unit;
  evidence.squadrons.forEach(({ ships }, squadron) => {
    for (let n = 0; n < ships; n++) layouts *= sampler.room[squadron]!;
  });
  // The samples are worth total² / squares unweighted ones, and a share varies most at one half.
  return { layouts, total, weights, error: total > 0 ? Math.sqrt(squares) / total / 2 : 1 };
}
