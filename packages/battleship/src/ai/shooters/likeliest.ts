import type { Constraints } from '../counting/constraints.js';
import { cellChances, type LayoutCounts } from '../counting/layout-counts.js';
import { cellsAmong, placementsOver } from '../counting/placement.js';
import { clearanceMatters } from './expert/clearance.js';

/** A cell with only struck placements ranks by this share of its chance: above water, but last. */
const LAST_RESORT = 1e-9;

/**
 * Rates the cells by their chances, after each further cell that a salvo has `called`. So a salvo
 * spreads out, except on a crowded board where that would waste the water around wrecks.
 */
export function raterByOdds(
  constraints: Constraints,
  counts: LayoutCounts,
): (called: readonly number[]) => number[] {
  const whole = cellChances(constraints, counts);
  return (called) => {
    if (called.length === 0 || clearanceMatters(constraints)) return [...whole];
    strikeOff(constraints, counts, called.at(-1)!);
    return cellChances(constraints, counts).map(
      (chance, cell) => chance || LAST_RESORT * whole[cell]!,
    );
  };
}

/**
 * Takes out of the counts the unhit ships that a shot at `cell` will find anyway. Where ships may
 * not touch, wounded ones go too, since misses beside them are wasted.
 */
function strikeOff(
  { width, touching, groups, hits }: Constraints,
  { weights }: LayoutCounts,
  cell: number,
): void {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  groups.forEach(({ placements, length }, group) => {
    for (const placement of placementsOver(placements, length, x, y)) {
      if (!touching || cellsAmong(hits, placement, length) === 0) weights[group]![placement] = 0;
    }
  });
}
