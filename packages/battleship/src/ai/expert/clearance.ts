/*
 * The expert's choice while it seeks ships of one cell that may not touch. No lattice catches
 * those, so most cells need a shot in the end, except for the water that each wreck clears for
 * free. A shot is wasted if it falls there. So the expert looks ahead to the wrecks, and weighs a
 * cell's chance of a hit against its chance of lying beside a ship.
 */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import type { Chance } from '../../chance.js';
import { columnOf, eachBerth, rowOf, uprightOf } from '../berth.js';
import type { Evidence } from '../evidence.js';
import { zeros, type Tally } from '../tally.js';

/** How much a wasted shot counts against a cell. Anything from 3 to 10 plays about as well. */
const REGRET = 4;

/** The open cell with the best chance for its risk of waste, or -1 if none has a chance. */
export function thriftiestCell(
  evidence: Evidence,
  tally: Tally,
  chances: readonly number[],
  chance: Chance,
): number {
  const near = shipsNear(evidence, tally);
  let best = -1;
  let most = 0;
  chances.forEach((hit, cell) => {
    const waste = Math.max(0, near[cell]! - hit);
    const value = (hit / (1 + REGRET * waste)) * (1 + 1e-6 * uniformFloat32(chance));
    if (value <= most) return;
    most = value;
    best = cell;
  });
  return best;
}

/** For each cell, how many ships are expected on it or around it. */
function shipsNear({ width, height, squadrons }: Evidence, { weights, total }: Tally): number[] {
  const near = zeros(width * height);
  squadrons.forEach(({ berths, length }, squadron) => {
    eachBerth(berths, (berth) => {
      const share = weights[squadron]![berth]! / total;
      const east = Math.min(width - 1, columnOf(berth) + (uprightOf(berth) ? 1 : length));
      const north = Math.min(height - 1, rowOf(berth) + (uprightOf(berth) ? length : 1));
      for (let y = Math.max(0, rowOf(berth) - 1); y <= north; y++) {
        for (let x = Math.max(0, columnOf(berth) - 1); x <= east; x++)
          near[y * width + x]! += share;
      }
    });
  });
  return near;
}
