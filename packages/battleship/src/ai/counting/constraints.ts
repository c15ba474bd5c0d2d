/*
 * What the shots prove. Each answer only rules out placements, one ship at a time:
 *
 * - a miss rules out every placement over its cell;
 * - a hit rules out the placements that it would have sunk, and a sinking those that it would not;
 * - a name rules out every other ship's placements over the cell;
 * - where ships may not touch, a hit rules out the placements beside it.
 *
 * A layout agrees with the shots exactly when each ship has one of its remaining placements, no two
 * clash, and every hit is covered. So nothing after this file needs the order of the shots.
 */
import type { Hull } from '../../fleet/hull.js';
import type { Rules } from '../../game/rules.js';
import type { ReadShot } from '../../game/shot.js';
import {
  addPlacement,
  allPlacements,
  placementCount,
  placementsOver,
  blankWords,
  cellsAmong,
  hullAt,
  lowestBit,
  removeWithin,
  span,
} from './placement.js';

/** Ships that the shots have not told apart: they share a length and a set of placements. */
interface ShipGroup {
  readonly length: number;
  /** The ship's index in the fleet, if an answer has named it. It is then alone. */
  readonly named: number | undefined;
  ships: number;
  readonly placements: number[];
}

/** The part of the puzzle that is still open. Sets of cells have one word for each row. */
export interface Constraints {
  readonly width: number;
  readonly height: number;
  readonly touching: boolean;
  /** The ships whose placement is not certain, longest first. */
  groups: ShipGroup[];
  /** The cells that were shot at. */
  readonly fired: number[];
  /** The ships whose placement is certain, and their cells. */
  readonly locatedShips: Hull[];
  readonly located: number[];
  /** The hits that the groups have to cover. */
  readonly hits: number[];
  /** In how many ways the located ships can be given their names. */
  namings: number;
}

/** Applies checked shots, in order, to the empty board. */
export function constraintsOf(rules: Rules, shots: readonly ReadShot[]): Constraints {
  const { width, height, touching } = rules;
  const constraints: Constraints = {
    width,
    height,
    touching,
    groups: groupsOf(rules, shots),
    fired: blankWords(height),
    locatedShips: [],
    located: blankWords(height),
    hits: blankWords(height),
    namings: 1,
  };
  for (const shot of shots) learn(constraints, shot, rules.announce !== 'hit');
  while (deduce(constraints));
  return constraints;
}

/** The constraints if a cell is supposed to hold a ship, sunk by it or not, or to be water. */
export function supposing(known: Constraints, cell: number, result: 'hit' | 'miss'): Constraints {
  const constraints = {
    ...known,
    groups: known.groups.map((group) => ({ ...group, placements: group.placements.slice() })),
    fired: known.fired.slice(),
    locatedShips: known.locatedShips.slice(),
    located: known.located.slice(),
    hits: known.hits.slice(),
  };
  learn(constraints, { cell, result, ship: undefined }, false);
  while (deduce(constraints));
  return constraints;
}

function groupsOf(rules: Rules, shots: readonly ReadShot[]): ShipGroup[] {
  const mentioned: boolean[] = [];
  for (const { ship } of shots) if (ship !== undefined) mentioned[ship] = true;
  const groups: ShipGroup[] = [];
  rules.fleet.forEach(({ length }, ship) => {
    const named = mentioned[ship] ? ship : undefined;
    const alike = groups.find((other) => other.length === length && other.named === named);
    if (alike) {
      alike.ships++;
    } else {
      const placements = allPlacements(rules.width, rules.height, length);
      groups.push({ length, named, ships: 1, placements });
    }
  });
  return groups.sort((a, b) => b.length - a.length);
}

function learn(
  constraints: Constraints,
  { cell, result, ship }: ReadShot,
  tellsSunk: boolean,
): void {
  const { width, groups, fired, hits } = constraints;
  const x = cell % width;
  const y = (cell - x) / width;
  fired[y]! |= 1 << x;
  if (result === 'miss') {
    for (const { placements, length } of groups) removeWithin(placements, length, x, y, x, y);
    return;
  }
  hits[y]! |= 1 << x;
  const gap = constraints.touching ? 0 : 1;
  for (const { placements, length, named } of groups) {
    const over =
      ship === undefined || ship === named ? placementsOver(placements, length, x, y) : [];
    removeWithin(placements, length, x - gap, y - gap, x + gap, y + gap);
    for (const placement of over) {
      const sinks = cellsAmong(hits, placement, length) === length;
      if (!tellsSunk || sinks === (result === 'sunk')) addPlacement(placements, placement);
    }
  }
}

/** Draws the conclusions from hits that only one group can cover. Says if there were any. */
function deduce(constraints: Constraints): boolean {
  let learnt = false;
  for (let y = 0; y < constraints.height; y++) {
    for (let bits = constraints.hits[y]!; bits !== 0; bits &= (bits - 1) & constraints.hits[y]!) {
      if (deduceAt(constraints, lowestBit(bits), y)) learnt = true;
    }
  }
  return learnt;
}

function deduceAt(constraints: Constraints, x: number, y: number): boolean {
  let only: ShipGroup | undefined;
  let over: number[] = [];
  for (const group of constraints.groups) {
    const placements = placementsOver(group.placements, group.length, x, y);
    if (placements.length === 0) continue;
    if (only) return false;
    only = group;
    over = placements;
  }
  if (!only) return false;
  if (over.length === 1) {
    locate(constraints, only, over[0]!);
    return true;
  }
  if (only.ships > 1 || placementCount(only.placements) === over.length) return false;
  only.placements.fill(0);
  for (const placement of over) addPlacement(only.placements, placement);
  return true;
}

function locate(constraints: Constraints, group: ShipGroup, placement: number): void {
  const hull = hullAt(placement, group.length);
  const { west, east, south, north } = hull;
  constraints.locatedShips.push(hull);
  for (let y = south; y <= north; y++) {
    constraints.located[y]! |= span(west, east);
    constraints.hits[y]! &= ~span(west, east);
  }
  constraints.namings *= group.ships--;
  constraints.groups = constraints.groups.filter(({ ships }) => ships > 0);
  const gap = constraints.touching ? 0 : 1;
  for (const { placements, length } of constraints.groups) {
    removeWithin(placements, length, west - gap, south - gap, east + gap, north + gap);
  }
}

/** How many ships have no certain placement. */
export function shipsAtLarge({ groups }: Constraints): number {
  return groups.reduce((sum, { ships }) => sum + ships, 0);
}
