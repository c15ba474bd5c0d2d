import type { Random } from '@games/core';
import { placementCount } from './placement.js';
import type { Constraints } from './constraints.js';
import { findLayout, enumerateLayouts, orderings } from './enumerate.js';
import { countByRows, rowsCost } from './by-rows/count-by-rows.js';
import { sampleLayouts } from './sample.js';
import type { LayoutCounts } from './layout-counts.js';

/** The share of a budget spent on finding out whether the layouts are few enough to list. */
const PILOT = 1 / 16;

function lacksPlacements({ groups }: Constraints): boolean {
  return groups.some(({ placements, ships }) => placementCount(placements) < ships);
}

/** Counts the layouts in the cheapest exact way, or by sampling if none is within the budget. */
export function countLayouts(
  constraints: Constraints,
  budget: number,
  random: Random,
): LayoutCounts {
  if (lacksPlacements(constraints)) return { layouts: 0, total: 0, weights: [], error: 0 };
  const byRows = rowsCost(constraints);
  let most = 1 / orderings(constraints);
  for (const { placements, ships } of constraints.groups) {
    const count = placementCount(placements);
    for (let n = 0; n < ships; n++) most *= count;
  }
  const few = most <= Math.min(byRows, budget);
  const listed = few ? enumerateLayouts(constraints, budget / 2) : undefined;
  if (listed) return listed;
  if (byRows <= budget) return countByRows(constraints);
  if (few) return sampleLayouts(constraints, budget / 2, random);
  const pilot = sampleLayouts(constraints, budget * PILOT, random);
  if (pilot.layouts / orderings(constraints) > budget / 4) {
    return sampleLayouts(constraints, budget * (1 - PILOT), random);
  }
  return (
    enumerateLayouts(constraints, budget / 2) ??
    sampleLayouts(constraints, budget * (1 / 2 - PILOT), random)
  );
}

/** Whether the counts prove that no layout agrees with the constraints. */
export function provesImpossible({ total, error }: LayoutCounts): boolean {
  return total === 0 && error === 0;
}

/** Whether it can be proved, within the budget, that no layout agrees with the constraints. */
export function isImpossible(constraints: Constraints, budget: number): boolean {
  if (lacksPlacements(constraints)) return true;
  const byRows = rowsCost(constraints);
  const found = findLayout(constraints, Math.min(byRows, budget));
  if (found !== undefined) return !found;
  return byRows <= budget && countByRows(constraints).total === 0;
}
