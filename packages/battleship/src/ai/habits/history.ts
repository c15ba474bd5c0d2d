/*
 * An opponent's fleets as the learners read them. Each ship is one observation: of all the places
 * that the rest of its fleet left open, the opponent chose this one (a pseudo-likelihood).
 */
import { clash, type Hull } from '../../fleet/hull.js';
import type { Rules } from '../../game/rules.js';
import { zeros } from '../counting/layout-counts.js';
import {
  allPlacements,
  eachPlacement,
  hullAt,
  lengthOf,
  placementOf,
} from '../counting/placement.js';
import { softmax } from './probability.js';
import { relationOf, RELATIONS, SPACINGS } from './relations.js';

/** A length of ship, how many ships have it, and its every place on the empty board. */
export interface Kind {
  readonly length: number;
  readonly ships: number;
  readonly hulls: readonly Hull[];
}

/** A ship's kind, and its place among the hulls of that kind. */
export interface Choice {
  readonly kind: number;
  readonly chosen: number;
}

/** One ship of an earlier fleet. */
export interface Observation extends Choice {
  /** How many fleets came after its own. */
  readonly age: number;
  /** The places that the other ships left open, and which of them is the chosen one. */
  readonly open: readonly number[];
  readonly taken: number;
  /** For each spacing and open place, how many of the other ships it would have had so. */
  readonly neighbours: readonly Uint16Array[];
}

/** For each kind and place, its chance if a ship were alone. */
export type Liking = readonly (readonly number[])[];

/** A belief about an opponent. */
export interface Model {
  readonly liking: Liking;
  /** For each spacing, the logarithm of the factor on every two ships that have it. */
  readonly spacing: readonly number[];
}

/** At most so many ships are observed, and fewer where comparing their places takes too long. */
const MOST_SHIPS = 240;
const MOST_COMPARISONS = 4_000_000;

/** The kinds of a fleet's ships, shortest first. */
export function kindsOf({ width, height, fleet }: Rules): Kind[] {
  const lengths = fleet.map(({ length }) => length).sort((a, b) => a - b);
  return [...new Set(lengths)].map((length) => {
    const hulls: Hull[] = [];
    eachPlacement(allPlacements(width, height, length), (at) => hulls.push(hullAt(at, length)));
    return { length, ships: lengths.filter((other) => other === length).length, hulls };
  });
}

/** A ship as one of the kinds' places. */
export function choiceOf(kinds: readonly Kind[], hull: Hull): Choice {
  const kind = kinds.findIndex(({ length }) => length === lengthOf(hull));
  const placement = placementOf(hull);
  return { kind, chosen: kinds[kind]!.hulls.findIndex((own) => placementOf(own) === placement) };
}

/** The ships of the latest fleets, oldest first. */
export function observe(
  rules: Rules,
  kinds: readonly Kind[],
  fleets: readonly Hull[][],
): Observation[] {
  const comparisons = 2 * rules.width * rules.height * rules.fleet.length;
  const most = Math.min(MOST_SHIPS, Math.ceil(MOST_COMPARISONS / comparisons));
  const ships = fleets.flatMap((fleet, i) =>
    fleet.map((_, ship) => ({ fleet, ship, age: fleets.length - 1 - i })),
  );
  const spacingsOf = zeros(RELATIONS).map((_, relation) =>
    SPACINGS.flatMap((has, spacing) => (has(relation) ? spacing : [])),
  );
  return ships.slice(-most).map(({ fleet, ship, age }) => {
    const { kind, chosen } = choiceOf(kinds, fleet[ship]!);
    const { hulls } = kinds[kind]!;
    const others = fleet.toSpliced(ship, 1);
    const open: number[] = [];
    const neighbours = SPACINGS.map(() => new Uint16Array(hulls.length));
    hulls.forEach((hull, place) => {
      for (const other of others) if (clash(hull, other, rules.touching)) return;
      for (const other of others) {
        for (const spacing of spacingsOf[relationOf(rules, hull, other)]!) {
          neighbours[spacing]![open.length]!++;
        }
      }
      open.push(place);
    });
    return { age, kind, chosen, open, taken: open.indexOf(chosen), neighbours };
  });
}

/** The chance that a model gives each of the places that were open to a ship, in their order. */
export function chancesOf(
  { liking, spacing }: Model,
  { kind, open, neighbours }: Observation,
): number[] {
  const own = liking[kind]!;
  const scores = zeros(open.length);
  for (let i = 0; i < open.length; i++) scores[i] = Math.log(own[open[i]!]!);
  spacing.forEach((log, which) => {
    const counts = neighbours[which]!;
    for (let i = 0; log !== 0 && i < open.length; i++) scores[i]! += log * counts[i]!;
  });
  return softmax(scores);
}

/** The logarithm of the chance that a model gives an observed ship. */
export function fitOf(model: Model, seen: Observation): number {
  return Math.log(chancesOf(model, seen)[seen.taken]!);
}
