/*
 * An opponent's fleets as the learners read them. Each ship is one observation: of all the places
 * that the rest of its fleet left open, the opponent chose this one (a pseudo-likelihood).
 */
import { clash, type Hull } from '../../fleet/hull.js';
import type { Rules } from '../../game/rules.js';
import { allPlacements, eachPlacement, hullAt, placementOf } from '../counting/placement.js';
import { relationOf, RELATIONS } from './relations.js';

/** A length of ship, and its every place on the empty board. */
export interface Kind {
  readonly length: number;
  readonly hulls: readonly Hull[];
}

/** One ship of an earlier fleet. */
export interface Observation {
  /** How many fleets came after its own. */
  readonly age: number;
  readonly kind: number;
  /** Its place among the hulls of its kind, and all the places that were open. */
  readonly chosen: number;
  readonly open: readonly number[];
  /** For each place and relation, to how many of the other ships it would have had that. */
  readonly relations: Uint16Array;
}

/** A belief about an opponent: a weight for each kind and place, and a factor for each relation. */
export interface Model {
  readonly liking: readonly (readonly number[])[];
  readonly pairs: readonly number[];
}

/** At most so many ships are observed, and fewer where comparing their places takes too long. */
const MOST_SHIPS = 240;
const MOST_COMPARISONS = 10_000_000;

/** The kinds of a fleet's ships. */
export function kindsOf({ width, height, fleet }: Rules): Kind[] {
  return [...new Set(fleet.map(({ length }) => length))].map((length) => {
    const hulls: Hull[] = [];
    eachPlacement(allPlacements(width, height, length), (at) => hulls.push(hullAt(at, length)));
    return { length, hulls };
  });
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
  return ships.slice(-most).map(({ fleet, ship, age }) => {
    const kind = kinds.findIndex(({ length }) => length === rules.fleet[ship]!.length);
    const { hulls } = kinds[kind]!;
    const others = fleet.toSpliced(ship, 1);
    const open: number[] = [];
    const relations = new Uint16Array(hulls.length * RELATIONS);
    hulls.forEach((hull, place) => {
      for (const other of others) {
        if (clash(hull, other, rules.touching)) return;
        relations[place * RELATIONS + relationOf(rules, hull, other)]!++;
      }
      open.push(place);
    });
    const chosen = hulls.findIndex((hull) => placementOf(hull) === placementOf(fleet[ship]!));
    return { age, kind, chosen, open, relations };
  });
}

/** The chance that a model gives each place of an observed ship. */
export function chancesOf(
  { liking, pairs }: Model,
  { kind, open, relations }: Observation,
): number[] {
  const logs = pairs.map(Math.log);
  const own = liking[kind]!;
  const scores = own.map(() => -Infinity);
  for (const place of open) {
    let score = Math.log(own[place]!);
    for (let i = 0; i < RELATIONS; i++) score += relations[place * RELATIONS + i]! * logs[i]!;
    scores[place] = score;
  }
  return softmax(scores);
}

/** The numbers as shares of their sum. */
export function shares(numbers: readonly number[]): number[] {
  const sum = numbers.reduce((a, b) => a + b, 0);
  return numbers.map((value) => value / sum);
}

/** The logarithm of the sum of the numbers that have these logarithms. */
export function logSum(logs: readonly number[]): number {
  const top = logs.reduce((a, b) => Math.max(a, b), -Infinity);
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}

/** The shares of the numbers that have these logarithms. */
export function softmax(logs: readonly number[]): number[] {
  const all = logSum(logs);
  return logs.map((log) => Math.exp(log - all));
}
