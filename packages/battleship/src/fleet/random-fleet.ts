/*
 * Every ship is dropped anywhere on the board, and at the first clash the whole fleet starts
 * again. Each legal layout is then exactly as likely as any other. Moving only the ship that
 * clashed would be quicker, but favours the layouts that leave later ships little room.
 *
 * Boats, which are ships of one cell, come last and would clash most. A boat draws a number below
 * the most cells that could be open to it, and takes the open cell of that number if there is one.
 * That bound is the same wherever the other ships lie, so no layout is favoured.
 *
 * A crowded fleet may never fall into place like this. It is then packed and mixed: see `mix.ts`.
 */
import { below, checkKeys, type Random } from '@games/core';
import { BattleshipError } from '../errors.js';
import { rulesOf, type PresetName, type Rules } from '../game/rules.js';
import { limits } from '../limits.js';
import { randomOf, type SeedOptions } from '../random.js';
import { checkFit, spareCells } from './fit.js';
import { clash, columnsOf, drop, type Hull, type LooseHull } from './hull.js';
import { mix } from './mix.js';
import { fleetAt, type Fleet } from './ship.js';

/**
 * A fleet drawn uniformly from all legal layouts, or well mixed where they are too rare for that.
 * It throws only for rules that `createGame` refuses too.
 *
 * @example randomFleet('classic', { seed: 1 });
 */
export function randomFleet(rules: Rules | PresetName, options: SeedOptions = {}): Fleet {
  const { seed } = checkKeys(BattleshipError, 'options', options, ['seed']);
  return fleetAt(drawHulls(rulesOf(rules), randomOf(seed)));
}

/** Looking at so many cells or hulls for a boat takes about as long as one step of `placementWork`. */
const LOOKS_PER_STEP = 4;

/** The hulls of a random fleet, for checked rules and a running stream. */
export function drawHulls(rules: Rules, random: Random): LooseHull[] {
  const spare = spareCells(rules);
  const ships = rules.fleet.map(({ length }) => ({ length, west: 0, east: 0, south: 0, north: 0 }));
  // The longest ships clash most, so a doomed attempt ends soonest if they go first.
  const inOrder = ships.toSorted((a, b) => b.length - a.length);
  let placed = 0;
  for (let work = 0; placed < ships.length; work += 1 + placed) {
    if (work > limits.placementWork) return mix(rules, checkFit(rules), random);
    const ship = inOrder[placed]!;
    if (ship.length === 1) {
      const number = below(random, mostOpen(rules, spare, ships.length - placed));
      work += (rules.height * (rules.width + placed)) / LOOKS_PER_STEP;
      placed = moor(ship, number, inOrder.slice(0, placed), rules) ? placed + 1 : 0;
      continue;
    }
    drop(ship, rules, random);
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
    for (const other of others) {
      if (y >= other.south - gap && y <= other.north + gap) closed |= columnsOf(other, gap);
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
