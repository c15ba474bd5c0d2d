/*
 * The expert's choice where ships may not touch, while they are crowded or some have one cell. Then
 * most cells need a shot in the end, except for the water that each wreck clears for free. A shot
 * is wasted if it falls there. So the expert looks ahead to the wrecks, and weighs a cell's chance
 * of a hit against its chance of lying beside a ship.
 */
import type { Random } from '@games/core';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import type { Rules } from '../../../game/rules.js';
import type { Constraints } from '../../counting/constraints.js';
import { zeros, type LayoutCounts } from '../../counting/layout-counts.js';
import { cellsAmong, eachPlacement, hullAt } from '../../counting/placement.js';
import { SURE } from './hunt.js';

/** How much a wasted shot counts against a cell. Anything from 3 to 10 plays about as well. */
const REGRET = 4;

/**
 * How much less a wounded ship draws each further shot of a salvo. Its misses fall in the water
 * that it will clear, and later salvos can finish it while the search goes on. Where no
 * sinking is announced, only those misses show where the ship ends, so they cannot wait.
 */
const PATIENCE = 0.13;

/** Ships are crowded if they, with the water that each must have, take this share of the board. */
const CROWDED = 0.25;

/** Whether the water around wrecks counts for more than a lattice would. */
export function clearanceMatters({ width, height, touching, groups }: Constraints): boolean {
  if (touching) return false;
  const area = groups.reduce((sum, { ships, length }) => sum + ships * 2 * (length + 1), 0);
  return groups.at(-1)?.length === 1 || area > CROWDED * (width + 1) * (height + 1);
}

/** Up to `count` open cells that can hold a ship, with the best chances for their risk of waste. */
export function thriftiestCells(
  constraints: Constraints,
  counts: LayoutCounts,
  count: number,
  { announce }: Rules,
  random: Random,
): number[] {
  const { width, fired, located } = constraints;
  const { unhit, wounded, beside } = shipsAround(constraints, counts);
  const eagerness = announce === 'hit' ? 1 : 1 / (1 + PATIENCE * (count - 1));
  const values = unhit.map((chance, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if ((fired[y]! >> x) & 1) return 0;
    if ((located[y]! >> x) & 1 || wounded[cell]! > SURE) return Number.MAX_VALUE;
    const value = (chance + eagerness * wounded[cell]!) / (1 + REGRET * beside[cell]!);
    return value * (1 + 1e-6 * uniformFloat32(random));
  });
  const cells: number[] = [];
  while (cells.length < count) {
    const best = Math.max(...values);
    if (best <= 0) break;
    cells.push(values.indexOf(best));
    values[cells.at(-1)!] = 0;
  }
  return cells;
}

/** For each cell, how many unhit and wounded ships are expected on it, and how many beside it. */
function shipsAround(
  { width, height, groups, hits }: Constraints,
  { weights, total }: LayoutCounts,
) {
  const unhit = zeros(width * height);
  const wounded = zeros(width * height);
  const beside = zeros(width * height);
  groups.forEach(({ placements, length }, group) => {
    eachPlacement(placements, (placement) => {
      const chance = weights[group]![placement]! / total;
      const { west, east, south, north } = hullAt(placement, length);
      const under = cellsAmong(hits, placement, length) > 0 ? wounded : unhit;
      for (let y = Math.max(0, south - 1); y <= Math.min(height - 1, north + 1); y++) {
        for (let x = Math.max(0, west - 1); x <= Math.min(width - 1, east + 1); x++) {
          const isUnder = x >= west && x <= east && y >= south && y <= north;
          (isUnder ? under : beside)[y * width + x]! += chance;
        }
      }
    });
  });
  return { unhit, wounded, beside };
}
