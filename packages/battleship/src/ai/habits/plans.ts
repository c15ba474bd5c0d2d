/*
 * Learns whether an opponent has a plan for each whole fleet, such as "all in the west this time",
 * and which comes next. A plan keeps the ships inside a region, or outside it.
 *
 * Each rhythm forecasts a fleet's plan from what was believed of the plans before it, mirrored or
 * not, and the fleet itself then corrects that belief (a forward filter). A rhythm is trusted as far
 * as its forecasts beat the opponent's tastes alone.
 */
import { zeros } from '../counting/layout-counts.js';
import type { Choice, Liking } from './history.js';
import { shares, softmax, sumOf, sumOver } from './probability.js';
import type { Region } from './regions.js';
import { rhythms } from './rhythms.js';

/** The belief that an opponent has plans, before any fleet is seen: the same again, or mirrored. */
const BELIEF = { same: 0.12, mirrored: 0.04 };

/** The share of such an opponent's fresh starts that have a plan. */
const PLANNED = 0.6;

/** The factors on the places inside a plan's region: it is kept to or shunned, strictly or not. */
const STRENGTHS = [300, 12, 1 / 12, 1 / 300];

/** A plan with less chance than this is left out of the forecast. */
const LEAST_CHANCE = 0.002;

/** No fleet is taken to fit a plan more than e^this times as well as it does without one. */
const MOST_FIT = 200;

/** What the next fleet may be placed by. */
interface Plan {
  readonly chance: number;
  readonly liking: Liking;
}

/** The plans that may come after these fleets. The rest of the chance is for `liking` as it is. */
export function plansIn(
  regions: readonly Region[],
  liking: Liking,
  fleets: readonly (readonly Choice[])[],
): Plan[] {
  // The plans are numbered by region and then strength. The last number is for no plan.
  const fresh = [
    ...regions.flatMap(({ share }) => STRENGTHS.map(() => (PLANNED * share) / STRENGTHS.length)),
    1 - PLANNED,
  ];
  const fits = fitsOf(regions, liking, fleets);
  const ways = [
    { belief: BELIEF.same, vary: (beliefs: number[]) => beliefs },
    { belief: BELIEF.mirrored, vary: mirroring(regions) },
  ];
  const rules = ways.flatMap(({ belief, vary }) =>
    rhythms().map(({ share, sources }) => {
      const earlier: number[][] = [];
      const forecast = () => {
        const chances = sources(earlier.length);
        const sums = zeros(fresh.length);
        addTo(sums, fresh, 1 - sumOf(chances));
        chances.forEach((chance, fleet) => addTo(sums, earlier[fleet]!, chance));
        return sums;
      };
      let log = Math.log(belief * share);
      for (const fit of fits) {
        const joint = forecast();
        for (let plan = 0; plan < joint.length; plan++) joint[plan]! *= fit[plan]!;
        log += Math.log(sumOf(joint));
        earlier.push(vary(shares(joint)));
      }
      return { log, next: forecast() };
    }),
  );

  const never = 1 - BELIEF.same - BELIEF.mirrored;
  const beliefs = softmax([...rules.map(({ log }) => log), Math.log(never)]);
  const chances = zeros(fresh.length);
  rules.forEach(({ next }, rule) => addTo(chances, next, beliefs[rule]!));
  return regions.flatMap(({ has }, region) =>
    STRENGTHS.flatMap((strength, i) => {
      const chance = chances[region * STRENGTHS.length + i]!;
      if (chance < LEAST_CHANCE) return [];
      const leaning = liking.map((own, kind) =>
        shares(own.map((weight, place) => (has[kind]![place] ? weight * strength : weight))),
      );
      return { chance, liking: leaning };
    }),
  );
}

function addTo(sums: number[], values: readonly number[], times: number): void {
  for (let i = 0; times > 0 && i < sums.length; i++) sums[i]! += times * values[i]!;
}

/** For each fleet and plan, how many times likelier the plan makes the fleet. */
function fitsOf(
  regions: readonly Region[],
  liking: Liking,
  fleets: readonly (readonly Choice[])[],
): number[][] {
  const fits = fleets.map((): number[] => []);
  for (const { places, has } of regions) {
    const masses = places.map((own, kind) => sumOver(own, liking[kind]!));
    const insides = fleets.map((fleet) =>
      fleet.reduce((sum, { kind, chosen }) => sum + has[kind]![chosen]!, 0),
    );
    for (const strength of STRENGTHS) {
      const usual = sumOf(fleets[0]!.map(({ kind }) => Math.log1p(masses[kind]! * (strength - 1))));
      insides.forEach((inside, fleet) => {
        fits[fleet]!.push(Math.exp(Math.min(MOST_FIT, inside * Math.log(strength) - usual)));
      });
    }
  }
  return fits.map((own) => [...own, 1]);
}

/** Shares the belief in each plan evenly among its mirror images. */
function mirroring(regions: readonly Region[]): (beliefs: number[]) => number[] {
  const byShape = new Map<number, number[]>();
  regions.forEach(({ shape }, region) =>
    byShape.set(shape, [...(byShape.get(shape) ?? []), region]),
  );
  const images = [...byShape.values()].flatMap((alike) =>
    STRENGTHS.map((_, i) => alike.map((region) => region * STRENGTHS.length + i)),
  );
  return (beliefs) => {
    for (const plans of images) {
      const each = sumOver(plans, beliefs) / plans.length;
      for (const plan of plans) beliefs[plan] = each;
    }
    return beliefs;
  };
}
