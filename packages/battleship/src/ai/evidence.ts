/*
 * What the shots prove. Each answer only rules out berths, one ship at a time:
 *
 * - a miss rules out every berth over its cell;
 * - a hit rules out the berths that it would have sunk, and a sinking those that it would not;
 * - a name rules out every other ship's berths over the cell;
 * - where ships may not touch, a hit rules out the berths beside it.
 *
 * A layout agrees with the shots exactly when each ship has one of its remaining berths, no two
 * clash, and every hit is covered. So nothing after this file needs the order of the shots.
 */
import type { Rules } from '../game/rules.js';
import type { ReadShot } from '../game/shot.js';
import {
  addBerth,
  allBerths,
  berthCount,
  berthsOver,
  blankWords,
  cellsAmong,
  columnOf,
  lowestBit,
  removeWithin,
  rowOf,
  span,
  uprightOf,
} from './berth.js';

/** Ships that the shots have not told apart: they share a length and a set of berths. */
interface Squadron {
  readonly length: number;
  /** The ship's index in the fleet, if an answer has named it. It is then alone. */
  readonly named: number | undefined;
  ships: number;
  readonly berths: number[];
}

/** The part of the puzzle that is still open. Sets of cells have one word for each row. */
export interface Evidence {
  readonly width: number;
  readonly height: number;
  readonly touching: boolean;
  /** The ships whose berth is not certain, longest first. */
  squadrons: Squadron[];
  /** The cells that were shot at. */
  readonly fired: number[];
  /** The cells of the ships whose berth is certain. */
  readonly located: number[];
  /** The hits that the squadrons have to cover. */
  readonly hits: number[];
  /** In how many ways the located ships can be given their names. */
  namings: number;
}

/** Applies checked shots, in order, to the empty board. */
export function evidenceOf(rules: Rules, shots: readonly ReadShot[]): Evidence {
  const { width, height, touching } = rules;
  const evidence: Evidence = {
    width,
    height,
    touching,
    squadrons: squadronsOf(rules, shots),
    fired: blankWords(height),
    located: blankWords(height),
    hits: blankWords(height),
    namings: 1,
  };
  for (const shot of shots) learn(evidence, shot, rules.announce !== 'hit');
  while (deduce(evidence));
  return evidence;
}

function squadronsOf(rules: Rules, shots: readonly ReadShot[]): Squadron[] {
  const mentioned: boolean[] = [];
  for (const { ship } of shots) if (ship !== undefined) mentioned[ship] = true;
  const squadrons: Squadron[] = [];
  rules.fleet.forEach(({ length }, ship) => {
    const named = mentioned[ship] ? ship : undefined;
    const alike = squadrons.find((other) => other.length === length && other.named === named);
    if (alike) {
      alike.ships++;
    } else {
      const berths = allBerths(rules.width, rules.height, length);
      squadrons.push({ length, named, ships: 1, berths });
    }
  });
  return squadrons.sort((a, b) => b.length - a.length);
}

function learn(evidence: Evidence, { cell, result, ship }: ReadShot, tellsSunk: boolean): void {
  const { width, squadrons, fired, hits } = evidence;
  const x = cell % width;
  const y = (cell - x) / width;
  fired[y]! |= 1 << x;
  if (result === 'miss') {
    for (const { berths, length } of squadrons) removeWithin(berths, length, x, y, x, y);
    return;
  }
  hits[y]! |= 1 << x;
  const gap = evidence.touching ? 0 : 1;
  for (const { berths, length, named } of squadrons) {
    const over = ship === undefined || ship === named ? berthsOver(berths, length, x, y) : [];
    removeWithin(berths, length, x - gap, y - gap, x + gap, y + gap);
    for (const berth of over) {
      const sinks = cellsAmong(hits, berth, length) === length;
      if (!tellsSunk || sinks === (result === 'sunk')) addBerth(berths, berth);
    }
  }
}

/** Draws the conclusions from hits that only one squadron can cover. Says if there were any. */
function deduce(evidence: Evidence): boolean {
  let learnt = false;
  for (let y = 0; y < evidence.height; y++) {
    for (let bits = evidence.hits[y]!; bits !== 0; bits &= (bits - 1) & evidence.hits[y]!) {
      if (deduceAt(evidence, lowestBit(bits), y)) learnt = true;
    }
  }
  return learnt;
}

function deduceAt(evidence: Evidence, x: number, y: number): boolean {
  let only: Squadron | undefined;
  let over: number[] = [];
  for (const squadron of evidence.squadrons) {
    const berths = berthsOver(squadron.berths, squadron.length, x, y);
    if (berths.length === 0) continue;
    if (only) return false;
    only = squadron;
    over = berths;
  }
  if (!only) return false;
  if (over.length === 1) {
    locate(evidence, only, over[0]!);
    return true;
  }
  if (only.ships > 1 || berthCount(only.berths) === over.length) return false;
  only.berths.fill(0);
  for (const berth of over) addBerth(only.berths, berth);
  return true;
}

function locate(evidence: Evidence, squadron: Squadron, berth: number): void {
  const west = columnOf(berth);
  const south = rowOf(berth);
  const east = uprightOf(berth) ? west : west + squadron.length - 1;
  const north = uprightOf(berth) ? south + squadron.length - 1 : south;
  for (let y = south; y <= north; y++) {
    evidence.located[y]! |= span(west, east);
    evidence.hits[y]! &= ~span(west, east);
  }
  evidence.namings *= squadron.ships--;
  evidence.squadrons = evidence.squadrons.filter(({ ships }) => ships > 0);
  const gap = evidence.touching ? 0 : 1;
  for (const { berths, length } of evidence.squadrons) {
    removeWithin(berths, length, west - gap, south - gap, east + gap, north + gap);
  }
}

/** How many ships have no certain berth. */
export function shipsAtLarge({ squadrons }: Evidence): number {
  return squadrons.reduce((sum, { ships }) => sum + ships, 0);
}
