/*
 * Fits the factors of `src/ai/habits/people.ts`, and prints them:
 *
 *   pnpm tune:people
 *
 * A fleet's weight is the product of a factor for each cell that it covers and one for each pair
 * of ships that share an edge. Of all models that match the counts below, that one supposes least.
 * Uniform fleets are weighed so, and each factor is moved until its count is met.
 */
import { scrambledRandom } from '@games/core';
import { likingOfPeople } from '../src/ai/habits/people.js';
import { relationOf, SPACINGS } from '../src/ai/habits/relations.js';
import { drawHulls } from '../src/fleet/random-fleet.js';
import type { Hull } from '../src/fleet/hull.js';
import { presets } from '../src/game/rules.js';

/**
 * The share of 56,837 classic fleets, placed by people, that covered a cell, laid out as the
 * factors are. From cliambrown/battleship-data (MIT), averaged over the board's symmetries.
 */
const COVERED = [
  [0.1779, 0.1809, 0.1944, 0.1905, 0.1916],
  [0.1635, 0.1669, 0.1702, 0.1691],
  [0.1568, 0.1542, 0.1522],
  [0.1522, 0.1515],
  [0.1564],
];

/** A guess at the share of fleets in which no ships share an edge. */
const APART = 0.65;

const FLEETS = 200_000;
const ROUNDS = 40;

const rules = presets.classic;
const random = scrambledRandom(-2);
const places = new Map<string, { hull: Hull; liking: number; weight: number }>();
const fleets = Array.from({ length: FLEETS }, () => {
  const hulls = drawHulls(rules, random);
  const pairs = hulls.flatMap((a, i) => hulls.slice(0, i).map((b) => relationOf(rules, a, b)));
  const ships = hulls.map((hull) => {
    const key = [hull.west, hull.east, hull.south, hull.north].join();
    if (!places.has(key)) places.set(key, { hull, liking: 1, weight: 0 });
    return places.get(key)!;
  });
  return { ships, edges: pairs.filter(SPACINGS[0]!).length };
});

const factors = COVERED.map((row) => row.map(() => 1));
let sharedEdge = 1;
for (let round = 0; round < ROUNDS; round++) {
  for (const place of places.values()) {
    place.liking = likingOfPeople(rules, place.hull, factors);
    place.weight = 0;
  }
  let total = 0;
  let apart = 0;
  for (const { ships, edges } of fleets) {
    const weight = ships.reduce((product, { liking }) => product * liking, sharedEdge ** edges);
    for (const ship of ships) ship.weight += weight;
    total += weight;
    if (edges === 0) apart += weight;
  }
  const covered = COVERED.map((row) => row.map(() => 0));
  for (const { hull, weight } of places.values()) {
    for (let y = hull.south; y <= hull.north; y++) {
      for (let x = hull.west; x <= hull.east; x++) {
        const [dx, dy] = [Math.min(x, 9 - x), Math.min(y, 9 - y)];
        covered[Math.min(dx, dy)]![Math.abs(dx - dy)]! += weight / total / (dx === dy ? 4 : 8);
      }
    }
  }
  factors.forEach((row, i) => {
    for (const j of row.keys()) row[j]! *= (COVERED[i]![j]! / covered[i]![j]!) ** 0.4;
  });
  sharedEdge *= apart / total / APART;
}
const middle = factors.at(-1)![0]!;
console.log(JSON.stringify(factors.map((row) => row.map((f) => Number((f / middle).toFixed(3))))));
console.log(sharedEdge.toFixed(2));
