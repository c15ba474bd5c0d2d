/*
 * Turning one layout of a crowded fleet into a random one, by a long walk among legal layouts.
 *
 * A step drops one ship anywhere, or mirrors the ships that lie within the rectangle around two of
 * them, which still moves ships that have no water to move into:
 *
 *   a a a . b b        b b . a a a
 *   . . . . . .   ->   . . . . . .
 *
 * A step is kept only if the layout stays legal. Each is as likely as the step that undoes it, so
 * the walk tends to an equal chance for every layout that it can reach.
 */
import { below, shuffle, type Random } from '@games/core';
import type { Rules } from '../game/rules.js';
import { clash, drop, type Hull, type LooseHull } from './hull.js';

/** Steps times ships: a step looks at every ship. */
const WORK = 3_000_000;
const MOST_STEPS_PER_SHIP = 2_000;

/** The ways to mirror a rectangle: west to east, south to north and, if square, on its diagonal. */
const MIRRORS: readonly ((hull: LooseHull, box: Hull) => LooseHull)[] = [
  ({ length, west, east, south, north }, box) => {
    const across = box.west + box.east;
    return { length, west: across - east, east: across - west, south, north };
  },
  ({ length, west, east, south, north }, box) => {
    const across = box.south + box.north;
    return { length, west, east, south: across - north, north: across - south };
  },
  ({ length, west, east, south, north }, box) => {
    const shift = box.west - box.south;
    return {
      length,
      west: south + shift,
      east: north + shift,
      south: west - shift,
      north: east - shift,
    };
  },
];

/** A well-mixed layout in the order of the rules' fleet, from any legal layout in any order. */
export function mix(rules: Rules, layout: readonly LooseHull[], random: Random): LooseHull[] {
  let hulls = [...layout];
  const count = hulls.length;
  const board = { west: 0, east: rules.width - 1, south: 0, north: rules.height - 1 };
  for (let step = Math.min(WORK / count, MOST_STEPS_PER_SHIP * count); step > 0; step--) {
    const ship = below(random, count);
    if (below(random, 4) > 0) {
      const moved = { ...hulls[ship]! };
      drop(moved, rules, random);
      const isClear = (other: Hull, i: number) =>
        i === ship || !clash(moved, other, rules.touching);
      if (hulls.every(isClear)) hulls[ship] = moved;
    } else {
      hulls = mirror(rules, hulls, around(hulls[ship]!, hulls[below(random, count)]!), random);
    }
    // The whole board can always be mirrored, so that no side of it is favoured.
    if (step <= MIRRORINGS) hulls = mirror(rules, hulls, board, random);
  }
  shuffle(random, hulls);
  return rules.fleet.map(({ length }) => {
    const ship = hulls.findIndex((hull) => hull.length === length);
    return hulls.splice(ship, 1)[0]!;
  });
}

const MIRRORINGS = 32;

function around(a: Hull, b: Hull): Hull {
  return {
    west: Math.min(a.west, b.west),
    east: Math.max(a.east, b.east),
    south: Math.min(a.south, b.south),
    north: Math.max(a.north, b.north),
  };
}

/** The layout with the ships inside the box mirrored at random, if that is legal. */
function mirror(rules: Rules, hulls: LooseHull[], box: Hull, random: Random): LooseHull[] {
  const isSquare = box.east - box.west === box.north - box.south;
  // One choice in four or three is to do nothing, or the walk could swing between two layouts.
  const flip = MIRRORS[below(random, isSquare ? 4 : 3) - 1];
  if (!flip) return hulls;
  const isInside = ({ west, east, south, north }: Hull) =>
    west >= box.west && east <= box.east && south >= box.south && north <= box.north;
  const near = hulls.filter((hull) => !isInside(hull) && clash(hull, box, rules.touching));
  const mirrored = [...hulls];
  for (const [ship, hull] of hulls.entries()) {
    if (!isInside(hull)) continue;
    const moved = (mirrored[ship] = flip(hull, box));
    if (near.some((other) => clash(moved, other, rules.touching))) return hulls;
  }
  return mirrored;
}
