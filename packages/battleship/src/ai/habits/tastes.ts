/*
 * Learns which places and spacings an opponent likes, one taste at a time.
 *
 * A hypothesis says that one region or one spacing is liked some times more, or less, than the
 * model has it. Each is weighed by how well it explains the observed ships, against the hypothesis
 * that nothing is left to learn, and the model moves to their average. A taste that the fleets
 * show clearly takes nearly all of that weight, and then the next is sought. Chance patterns never
 * get much of it.
 */
import { zeros } from '../counting/layout-counts.js';
import { chancesOf, type Liking, type Model, type Observation } from './history.js';
import { logSum, shares, softmax, sumOver } from './probability.js';
import type { Region } from './regions.js';
import { SPACINGS } from './relations.js';

/** The belief in one more taste, before any fleet is seen. */
const BELIEF = { region: 0.2, spacing: 0.1 };

/** How a region's belief is shared: it holds for all ships, the long or short ones, or one length. */
const SCOPE = { all: 0.7, half: 0.07, one: 0.16 };

const REGION_STRENGTHS = [-6, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7].map((power) => 3 ** power);
const SPACING_STRENGTHS = [-8, -6, -4, -2, -1, 1, 2, 3, 4].map((power) => 2 ** power);
const MOST_TASTES = 8;

/** An observation, how much it counts, and the model's chances for it. */
interface Case {
  readonly seen: Observation;
  readonly weight: number;
  readonly chances: readonly number[];
}

/** A family of hypotheses: the logarithm of its weight, and its forecast. */
interface Verdict<Forecast> {
  readonly evidence: number;
  readonly forecast: Forecast;
}

/** The model after the observations, each of which counts by its weight. */
export function learnTastes(
  regions: readonly Region[],
  start: Model,
  observations: readonly Observation[],
  weights: readonly number[],
): Model {
  let model = start;
  for (let round = 0; round < MOST_TASTES; round++) {
    const cases = observations.map((seen, i) => ({
      seen,
      weight: weights[i]!,
      chances: chancesOf(model, seen),
    }));
    const place = weighRegions(regions, model.liking, cases);
    const spacing = weighSpacings(cases);
    const nothing = Math.log(1 - BELIEF.region - BELIEF.spacing);
    const [done, ofPlace, ofSpacing] = softmax([nothing, place.evidence, spacing.evidence]);
    model = {
      liking: model.liking.map((own, kind) =>
        shares(own.map((weight, i) => weight * (1 + ofPlace! * (place.forecast[kind]![i]! - 1)))),
      ),
      spacing: model.spacing.map((log, i) => log + ofSpacing! * spacing.forecast[i]!),
    };
    if (done! > 0.5) break;
  }
  return model;
}

/** The sets of kinds that a taste may hold for, with the logarithm of each one's belief. */
function scopesOf(count: number): { kinds: number[]; belief: number }[] {
  const all = zeros(count).map((_, kind) => kind);
  return [
    { kinds: all, belief: SCOPE.all },
    { kinds: all.slice(0, count >> 1), belief: SCOPE.half },
    { kinds: all.slice(count >> 1), belief: SCOPE.half },
    ...all.map((kind) => ({ kinds: [kind], belief: SCOPE.one / count })),
  ].map(({ kinds, belief }) => ({ kinds, belief: Math.log(belief) }));
}

/** Its forecast is a factor for each kind and place. */
function weighRegions(
  regions: readonly Region[],
  liking: Liking,
  cases: readonly Case[],
): Verdict<number[][]> {
  // For each kind and place, how often it was chosen, and how often the model expected that.
  const picked = liking.map(({ length }) => zeros(length));
  const expected = liking.map(({ length }) => zeros(length));
  const ships = zeros(liking.length);
  for (const { seen, chances, weight } of cases) {
    const { kind, chosen, open } = seen;
    ships[kind]! += weight;
    picked[kind]![chosen]! += weight;
    for (let i = 0; i < open.length; i++) expected[kind]![open[i]!]! += weight * chances[i]!;
  }

  // A hypothesis for each region, strength and scope.
  const scopes = scopesOf(liking.length);
  const logs: number[] = [];
  const fits = zeros(liking.length);
  for (const { share, places } of regions) {
    const inside = places.map((own, kind) => sumOver(own, picked[kind]!));
    const usual = places.map((own, kind) => sumOver(own, expected[kind]!) / (ships[kind]! || 1));
    const belief = Math.log((BELIEF.region * share) / REGION_STRENGTHS.length);
    for (const strength of REGION_STRENGTHS) {
      const log = Math.log(strength);
      for (let kind = 0; kind < fits.length; kind++) {
        fits[kind] = inside[kind]! * log - ships[kind]! * Math.log1p(usual[kind]! * (strength - 1));
      }
      for (const scope of scopes) logs.push(belief + scope.belief + sumOver(scope.kinds, fits));
    }
  }

  const beliefs = softmax(logs);
  const forecast = liking.map((own, kind) => {
    const holding = scopes.flatMap(({ kinds }, scope) => (kinds.includes(kind) ? scope : []));
    const factors = zeros(own.length);
    let everywhere = 1;
    let first = 0;
    for (const { places } of regions) {
      const mass = sumOver(places[kind]!, own);
      let more = 0;
      for (const strength of REGION_STRENGTHS) {
        let belief = 0;
        for (const scope of holding) belief += beliefs[first + scope]!;
        first += scopes.length;
        const outside = 1 / (1 + mass * (strength - 1));
        everywhere += belief * (outside - 1);
        more += belief * outside * (strength - 1);
      }
      for (const place of places[kind]!) factors[place]! += more;
    }
    return factors.map((factor) => factor + everywhere);
  });
  return { evidence: logSum(logs), forecast };
}

/** Its forecast is the logarithm of a factor for each spacing. */
function weighSpacings(cases: readonly Case[]): Verdict<number[]> {
  const belief = Math.log(BELIEF.spacing / SPACINGS.length / SPACING_STRENGTHS.length);
  const strengths = SPACING_STRENGTHS.map(Math.log);
  const logs = SPACINGS.flatMap((_, spacing) => {
    const fits = strengths.map(() => belief);
    for (const { seen, chances, weight } of cases) {
      const counts = seen.neighbours[spacing]!;
      /** The model's chance of each number of such neighbours. */
      const spread = [0];
      for (let i = 0; i < chances.length; i++) {
        while (spread.length <= counts[i]!) spread.push(0);
        spread[counts[i]!]! += chances[i]!;
      }
      const usual = spread.map(Math.log);
      const chosen = counts[seen.taken]!;
      strengths.forEach((strength, i) => {
        // Each pair is seen from both of its ships, so it counts half.
        fits[i]! -= (weight / 2) * logSum(usual.map((log, n) => log + (n - chosen) * strength));
      });
    }
    return fits;
  });
  const beliefs = softmax(logs);
  const forecast = SPACINGS.map((_, spacing) =>
    strengths.reduce((sum, log, i) => sum + beliefs[spacing * strengths.length + i]! * log, 0),
  );
  return { evidence: logSum(logs), forecast };
}
