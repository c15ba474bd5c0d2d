/*
 * Every ship is dropped anywhere on the board, and at the first clash the whole fleet starts
 * again. Each legal layout is then exactly as likely as any other. Moving only the ship that
 * clashed would be quicker, but favours the layouts that leave later ships little room.
 *
 * Boats, which are ships of one cell, come last and would clash most. A boat draws a number below
 * the most cells that could be open to it, and takes the open cell of that number if there is one.
 * That bound is the same wherever the other ships lie, so no layout is favoured.
 */
import { nameAt, type Size } from '../game/cell.js';
import { below, chanceOf, type Chance, type SeedOptions } from '../chance.js';
import { checkFit, spareCells, tooCrowded } from './fit.js';
import { limits } from '../limits.js';
import { checkRules, type Rules } from '../game/rules.js';
import { clash, type Fleet, type Hull } from './ship.js';

/**
 * A fleet drawn uniformly from all legal layouts. Throws `fleet-cannot-fit` if there is none, and
 * `fleet-too-crowded` if none turns up within `limits.placementWork`.
 *
 * @example randomFleet(presets.classic, { seed: 1 });
 */
export function randomFleet(rules: Rules, options: SeedOptions = {}): Fleet {
  checkRules(rules);
  return fleetAt(drawHulls(rules, chanceOf(options)));
}

/** Looking at so many cells or hulls for a boat takes about as long as one step of `placementWork`. */
const LOOKS_PER_STEP = 4;

/** A hull that can be moved about the board. */
export type LooseHull = Hull & { readonly length: number };

/** The hulls of a uniform fleet, for checked rules and a running stream. */
export function drawHulls(rules: Rules, chance: Chance): LooseHull[] {
  const spare = spareCells(rules);
  const ships = rules.fleet.map(({ length }) => ({ length, west: 0, east: 0, south: 0, north: 0 }));
  // The longest ships clash most, so a doomed attempt ends soonest if they go first.
  const inOrder = ships.toSorted((a, b) => b.length - a.length);
  let placed = 0;
  for (let work = 0; placed < ships.length; work += 1 + placed) {
    if (work > limits.placementWork) {
      checkFit(rules);
      throw tooCrowded(rules);
    }
    const ship = inOrder[placed]!;
    if (ship.length === 1) {
      const number = below(chance, mostOpen(rules, spare, ships.length - placed));
      work += (rules.height * (rules.width + placed)) / LOOKS_PER_STEP;
      placed = moor(ship, number, inOrder.slice(0, placed), rules) ? placed + 1 : 0;
      continue;
    }
    drop(ship, rules, chance);
    let clear = 0;
    while (clear < placed && !clash(ship, inOrder[clear]!, rules.touching)) clear++;
    placed = clear === placed ? placed + 1 : 0;
  }
  return ships;
}

/**
 * The most cells that can be open when only so many boats are left to place. In the terms of
 * `fit.ts`, a boat that may not touch is a piece of 2 × 2. The n places for one that lie in r rows
 * and c columns cover at least n + r + c + 1 cells, and r + c is at least 2√n.
 */
function mostOpen({ width, height, touching }: Rules, spare: number, boats: number): number {
  if (touching) return spare + boats;
  const uncovered = spare + 4 * boats;
  return Math.min(width * height, uncovered + 1 - Math.ceil(2 * Math.sqrt(uncovered)));
}

/** Moves a boat to the open cell of this number. `false` if the others leave too few open. */
function moor(boat: Hull, number: number, others: readonly Hull[], rules: Rules): boolean {
  const gap = rules.touching ? 0 : 1;
  let passed = 0;
  for (let y = 0; y < rules.height; y++) {
    let closed = 0;
    for (const { west, east, south, north } of others) {
      if (y < south - gap || y > north + gap) continue;
      closed |= (2 << (east + gap)) - (1 << Math.max(0, west - gap));
    }
    for (let x = 0; x < rules.width; x++) {
      if ((closed >> x) & 1 || passed++ < number) continue;
      boat.west = boat.east = x;
      boat.south = boat.north = y;
      return true;
    }
  }
  return false;
}

/** The fleet with these hulls. */
export function fleetAt(hulls: readonly LooseHull[]): Fleet {
  return hulls.map(({ length, west, south, north }) => ({
    at: nameAt(west, south),
    length,
    direction: north > south ? 'n' : 'e',
  }));
}

/** Moves a ship to any of its positions on the empty board. */
export function drop(ship: LooseHull, { width, height }: Size, chance: Chance): void {
  const reach = ship.length - 1;
  const lying = Math.max(0, width - reach) * height;
  const upright = reach === 0 ? 0 : Math.max(0, height - reach) * width;
  const position = below(chance, lying + upright);
  if (position < lying) {
    ship.south = ship.north = position % height;
    ship.west = (position - ship.south) / height;
    ship.east = ship.west + reach;
  } else {
    ship.west = ship.east = (position - lying) % width;
    ship.south = (position - lying - ship.west) / width;
    ship.north = ship.south + reach;
  }
}
