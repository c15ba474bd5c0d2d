/*
 * Learns which places and spacings an opponent likes, one taste at a time.
 *
 * A hypothesis says that one region or one spacing is liked some times more, or less, than the
 * model has it. Each is weighed by how well it explains the observed ships, against the hypothesis
 * that nothing is left to learn, and the model moves to their average. A taste that the fleets
 * show clearly takes nearly all of that weight, and then the next is sought. Chance patterns never
 * get much of it.
 */
import type { Size } from '../../game/rules.js';
import {
  chancesOf,
  logSum,
  shares,
  softmax,
  type Kind,
  type Model,
  type Observation,
} from './history.js';
import { regionsOf } from './regions.js';
import { RELATIONS, SPACINGS } from './relations.js';

/** The belief in one more taste, before any fleet is seen. */
const BELIEF = { region: 0.2, spacing: 0.1 };

/** The part of a region's belief that says it holds for all ships, not for one length. */
const FOR_ALL_SHIPS = 0.75;

const REGION_STRENGTHS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7].map((power) => 3 ** power);
const SPACING_STRENGTHS = [-8, -6, -4, -2, -1, 1, 2, 3, 4].map((power) => 2 ** power);
const MOST_TASTES = 8;

/** An observation, how much it counts, and the model's chances for it. */
interface Case extends Observation {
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
  size: Size,
  kinds: readonly Kind[],
  start: Model,
  observations: readonly Observation[],
  weights: readonly number[],
): Model {
  const regions = regionsOf(size).map(({ has, share }) => ({
    share,
    places: kinds.map(({ hulls }) => hulls.flatMap((hull, place) => (has(hull) ? place : []))),
  }));
  let model = start;
  for (let round = 0; round < MOST_TASTES; round++) {
    const cases = observations.map((seen, i) => ({
      ...seen,
      weight: weights[i]!,
      chances: chancesOf(model, seen),
    }));
    const place = weighRegions(regions, model, cases);
    const spacing = weighSpacings(cases);
    const nothing = Math.log(1 - BELIEF.region - BELIEF.spacing);
    const [done, ofPlace, ofSpacing] = softmax([nothing, place.evidence, spacing.evidence]);
    model = {
      liking: model.liking.map((own, kind) =>
        shares(own.map((weight, i) => weight * (1 + ofPlace! * (place.forecast[kind]![i]! - 1)))),
      ),
      pairs: model.pairs.map((factor, i) => factor * Math.exp(ofSpacing! * spacing.forecast[i]!)),
    };
    if (done! > 0.5) break;
  }
  return model;
}

/** Its forecast is a factor for each kind and place. */
function weighRegions(
  regions: readonly { share: number; places: readonly number[][] }[],
  { liking }: Model,
  cases: readonly Case[],
): Verdict<number[][]> {
  // For each kind and place, how often it was chosen, and how often the model expected that.
  const seen = liking.map((own) => own.map(() => 0));
  const expected = liking.map((own) => own.map(() => 0));
  const ships = liking.map(() => 0);
  for (const { kind, chosen, open, chances, weight } of cases) {
    ships[kind]! += weight;
    seen[kind]![chosen]! += weight;
    for (const place of open) expected[kind]![place]! += weight * chances[place]!;
  }
  const sumOver = (places: readonly number[], values: readonly number[]) =>
    places.reduce((sum, place) => sum + values[place]!, 0);

  // For each region and strength: the hypothesis for each kind alone, then that for all.
  const logs = regions.flatMap(({ share, places }) => {
    const inside = places.map((own, kind) => sumOver(own, seen[kind]!));
    const usual = places.map((own, kind) => sumOver(own, expected[kind]!) / (ships[kind]! || 1));
    const belief = Math.log((BELIEF.region * share) / REGION_STRENGTHS.length);
    return REGION_STRENGTHS.flatMap((strength) => {
      const fits = ships.map(
        (count, kind) =>
          inside[kind]! * Math.log(strength) - count * Math.log(1 + usual[kind]! * (strength - 1)),
      );
      const alone = belief + Math.log((1 - FOR_ALL_SHIPS) / fits.length);
      return [
        ...fits.map((fit) => alone + fit),
        fits.reduce((a, b) => a + b, belief + Math.log(FOR_ALL_SHIPS)),
      ];
    });
  });

  const beliefs = softmax(logs);
  const stride = liking.length + 1;
  const forecast = liking.map((own, kind) => {
    const factors = own.map(() => 0);
    let everywhere = 1;
    regions.forEach(({ places }, region) => {
      const mass = sumOver(places[kind]!, own);
      let more = 0;
      REGION_STRENGTHS.forEach((strength, i) => {
        const at = (region * REGION_STRENGTHS.length + i) * stride;
        const belief = beliefs[at + kind]! + beliefs[at + stride - 1]!;
        const outside = 1 / (1 + mass * (strength - 1));
        everywhere += belief * (outside - 1);
        more += belief * outside * (strength - 1);
      });
      for (const place of places[kind]!) factors[place]! += more;
    });
    return factors.map((factor) => factor + everywhere);
  });
  return { evidence: logSum(logs), forecast };
}

/** Its forecast is the logarithm of a factor for each relation. */
function weighSpacings(cases: readonly Case[]): Verdict<number[]> {
  const all = Array.from({ length: RELATIONS }, (_, relation) => relation);
  const belief = Math.log(BELIEF.spacing / SPACINGS.length / SPACING_STRENGTHS.length);
  const hypotheses = SPACINGS.flatMap((has) => {
    const own = all.filter(has);
    const fits = SPACING_STRENGTHS.map(() => belief);
    for (const { chosen, open, relations, chances, weight } of cases) {
      const countAt = (place: number) =>
        own.reduce((sum, i) => sum + relations[place * RELATIONS + i]!, 0);
      /** The model's chance of each number of such neighbours more than were chosen. */
      const spread = new Map<number, number>();
      const seen = countAt(chosen);
      for (const place of open) {
        const more = countAt(place) - seen;
        spread.set(more, (spread.get(more) ?? 0) + chances[place]!);
      }
      SPACING_STRENGTHS.forEach((strength, i) => {
        const logs = [...spread].map(
          ([more, chance]) => Math.log(chance) + more * Math.log(strength),
        );
        // Each pair is seen from both of its ships, so it counts half.
        fits[i]! -= (weight / 2) * logSum(logs);
      });
    }
    return SPACING_STRENGTHS.map((strength, i) => ({ has, strength, log: fits[i]! }));
  });
  const logs = hypotheses.map(({ log }) => log);
  const beliefs = softmax(logs);
  const forecast = all.map((relation) =>
    hypotheses.reduce(
      (sum, { has, strength }, i) => sum + (has(relation) ? beliefs[i]! * Math.log(strength) : 0),
      0,
    ),
  );
  return { evidence: logSum(logs), forecast };
}
