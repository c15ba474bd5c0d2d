/*
 * Hits that one ship could join form a cluster. Each cluster is explained on its own, so the work
 * grows with the sum of the clusters' explanations, not with their product.
 */
import { clash, type Hull } from '../../fleet/hull.js';
import { Meter, shareOf, type Budget } from './budget.js';
import type { Constraints } from './constraints.js';
import { zeros } from './layout-counts.js';
import { eachCell, hullAt, placementsOver } from './placement.js';

/** How two ships' places bear on each other: the factor on a layout that has both. */
export type PairFactor = (a: Hull, b: Hull) => number;

/** A placement over at least one hit. */
export interface WoundedShip {
  readonly group: number;
  readonly placement: number;
  readonly hull: Hull;
  readonly weight: number;
  readonly hits: Hit[];
}

/** Ships that together cover a cluster. Its weight counts the ways to pick them from their groups. */
export interface Explanation {
  readonly ships: readonly WoundedShip[];
  readonly weight: number;
}

interface Hit {
  readonly ships: WoundedShip[];
  covered: boolean;
}

/** Explanations below this share of those found are dropped. With more clusters, more are. */
const NEGLIGIBLE = { perCluster: 1e-4, most: 1e-3 };

/** The work of trying one ship. */
const TRY_WORK = 4;

/** The likely explanations of each cluster, by the `weights` of each group's placements. */
export function explainClusters(
  constraints: Constraints,
  weights: readonly Float64Array[],
  budget: Budget,
  pairFactor?: PairFactor,
): Explanation[][] {
  const clusters = clustersOf(hitsOf(constraints, weights));
  const negligible = Math.min(NEGLIGIBLE.most, NEGLIGIBLE.perCluster * clusters.length);
  return clusters.map((cluster) => {
    const meter = new Meter(shareOf(budget, 1 / clusters.length));
    return explain(constraints, cluster, meter, negligible, pairFactor);
  });
}

function hitsOf({ groups, hits: rows }: Constraints, weights: readonly Float64Array[]): Hit[] {
  const hits: Hit[] = [];
  const known = groups.map(() => new Map<number, WoundedShip>());
  eachCell(rows, (x, y) => {
    const hit: Hit = { ships: [], covered: false };
    groups.forEach(({ placements, length }, group) => {
      for (const placement of placementsOver(placements, length, x, y)) {
        let ship = known[group]!.get(placement);
        if (!ship) {
          const weight = weights[group]![placement]!;
          ship = { group, placement, hull: hullAt(placement, length), weight, hits: [] };
          known[group]!.set(placement, ship);
        }
        ship.hits.push(hit);
        hit.ships.push(ship);
      }
    });
    hits.push(hit);
  });
  return hits;
}

function clustersOf(hits: readonly Hit[]): Hit[][] {
  const seen = new Set<Hit>();
  const clusters: Hit[][] = [];
  for (const first of hits) {
    if (seen.has(first)) continue;
    const cluster = new Set([first]);
    for (const { ships } of cluster) {
      // The ships that explain most hits go first, so that the unlikely ones can be dropped.
      ships.sort((a, b) => b.hits.length - a.hits.length);
      for (const ship of ships) {
        if (ship.hits.length === 1) break;
        for (const hit of ship.hits) cluster.add(hit);
      }
    }
    for (const hit of cluster) seen.add(hit);
    clusters.push([...cluster]);
  }
  return clusters;
}

function explain(
  { groups, touching }: Constraints,
  cluster: readonly Hit[],
  meter: Meter,
  negligible: number,
  pairFactor?: PairFactor,
): Explanation[] {
  const explanations: Explanation[] = [];
  const left = groups.map(({ ships }) => ships);
  const placed: WoundedShip[] = [];
  let total = 0;
  const ceilings = ceilingsOf(cluster, left);

  function cover(from: number, bare: number, weight: number): void {
    if (bare === 0) {
      explanations.push({ ships: placed.slice(), weight });
      total += weight;
      return;
    }
    while (cluster[from]!.covered) from++;
    meter.work += cluster[from]!.ships.length;
    for (const ship of cluster[from]!.ships) {
      const rest = bare - ship.hits.length;
      let next = weight * ship.weight * left[ship.group]!;
      if (rest < 0 || next * ceilings[rest]! <= total * negligible) continue;
      meter.work += TRY_WORK + placed.length;
      if (meter.isSpent()) return;
      let clear = 0;
      while (clear < placed.length && !clash(placed[clear]!.hull, ship.hull, touching)) clear++;
      if (clear < placed.length) continue;
      if (pairFactor) for (const { hull } of placed) next *= pairFactor(hull, ship.hull);
      for (const hit of ship.hits) hit.covered = true;
      placed.push(ship);
      left[ship.group]!--;
      cover(from + 1, rest, next);
      left[ship.group]!++;
      placed.pop();
      for (const hit of ship.hits) hit.covered = false;
    }
  }

  cover(0, cluster.length, 1);
  return explanations;
}

/** For each number of a cluster's hits, the most weight that ships over so many can have. */
function ceilingsOf(cluster: readonly Hit[], ships: readonly number[]): number[] {
  /** For each number of hits, the most weight of one ship over them. */
  const best = zeros(cluster.length + 1);
  for (const hit of cluster) {
    for (const { group, weight, hits } of hit.ships) {
      best[hits.length] = Math.max(best[hits.length]!, weight * ships[group]!);
    }
  }
  const ceilings = zeros(cluster.length + 1).with(0, 1);
  for (let hits = 1; hits < ceilings.length; hits++) {
    for (let last = 1; last <= hits; last++) {
      ceilings[hits] = Math.max(ceilings[hits]!, best[last]! * ceilings[hits - last]!);
    }
  }
  return ceilings;
}
