/*
 * How two ships lie to each other: one of five distances, and whether they are parallel.
 *
 *   2 2 2 2 2 2     0  they share an edge     3  they are in one part of the board
 *   2 1 0 0 1 2     1  their corners meet     4  they are farther apart
 *   2 0 # # 0 2     2  one cell lies between
 */
import type { Hull } from '../../fleet/hull.js';
import type { Size } from '../../game/rules.js';
import type { PairFactor } from '../counting/clusters.js';

const DISTANCES = 5;

/** A relation is its distance, plus `DISTANCES` for parallel ships. */
export const RELATIONS = 2 * DISTANCES;

/** Ships within this share of the board's longer side are in one part of it. */
const NEAR = 0.35;

/** The sets of relations that an opponent may like or shun. The first is sharing an edge. */
export const SPACINGS: readonly ((relation: number) => boolean)[] = [
  (relation) => relation % DISTANCES === 0,
  (relation) => relation % DISTANCES <= 1,
  (relation) => relation % DISTANCES <= 2,
  (relation) => relation % DISTANCES <= 3,
  (relation) => relation % DISTANCES === 1,
  (relation) => relation >= DISTANCES,
  (relation) => relation === DISTANCES,
];

/** The relation of two ships that do not overlap. */
export function relationOf({ width, height }: Size, a: Hull, b: Hull): number {
  const dx = Math.max(0, a.west - b.east, b.west - a.east);
  const dy = Math.max(0, a.south - b.north, b.south - a.north);
  const steps = Math.max(dx, dy);
  const far = steps > NEAR * Math.max(width, height) ? 4 : 3;
  const distance = dx + dy <= 1 ? 0 : steps <= 2 ? steps : far;
  const parallel = (a.east > a.west && b.east > b.west) || (a.north > a.south && b.north > b.south);
  return parallel ? distance + DISTANCES : distance;
}

/** The factor of each relation, from the logarithm of that of each spacing. */
export function factorsOf(spacing: readonly number[]): number[] {
  return Array.from({ length: RELATIONS }, (_, relation) =>
    Math.exp(SPACINGS.reduce((sum, has, i) => sum + (has(relation) ? spacing[i]! : 0), 0)),
  );
}

/** The factor of two ships, from that of each relation. */
export function pairFactorOf(size: Size, factors: readonly number[]): PairFactor {
  return (a, b) => factors[relationOf(size, a, b)]!;
}
