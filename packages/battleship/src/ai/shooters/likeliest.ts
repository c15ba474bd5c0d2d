import type { Constraints } from '../counting/constraints.js';
import { cellChances, type LayoutCounts } from '../counting/layout-counts.js';
import { cellsAmong, placementsOver } from '../counting/placement.js';
import { clearanceMatters } from './expert/clearance.js';

/**
 * Each cell's chance, leaving out the unhit ships that the salvo's `called` cells will find anyway.
 * So a salvo spreads out, except on a crowded board where that would waste the water around wrecks.
 * Where ships may not touch, wounded ones are left out too, since misses beside them are wasted.
 * It strikes those placements off the counts.
 */
export function rateByOdds(
  constraints: Constraints,
  counts: LayoutCounts,
  called: readonly number[],
): number[] {
  const { width, touching, groups, hits } = constraints;
  for (const cell of clearanceMatters(constraints) ? [] : called) {
    groups.forEach(({ placements, length }, group) => {
      for (const placement of placementsOver(
        placements,
        length,
        cell % width,
        Math.floor(cell / width),
      )) {
        if (touching && cellsAmong(hits, placement, length) > 0) continue;
        counts.weights[group]![placement] = 0;
      }
    });
  }
  return cellChances(constraints, counts);
}
