import type { Random } from '@games/core';
import { placementCount, cellsAmong, eachPlacement } from './placement.js';
import { countLayouts } from './count-layouts.js';
import type { Constraints } from './constraints.js';
import { HIT_APPEAL } from './sample.js';
import { noWeights, type LayoutCounts } from './layout-counts.js';

/** The placement density: each ship on its own, for when no whole layout can be found in time. */
export function densityOf(constraints: Constraints): LayoutCounts {
  const weights = noWeights(constraints);
  let total = 0;
  constraints.groups.forEach(({ placements, length, ships }, group) => {
    const share = ships / placementCount(placements);
    eachPlacement(placements, (placement) => {
      let weight = share;
      for (let n = cellsAmong(constraints.hits, placement, length); n > 0; n--)
        weight *= HIT_APPEAL ** 2;
      weights[group]![placement] = weight;
      total += weight;
    });
  });
  return { layouts: total, total, weights, error: 1 };
}

/** The best counts that the budget allows. A shooter has to answer, so there always are some. */
export function countsOrDensity(
  constraints: Constraints,
  work: number,
  random: Random,
): LayoutCounts {
  const counts = countLayouts(constraints, work, random);
  return counts.total > 0 ? counts : densityOf(constraints);
}
