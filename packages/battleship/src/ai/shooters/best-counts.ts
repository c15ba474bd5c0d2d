/* A shooter has to answer, so each of these ends in a way of counting that cannot fail. */
import { propagateBeliefs } from '../counting/belief-propagation.js';
import { hurried, shareOf, type Budget } from '../counting/budget.js';
import { shipsAtLarge, type Constraints } from '../counting/constraints.js';
import { countLayouts } from '../counting/count-layouts.js';
import { densityOf } from '../counting/density.js';
import { estimateLayouts } from '../counting/estimate.js';
import type { LayoutCounts } from '../counting/layout-counts.js';
import { placementCount } from '../counting/placement.js';
import { estimateUnder } from '../counting/prior.js';
import type { Settings } from '../options.js';

/** With a larger error than this, a sample ranks the cells worse than an estimate does. */
const NOISY = 0.02;

/** With more ships and more hits than these, there are too many ways to explain all hits at once. */
const FEW_SHIPS = 5;
const FEW_HITS = 6;

/** Exact counts if the budget allows, and else the nearest to them. */
export function closestCounts(
  constraints: Constraints,
  budget: Budget,
  { prior, random }: Settings,
): LayoutCounts {
  if (prior) return estimateUnder(prior, constraints, budget) ?? densityOf(constraints);
  const counts = countLayouts(constraints, hurried(budget, 0.8), random);
  if (counts.total > 0 && counts.error < NOISY) return counts;
  const estimate = propagateBeliefs(constraints, shareOf(budget, 1 / 2))?.counts();
  return estimate ?? (counts.total > 0 ? counts : densityOf(constraints));
}

/** Counts that are quick and free of noise, at the price of being only nearly right. */
export function quickCounts(
  constraints: Constraints,
  budget: Budget,
  { prior }: Settings,
): LayoutCounts {
  if (prior)
    return estimateUnder(prior, constraints, shareOf(budget, 1 / 2)) ?? densityOf(constraints);
  const isSmall =
    shipsAtLarge(constraints) <= FEW_SHIPS || placementCount(constraints.hits) <= FEW_HITS;
  return (
    (isSmall ? estimateLayouts(constraints, shareOf(budget, 1 / 2)) : undefined) ??
    propagateBeliefs(constraints, shareOf(budget, 1 / 2))?.counts() ??
    densityOf(constraints)
  );
}
