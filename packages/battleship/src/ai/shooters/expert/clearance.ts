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
import { crowdingOf, isCrowded } from '../../counting/crowding.js';
import { zeros, type LayoutCounts } from '../../counting/layout-counts.js';
import { cellsAmong, eachPlacement, hullAt } from '../../counting/placement.js';
import { SURE } from './hunt.js';

/** How much a wasted shot counts against a cell, and how much a wounded ship's chance counts for it. */
interface Thrift {
  readonly regret: number;
  readonly eagerness: number;
}

/** How much less a wounded ship draws each further shot of a salvo. */
const PATIENCE = 0.13;

/** More than this has not been found to play better. */
const MOST_REGRET = 10;

/** The classic fleet takes 0.36 of its board when ships may not touch. */
const PACKED = 0.4;

/**
 * Whether a lone shot is aimed at a fleet of longer ships that barely fit apart. Then knowing where
 * they fit is worth more than thrift or a lattice, and quick counts are too rough to tell.
 */
export function isPacked(rules: Rules, count: number): boolean {
  if (count !== 1 || rules.touching) return false;
  const groups = rules.fleet.map(({ length }) => ({ ships: 1, length }));
  return groups.every(({ length }) => length > 1) && crowdingOf(rules, groups) > PACKED;
}

/**
 * A salvo's misses at a wounded ship fall in the water that it will clear, and later salvos can
 * finish it while the search goes on. Where no sinking is announced, only those misses show where
 * the ship ends, so they cannot wait, and single shots do best to take them first.
 *
 * The more ships have one cell, the surer it is that open water needs a shot anyway, and so the
 * more a single shot should keep to it.
 */
function thriftOf(rules: Rules, count: number): Thrift {
  if (isPacked(rules, count)) return { regret: 0.4, eagerness: 1 };
  const { announce, fleet } = rules;
  const isBlind = announce === 'hit';
  if (count > 1) return { regret: 4, eagerness: isBlind ? 1 : 1 / (1 + PATIENCE * (count - 1)) };
  const boats = fleet.filter(({ length }) => length === 1).length;
  const regret = Math.min(MOST_REGRET, Math.max(isBlind ? 3 : 4, 2 * boats));
  return { regret, eagerness: isBlind ? 2 : 1 };
}

/** Whether the water around wrecks counts for more than a lattice would. */
export function clearanceMatters(constraints: Constraints): boolean {
  const { touching, groups } = constraints;
  return !touching && (groups.at(-1)?.length === 1 || isCrowded(constraints));
}

/** Whether the expert takes its `count` cells from `thriftiestCells`, and not from the network. */
export const isThrifty = (rules: Rules, constraints: Constraints, count: number): boolean =>
  isPacked(rules, count) || clearanceMatters(constraints);

/** Up to `count` open cells that can hold a ship, with the best chances for their risk of waste. */
export function thriftiestCells(
  constraints: Constraints,
  counts: LayoutCounts,
  count: number,
  rules: Rules,
  random: Random,
): number[] {
  const { width, fired, located } = constraints;
  const { unhit, wounded, beside } = shipsAround(constraints, counts);
  const { regret, eagerness } = thriftOf(rules, count);
  const values = unhit.map((chance, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if ((fired[y]! >> x) & 1) return 0;
    if ((located[y]! >> x) & 1 || wounded[cell]! > SURE) return Number.MAX_VALUE;
    const value = (chance + eagerness * wounded[cell]!) / (1 + regret * beside[cell]!);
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
