/*
 * Learns how much an opponent copies single ships of earlier fleets, or shuns where they were. Each way of copying forecasts every fleet from
 * those before it, and is trusted as far as that would have beaten the opponent's tastes alone.
 */
import type { Hull } from '../../fleet/hull.js';
import type { Size } from '../../game/rules.js';
import { zeros } from '../counting/layout-counts.js';
import { orbitsOf } from '../counting/symmetry.js';
import type { Kind, Liking, Observation } from './history.js';
import { logSum, shares, softmax } from './probability.js';

/** A way of copying: how like an earlier ship a place is, and how much of that each fleet keeps. */
interface Copying {
  readonly likeness: (hull: Hull, earlier: Hull) => number;
  readonly keep: number;
  /** Whether a ship of any length may be the earlier one. */
  readonly anyShip?: boolean;
  /** A place's weight, from the sum of its likenesses. By default it is that sum. */
  readonly weigh?: (likeness: number) => number;
}

/** The belief, before any fleet is seen, that all ships are copied alike, or that some are. */
const BELIEF = { all: 0.1, some: 0.05, each: 0.4 };

/** The shares of ships that may be copies. */
const RATES = [0.1, 0.25, 0.5, 0.75, 0.9, 0.97, 0.995];

/** What is known of copying, after the observations. */
interface Repeats {
  /** For each kind and place, its chance in the next fleet. */
  readonly liking: number[][];
  /** For each observation, the chance that it was no copy. */
  readonly fresh: number[];
}

function waysOfCopying(size: Size, kinds: readonly Kind[]): Copying[] {
  const same = (a: Hull, b: Hull) =>
    Number(a.west === b.west && a.south === b.south && a.north === b.north);
  const orbits = new Map(
    kinds.flatMap(({ hulls }) =>
      orbitsOf(size, hulls).map((orbit, i) => [hulls[i]!, orbit] as const),
    ),
  );
  const steps = (a: Hull, b: Hull) =>
    Math.max(
      Math.abs(a.west + a.east - b.west - b.east),
      Math.abs(a.south + a.north - b.south - b.north),
    ) / 2;
  const overlap = (a: Hull, b: Hull) =>
    Math.max(0, Math.min(a.east, b.east) - Math.max(a.west, b.west) + 1) *
    Math.max(0, Math.min(a.north, b.north) - Math.max(a.south, b.south) + 1);
  const cubed = (sum: number) => sum * sum * sum;
  return [
    { likeness: same, keep: 0.95 },
    { likeness: same, keep: 0.2 },
    // The place used most, where one of several ships of a length never moves.
    { likeness: same, keep: 0.95, weigh: cubed },
    // The same place, mirrored or turned.
    { likeness: (a, b) => Number(orbits.get(a) === orbits.get(b)), keep: 0.95 },
    // Moved a little, or turned about.
    {
      likeness: (a, b) => Number(a.north - a.south === b.north - b.south && steps(a, b) <= 1),
      keep: 0.9,
    },
    { likeness: (a, b) => Number(steps(a, b) <= 2), keep: 0.9 },
    // On cells that any ships had.
    { likeness: overlap, keep: 0.95, anyShip: true, weigh: cubed },
    // Anywhere but on the cells of the last fleet.
    { likeness: overlap, keep: 0, anyShip: true, weigh: (sum) => (sum > 0 ? 0.001 : 1) },
  ];
}

/** Forecasts each observation from earlier fleets, and then the next fleet. */
function forecastsOf(
  { likeness, keep, anyShip, weigh }: Copying,
  kinds: readonly Kind[],
  observations: readonly Observation[],
) {
  const traces = kinds.map(({ hulls }) => zeros(hulls.length));
  let latest: (number[] | undefined)[] = [];
  const chances = observations.map(({ age, kind, chosen }, i) => {
    const chance = latest[kind]?.[chosen];
    const earlier = kinds[kind]!.hulls[chosen]!;
    kinds.forEach(({ hulls }, other) => {
      if (other !== kind && !anyShip) return;
      const trace = traces[other]!;
      for (let place = 0; place < hulls.length; place++)
        trace[place]! += likeness(hulls[place]!, earlier);
    });
    if (observations[i + 1]?.age === age) return chance;
    latest = traces.map((trace) =>
      trace.some(Boolean) ? shares(weigh ? trace.map(weigh) : trace) : undefined,
    );
    for (const trace of traces)
      for (let place = 0; place < trace.length; place++) trace[place]! *= keep;
    return chance;
  });
  return { chances, next: latest };
}

/** A learner of copying for these observations. It takes the tastes that fresh ships follow. */
export function repeatsIn(
  size: Size,
  kinds: readonly Kind[],
  observations: readonly Observation[],
  weights: readonly number[],
): (tastes: Liking) => Repeats {
  const ways = waysOfCopying(size, kinds).map((way) => forecastsOf(way, kinds, observations));
  const hypotheses = ways.flatMap((_, way) => RATES.map((rate) => ({ way, rate })));
  return (liking) => {
    /** For each way and observation, how many times better than the tastes it did. */
    const gains = ways.map(({ chances }) =>
      observations.map(({ kind, chosen }, i) =>
        chances[i] === undefined ? 1 : chances[i] / liking[kind]![chosen]!,
      ),
    );
    const fits = kinds.map(() => hypotheses.map(() => 0));
    observations.forEach(({ kind }, i) => {
      hypotheses.forEach(({ way, rate }, h) => {
        fits[kind]![h]! += weights[i]! * Math.log(1 - rate + rate * gains[way]![i]!);
      });
    });
    const rates = beliefsIn(fits).map((beliefs) => {
      const byWay = ways.map(() => 0);
      hypotheses.forEach(({ way, rate }, h) => (byWay[way]! += beliefs[h]! * rate));
      return byWay;
    });
    const freshRate = (kind: number) => rates[kind]!.reduce((rest, rate) => rest - rate, 1);
    return {
      liking: liking.map((own, kind) =>
        own.map((chance, place) =>
          ways.reduce(
            (sum, { next }, way) => sum + rates[kind]![way]! * (next[kind]?.[place] ?? chance),
            freshRate(kind) * chance,
          ),
        ),
      ),
      fresh: observations.map(({ kind }, i) => {
        const isFirst = ways[0]!.chances[i] === undefined;
        const all = gains.reduce(
          (sum, gain, way) => sum + rates[kind]![way]! * gain[i]!,
          freshRate(kind),
        );
        return isFirst ? 1 : freshRate(kind) / all;
      }),
    };
  };
}

/** For each kind, the belief in each hypothesis, from the logarithms of how well they fit it. */
function beliefsIn(fits: readonly number[][]): number[][] {
  const one = -Math.log(fits[0]!.length);
  const together = fits[0]!.map((_, h) =>
    fits.reduce((sum, own) => sum + own[h]!, Math.log(BELIEF.all) + one),
  );
  const apart = fits.map((own) => [
    ...own.map((fit) => fit + Math.log(BELIEF.each) + one),
    Math.log(1 - BELIEF.each),
  ]);
  const some = apart.reduce((sum, own) => sum + logSum(own), Math.log(BELIEF.some));
  const beliefs = softmax([...together, some, Math.log(1 - BELIEF.all - BELIEF.some)]);
  return apart.map((own) => {
    const alone = softmax(own);
    return together.map((_, h) => beliefs[h]! + beliefs[together.length]! * alone[h]!);
  });
}
