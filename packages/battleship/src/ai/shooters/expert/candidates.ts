import type { Random } from '@games/core';
import type { Constraints } from '../../counting/constraints.js';
import { zeros, type LayoutCounts } from '../../counting/layout-counts.js';
import { candidatesOf, type Candidate } from './features.js';
import { huntOf, SURE } from './hunt.js';

/** The cells that the expert chooses among. */
export interface Shortlist {
  /** Each open cell's chance of holding a ship, and 0 for the others. */
  readonly chances: readonly number[];
  /** A lone candidate may have no features. There are none if no open cell can hold a ship. */
  readonly candidates: readonly Candidate[];
}

/** Looks over the cells that the constraints do not list as fired at. */
export function shortlistOf(
  constraints: Constraints,
  counts: LayoutCounts,
  random: Random,
): Shortlist {
  const { width, height, fired, located } = constraints;
  const hunt = huntOf(constraints, counts);
  const chances = zeros(width * height);
  let sure = -1;
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if ((fired[y]! >> x) & 1) continue;
      let sum = (located[y]! >> x) & 1 ? 1 : hunt.wounded[cell]!;
      if (sum > SURE) sure = cell;
      for (const unhit of hunt.unhitAt) sum += unhit[cell]!;
      chances[cell] = Math.min(1, sum);
    }
  }
  // A sure hit has to be fired some time, and its answer is of most use now.
  if (sure >= 0) return { chances, candidates: [{ cell: sure, features: [] }] };
  return { chances, candidates: candidatesOf(hunt, chances, random) };
}
