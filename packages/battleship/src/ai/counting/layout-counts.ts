import { placementAt, columnOf, lowestBit, rowOf, uprightOf } from './placement.js';
import type { Constraints } from './constraints.js';

/** The layouts that agree with the constraints, and where their ships lie. */
export interface LayoutCounts {
  /** How many layouts of the groups there are, with their ships told apart. */
  readonly layouts: number;
  /** What the weights are a share of. It is 0 if no layout was found. */
  readonly total: number;
  /** For each group and placement, the weight of the layouts that have one of its ships there. */
  readonly weights: readonly Float64Array[];
  /** A bound on the standard error of any share: 0 if counted, and 1 if estimated. */
  readonly error: number;
}

/** A weight of zero for each group and placement, one group after another in one buffer. */
export function noWeights({ groups, height }: Constraints): Float64Array[] {
  const size = placementAt(0, height, 0);
  const all = new Float64Array(groups.length * size);
  return groups.map((_, group) => all.subarray(group * size, (group + 1) * size));
}

/** Zeros to add fractions to. They are far cheaper to make than a short typed array. */
export function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}

/** Each cell's chance of holding a ship, by its index. */
export function cellChances(constraints: Constraints, { weights, total }: LayoutCounts): number[] {
  const { width, height, groups, located, hits } = constraints;
  const chances = zeros(width * height);
  groups.forEach(({ placements, length }, group) => {
    for (let line = 0; line < placements.length; line++) {
      for (let bits = placements[line]!; bits !== 0; bits &= bits - 1) {
        const placement = (line << 5) | lowestBit(bits);
        const weight = weights[group]![placement]!;
        const step = uprightOf(placement) ? width : 1;
        const first = rowOf(placement) * width + columnOf(placement);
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
