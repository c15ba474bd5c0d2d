/*
 * What people do in general: they put ships at the edge more than chance would, and apart.
 *
 * `tuning/people.ts` fits these factors to 56,837 fleets that people placed, as counted by
 * cliambrown/battleship-data (MIT). Those counts are by cell, so they do not tell how often ships
 * are kept apart. That is a guess: about two fleets in three have no ships that share an edge.
 */
import type { Hull } from '../../fleet/hull.js';
import type { Size } from '../../game/rules.js';
import type { Kind, Model } from './history.js';
import { shares } from './probability.js';
import { SPACINGS } from './relations.js';

/** A cell's factor, by its distance from the nearest edge and then from the nearer edge across. */
const CELL_FACTORS: readonly (readonly number[])[] = [
  [1.93, 1.255, 1.116, 1.046, 1.136],
  [1.211, 1.115, 1.141, 1.066],
  [1.058, 1.004, 0.987],
  [0.992, 0.956],
  [1],
];

/** The factor of two ships that share an edge. */
const SHARED_EDGE = 0.25;

/** The longest ship in the data. A longer one's cells count as much together as these would. */
const LONGEST = 5;

/** How much people like a place for a ship: the product of its cells' factors. */
export function likingOfPeople(
  { width, height }: Size,
  hull: Hull,
  factors = CELL_FACTORS,
): number {
  const inset = (at: number, side: number) => Math.min(at, side - 1 - at, factors.length - 1);
  let product = 1;
  let cells = 0;
  for (let y = hull.south; y <= hull.north; y++) {
    for (let x = hull.west; x <= hull.east; x++, cells++) {
      const [dx, dy] = [inset(x, width), inset(y, height)];
      product *= factors[Math.min(dx, dy)]![Math.abs(dx - dy)]!;
    }
  }
  return product ** Math.min(1, LONGEST / cells);
}

/** A model with people's liking for the edges, and for keeping apart, each to a degree up to 1. */
export function likePeople(
  size: Size,
  kinds: readonly Kind[],
  edges: number,
  apart: number,
): Model {
  return {
    liking: kinds.map(({ hulls }) =>
      shares(hulls.map((hull) => likingOfPeople(size, hull) ** edges)),
    ),
    spacing: SPACINGS.map((_, spacing) => (spacing === 0 ? apart * Math.log(SHARED_EDGE) : 0)),
  };
}
