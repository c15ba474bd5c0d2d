/*
 * The expert's choice while it seeks ships of one cell that may not touch. No lattice catches
 * those, so most cells need a shot in the end, except for the water that each wreck clears for
 * free. A shot is wasted if it falls there. So the expert looks ahead to the wrecks, and weighs a
 * cell's chance of a hit against its chance of lying beside a ship.
 */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import type { Random } from '@games/core';
import { columnOf, eachPlacement, rowOf, uprightOf } from '../../counting/placement.js';
import type { Constraints } from '../../counting/constraints.js';
import { zeros, type LayoutCounts } from '../../counting/layout-counts.js';

/** How much a wasted shot counts against a cell. Anything from 3 to 10 plays about as well. */
const REGRET = 4;

/** Whether ships of one cell that may not touch are still at large. */
export function seeksBoats({ touching, groups }: Constraints): boolean {
  return !touching && groups.at(-1)?.length === 1;
}

/** The open cell with the best chance for its risk of waste, or -1 if none has a chance. */
export function thriftiestCell(
  constraints: Constraints,
  counts: LayoutCounts,
  chances: readonly number[],
  random: Random,
): number {
  const near = shipsNear(constraints, counts);
  let best = -1;
  let most = 0;
  chances.forEach((hit, cell) => {
    const waste = Math.max(0, near[cell]! - hit);
    const value = (hit / (1 + REGRET * waste)) * (1 + 1e-6 * uniformFloat32(random));
    if (value <= most) return;
    most = value;
    best = cell;
  });
  return best;
}

/** For each cell, how many ships are expected on it or around it. */
function shipsNear(
  { width, height, groups }: Constraints,
  { weights, total }: LayoutCounts,
): number[] {
  const near = zeros(width * height);
  groups.forEach(({ placements, length }, group) => {
    eachPlacement(placements, (placement) => {
      const share = weights[group]![placement]! / total;
      const east = Math.min(width - 1, columnOf(placement) + (uprightOf(placement) ? 1 : length));
      const north = Math.min(height - 1, rowOf(placement) + (uprightOf(placement) ? length : 1));
      for (let y = Math.max(0, rowOf(placement) - 1); y <= north; y++) {
        for (let x = Math.max(0, columnOf(placement) - 1); x <= east; x++)
          near[y * width + x]! += share;
      }
    });
  });
  return near;
}
