import { placementCount, cellsAmong, eachPlacement } from './placement.js';
import type { Constraints } from './constraints.js';
import { HIT_APPEAL } from './sample.js';
import { noWeights, type LayoutCounts } from './layout-counts.js';

/** The placement density: each ship on its own, with more weight over the hits. */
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
