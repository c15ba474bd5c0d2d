import { berthAt, columnOf, lowestBit, rowOf, uprightOf } from './berth.js';
import type { Evidence } from './evidence.js';

/** The layouts that agree with the evidence, and where their ships lie. */
export interface Tally {
  /** How many layouts of the squadrons there are, with their ships told apart. */
  readonly layouts: number;
  /** What the weights are a share of. It is 0 if no layout was found. */
  readonly total: number;
  /** For each squadron and berth, the weight of the layouts that have one of its ships there. */
  readonly weights: readonly Float64Array[];
  /** A bound on the standard error of any share: 0 if every layout was counted. */
  readonly error: number;
}

/** A weight of zero for each squadron and berth, one squadron after another in one buffer. */
export function noWeights({ squadrons, height }: Evidence): Float64Array[] {
  const size = berthAt(0, height, 0);
  const all = new Float64Array(squadrons.length * size);
  return squadrons.map((_, squadron) => all.subarray(squadron * size, (squadron + 1) * size));
}

/** Zeros to add fractions to. They are far cheaper to make than a short typed array. */
export function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}

/** Each cell's chance of holding a ship, by its index. */
export function cellChances(evidence: Evidence, { weights, total }: Tally): number[] {
  const { width, height, squadrons, located, hits } = evidence;
  const chances = zeros(width * height);
  squadrons.forEach(({ berths, length }, squadron) => {
    for (let line = 0; line < berths.length; line++) {
      for (let bits = berths[line]!; bits !== 0; bits &= bits - 1) {
        const berth = (line << 5) | lowestBit(bits);
        const weight = weights[squadron]![berth]!;
        const step = uprightOf(berth) ? width : 1;
        const first = rowOf(berth) * width + columnOf(berth);
        for (let i = 0; i < length; i++) chances[first + i * step]! += weight;
      }
    }
  });
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      chances[cell] = ((located[y]! | hits[y]!) >> x) & 1 ? 1 : Math.min(1, chances[cell]! / total);
    }
  }
  return chances;
}
