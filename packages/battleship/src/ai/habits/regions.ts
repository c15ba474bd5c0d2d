/* The sets of places that an opponent may like or shun. A new habit of place is a line of `familiesOf`. */
import type { Hull } from '../../fleet/hull.js';
import type { Size } from '../../game/rules.js';
import { orbitsOf } from '../counting/symmetry.js';
import type { Kind } from './history.js';

/** A set of places. */
export interface Region {
  /** Its share of the belief before any fleet is seen. */
  readonly share: number;
  /** For each kind its places, as a list, and as 1 or 0 for every place. */
  readonly places: readonly Uint16Array[];
  readonly has: readonly Uint8Array[];
  /** A checksum that its mirror images have too. */
  readonly shape: number;
}

type Test = (hull: Hull) => boolean;

const range = (count: number) => Array.from({ length: count }, (_, i) => i);

/** Every region of a board. Each family has the same share, so a small family's members have more. */
export function regionsOf(size: Size, kinds: readonly Kind[]): Region[] {
  const families = familiesOf(size);
  const cubes = kinds.map(({ hulls }) => orbitsOf(size, hulls).map((orbit) => (orbit + 1) ** 3));
  return families.flatMap((tests) =>
    tests.map((test) => {
      const has = kinds.map(({ hulls }) => new Uint8Array(hulls.length));
      let shape = 0;
      const places = kinds.map(({ hulls }, kind) => {
        const own: number[] = [];
        for (let place = 0; place < hulls.length; place++) {
          if (!test(hulls[place]!)) continue;
          own.push(place);
          has[kind]![place] = 1;
          shape += cubes[kind]![place]!;
        }
        return new Uint16Array(own);
      });
      return { share: 1 / families.length / tests.length, places, has, shape };
    }),
  );
}

function familiesOf({ width, height }: Size): Test[][] {
  const fromSide = ({ west, east }: Hull) => Math.min(west, width - 1 - east);
  const fromEnd = ({ south, north }: Hull) => Math.min(south, height - 1 - north);
  const lies = ({ west, east }: Hull) => east > west;
  const stands = ({ south, north }: Hull) => north > south;
  /** The distance from the edge that a ship runs along. */
  const along = (hull: Hull) =>
    Math.min(stands(hull) ? Infinity : fromEnd(hull), lies(hull) ? Infinity : fromSide(hull));
  const box =
    (west: number, east: number, south: number, north: number): Test =>
    (hull) =>
      hull.west >= west && hull.east < east && hull.south >= south && hull.north < north;
  const columns = (x: number) => [box(0, x, 0, height), box(x, width, 0, height)];
  const rows = (y: number) => [box(0, width, 0, y), box(0, width, y, height)];
  const spans = (side: number) => {
    const cuts = [0, 0.3, 0.5, 0.7, 1].map((share) => Math.round(share * side));
    return cuts.flatMap((from, i) => cuts.slice(i + 1).map((to) => [from, to] as const));
  };
  /** A ship's middle, from -1 to 1 each way. */
  const x = ({ west, east }: Hull) => (west + east + 1) / width - 1;
  const y = ({ south, north }: Hull) => (south + north + 1) / height - 1;
  const insets = range(Math.ceil(Math.min(width, height) / 3));

  return [
    [lies, stands],
    insets.flatMap((inset): Test[] => [
      (hull) => Math.min(fromSide(hull), fromEnd(hull)) <= inset,
      (hull) => along(hull) <= inset,
    ]),
    insets.flatMap((inset): Test[] => [
      (hull) => Math.max(fromSide(hull), fromEnd(hull)) <= inset,
      (hull) => fromSide(hull) + fromEnd(hull) <= inset + 1,
      (hull) => fromSide(hull) <= inset,
      (hull) => fromEnd(hull) <= inset,
      (hull) => along(hull) === inset + 1,
    ]),
    [...columns(width >> 1), ...rows(height >> 1)],
    [
      ...range(width - 1).flatMap((i) => columns(i + 1)),
      ...range(height - 1).flatMap((i) => rows(i + 1)),
    ],
    spans(width).flatMap((across) => spans(height).map((up) => box(...across, ...up))),
    [
      ...range(width).map((i) => box(i, i + 1, 0, height)),
      ...range(height).map((i) => box(0, width, i, i + 1)),
    ],
    [
      (hull) => x(hull) > y(hull),
      (hull) => x(hull) > -y(hull),
      (hull) => x(hull) * y(hull) > 0,
      (hull) => Math.abs(x(hull) - y(hull)) < 0.4,
      (hull) => Math.abs(x(hull) + y(hull)) < 0.4,
      (hull) => Math.abs(Math.abs(x(hull)) - Math.abs(y(hull))) < 0.25,
      (hull) => lies(hull) === Math.abs(y(hull)) > Math.abs(x(hull)),
      (hull) => (stands(hull) ? hull.west : hull.south) % 2 === 0,
      ({ west, south }) => (west + south) % 2 === 0,
      ({ west }) => west % 2 === 0,
      ({ south }) => south % 2 === 0,
    ],
  ];
}
