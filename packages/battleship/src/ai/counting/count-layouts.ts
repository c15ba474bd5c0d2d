import type { Random } from '@games/core';
import { affords, shareOf, type Budget } from './budget.js';
import { countByRows, rowsCost } from './by-rows/count-by-rows.js';
import type { Constraints } from './constraints.js';
import { enumerateLayouts, orderings } from './enumerate.js';
import type { LayoutCounts } from './layout-counts.js';
import { placementCount } from './placement.js';
import { Sampler } from './sample.js';

/** The share of a budget spent on finding out whether the layouts are few enough to enumerate. */
const PILOT = 1 / 32;

/** Counts the layouts in the cheapest exact way, or by sampling if none is within the budget. */
export function countLayouts(
  constraints: Constraints,
  budget: Budget,
  random: Random,
): LayoutCounts {
  const enumerate = () => enumerateLayouts(constraints, shareOf(budget, 1 / 2));
  const byRows = rowsCost(constraints);
  let most = 1 / orderings(constraints);
  for (const { placements, ships } of constraints.groups) {
    const count = placementCount(placements);
    if (count < ships) return { layouts: 0, total: 0, weights: [], error: 0 };
    for (let n = 0; n < ships; n++) most *= count;
  }
  const few = most <= Math.min(byRows, budget.work);
  const enumerated = few ? enumerate() : undefined;
  if (enumerated) return enumerated;
  if (affords(budget, byRows)) return countByRows(constraints);
  const sampler = new Sampler(constraints, random);
  // What is left of the time all goes to the last sample, whatever is left of the work.
  const finish = (share: number) => sampler.sample({ ...budget, work: budget.work * share });
  if (few) return finish(1 / 2);
  const pilot = sampler.sample(shareOf(budget, PILOT));
  if (pilot.layouts / orderings(constraints) > budget.work / 4) return finish(1 - PILOT);
  return enumerate() ?? finish(1 / 2 - PILOT);
}
