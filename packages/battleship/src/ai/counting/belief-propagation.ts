/*
 * An estimate for many scattered hits, and for layouts that are not equally likely.
 *
 * The clusters of hits are tied together only by their want of ships. So each ship tells each
 * cluster how freely it is to be had, and the cluster answers how much it wants that ship, until
 * they agree. With one cluster that is exact at once. The ships that no cluster takes are spread
 * over the unhit placements, each on its own unless they are crowded.
 */
import type { Hull } from '../../fleet/hull.js';
import { atLeast, type Budget } from './budget.js';
import {
  explainClusters,
  type Explanation,
  type PairFactor,
  type WoundedShip,
} from './clusters.js';
import type { Constraints } from './constraints.js';
import { crowd, isCrowded } from './crowding.js';
import { noWeights, zeros, type LayoutCounts } from './layout-counts.js';
import { cellsAmong, eachPlacement, hullAt, lengthOf, placementOf } from './placement.js';

/** A way to place ships. A layout's weight is the product of its ships' weights and its pairs' factors. */
export interface Style {
  /** By a ship's length and then its placement. Those of one length add up to 1. */
  readonly weights: ReadonlyMap<number, ArrayLike<number>>;
  readonly pairFactor: PairFactor;
}

/** The hits as they are explained. */
interface Beliefs {
  /** The logarithm of the weight of all the layouts that agree with the shots. */
  readonly logWeight: number;
  /** Spreads the unhit ships too, which takes as long again. */
  readonly counts: () => LayoutCounts;
}

const ROUNDS = 10;

/** This is the last resort of every count, so it does this much work however small its budget. */
const LEAST_WORK = 300_000;

/** Stands in for a share of nothing, so that no message is infinite. */
const LEAST = 1e-7;

/** A wounded ship with this chance bears on where the unhit ones are. */
const PROBABLE = 0.1;

/** The estimate, or `undefined` if the budget does not suffice to explain some cluster. */
export function propagateBeliefs(
  constraints: Constraints,
  budget: Budget,
  style?: Style,
): Beliefs | undefined {
  const { groups, hits, locatedShips } = constraints;
  const weights = noWeights(constraints);
  /** For each group, its placements over no hit, and their share of its weight. */
  const unhit = groups.map((): number[] => []);
  const unhitShare = zeros(groups.length);
  let logLayouts = 0;
  groups.forEach(({ placements, length, ships }, group) => {
    const own = weights[group]!;
    const liking = style?.weights.get(length);
    let sum = 0;
    eachPlacement(placements, (placement) => {
      let weight = liking ? liking[placement]! : 1;
      if (style) {
        const hull = hullAt(placement, length);
        for (const other of locatedShips) weight *= style.pairFactor(hull, other);
      }
      sum += own[placement] = weight;
      if (cellsAmong(hits, placement, length) === 0) unhit[group]!.push(placement);
    });
    for (let i = 0; i < own.length; i++) own[i]! /= sum;
    for (const placement of unhit[group]!) unhitShare[group]! += own[placement]!;
    logLayouts += ships * Math.log(sum);
  });

  const clusters = explainClusters(
    constraints,
    weights,
    atLeast(budget, LEAST_WORK),
    style?.pairFactor,
  );
  const { wounded, logChance } = shareOutShips(constraints, clusters, unhitShare);
  if (!Number.isFinite(logChance)) return undefined;
  const logWeight = logLayouts + logChance + (style ? logOfLocated(constraints, style) : 0);
  const counts = () => ({
    layouts: Math.exp(logWeight),
    total: 1,
    weights: spreadShips(constraints, weights, unhit, wounded, style?.pairFactor),
    error: 1,
  });
  return { logWeight, counts };
}

/** The chances of the wounded ships, and of the rest of each group over its `unhit` placements. */
function spreadShips(
  constraints: Constraints,
  weights: readonly Float64Array[],
  unhit: readonly number[][],
  wounded: ReadonlyMap<WoundedShip, number>,
  pairFactor?: PairFactor,
): Float64Array[] {
  const { groups } = constraints;
  const result = noWeights(constraints);
  const unhitShips = groups.map(({ ships }) => ships);
  for (const [{ group, placement }, chance] of wounded) {
    result[group]![placement] = chance;
    unhitShips[group]! -= chance;
  }
  const roomAt = roomBeside(constraints, wounded, pairFactor);
  groups.forEach(({ length }, group) => {
    const own = result[group]!;
    let sum = 0;
    for (const placement of unhit[group]!) {
      sum += own[placement] = weights[group]![placement]! * roomAt(hullAt(placement, length));
    }
    const scale = Math.max(LEAST, unhitShips[group]!) / sum;
    for (const placement of unhit[group]!) own[placement]! *= scale;
  });
  if (isCrowded(constraints)) crowd(constraints, unhit, result);
  return result;
}

/** The logarithm of the weight of the ships whose placement is certain. */
function logOfLocated({ locatedShips }: Constraints, { weights, pairFactor }: Style): number {
  let log = 0;
  locatedShips.forEach((hull, ship) => {
    log += Math.log(weights.get(lengthOf(hull))![placementOf(hull)]!);
    for (let other = 0; other < ship; other++)
      log += Math.log(pairFactor(hull, locatedShips[other]!));
  });
  return log;
}

/** Each wounded ship's chance, and that of all the hits if every ship were dropped on its own. */
function shareOutShips(
  { groups }: Constraints,
  clusters: readonly Explanation[][],
  unhitShare: readonly number[],
) {
  /** For one ship of each group: how much each cluster wants it, and all demands on it together. */
  const wants = clusters.map(() => zeros(groups.length));
  const demand = unhitShare.map((share) => Math.max(LEAST, share));
  const beliefs = clusters.map(({ length }) => zeros(length));
  const logTotals = zeros(clusters.length);
  for (let round = 0; round < (clusters.length > 1 ? ROUNDS : 1); round++) {
    clusters.forEach((explanations, cluster) => {
      const want = wants[cluster]!;
      const belief = beliefs[cluster]!;
      const elsewhere = demand.map((all, group) => Math.max(LEAST, all - want[group]!));
      const taken = zeros(groups.length);
      let total = 0;
      explanations.forEach(({ ships, weight }, i) => {
        for (const { group } of ships) weight /= elsewhere[group]!;
        for (const { group } of ships) taken[group]! += weight;
        total += belief[i] = weight;
      });
      for (let i = 0; i < belief.length; i++) belief[i]! /= total;
      logTotals[cluster] = Math.log(total);
      groups.forEach(({ ships }, group) => {
        const chance = Math.min(1 - LEAST, taken[group]! / total / ships);
        want[group] = (elsewhere[group]! * chance) / (1 - chance);
        demand[group] = elsewhere[group]! + want[group];
        logTotals[cluster]! += ships * Math.log(1 - chance);
      });
    });
  }
  const wounded = new Map<WoundedShip, number>();
  let logChance = groups.reduce(
    (sum, { ships }, group) => sum + ships * Math.log(demand[group]!),
    0,
  );
  clusters.forEach((explanations, cluster) => {
    logChance += logTotals[cluster]!;
    explanations.forEach(({ ships }, i) => {
      for (const ship of ships) wounded.set(ship, (wounded.get(ship) ?? 0) + beliefs[cluster]![i]!);
    });
  });
  return { wounded, logChance };
}

/** The factor that the wounded ships put on an unhit ship's place. */
function roomBeside(
  { width, height, touching }: Constraints,
  wounded: ReadonlyMap<WoundedShip, number>,
  pairFactor?: PairFactor,
): (hull: Hull) => number {
  const gap = touching ? 0 : 1;
  const closed = zeros(width * height);
  for (const [{ hull }, chance] of wounded) {
    for (let y = Math.max(0, hull.south - gap); y <= Math.min(height - 1, hull.north + gap); y++) {
      for (let x = Math.max(0, hull.west - gap); x <= Math.min(width - 1, hull.east + gap); x++) {
        closed[y * width + x]! += chance;
      }
    }
  }
  const probable = pairFactor ? [...wounded].filter(([, chance]) => chance > PROBABLE) : [];
  return (hull) => {
    let worst = 0;
    for (let y = hull.south; y <= hull.north; y++) {
      for (let x = hull.west; x <= hull.east; x++) worst = Math.max(worst, closed[y * width + x]!);
    }
    let room = Math.max(LEAST, 1 - worst);
    for (const [ship, chance] of probable) room *= 1 + chance * (pairFactor!(hull, ship.hull) - 1);
    return room;
  };
}
