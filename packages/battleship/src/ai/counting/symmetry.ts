import type { Hull } from '../../fleet/hull.js';
import type { Size } from '../../game/rules.js';
import type { ReadShot } from '../../game/shot.js';
import { placementOf } from './placement.js';

type Mirror = (hull: Hull) => Hull;

/** East for west, north for south, and on a square board columns for rows. */
function flipsOf({ width, height }: Size): Mirror[] {
  const flips: Mirror[] = [
    ({ west, east, south, north }) => ({
      west: width - 1 - east,
      east: width - 1 - west,
      south,
      north,
    }),
    ({ west, east, south, north }) => ({
      west,
      east,
      south: height - 1 - north,
      north: height - 1 - south,
    }),
    ({ west, east, south, north }) => ({ west: south, east: north, south: west, north: east }),
  ];
  return width === height ? flips : flips.slice(0, 2);
}

/** Every way to mirror or turn a hull that keeps it on the board, beginning with leaving it alone. */
export function mirrorsOf(size: Size): Mirror[] {
  return flipsOf(size).reduce<Mirror[]>(
    (mirrors, flip) => [...mirrors, ...mirrors.map((mirror) => (hull: Hull) => flip(mirror(hull)))],
    [(hull) => hull],
  );
}

/** For each hull, a number that only its mirror images have too, among hulls of its length. */
export function orbitsOf(size: Size, hulls: readonly Hull[]): number[] {
  const mirrors = mirrorsOf(size);
  return hulls.map((hull) => Math.min(...mirrors.map((mirror) => placementOf(mirror(hull)))));
}

/**
 * Averages sampled chances over each mirror of the board that leaves every shot in place. Mirrored
 * cells have the same true chance, so this only removes noise.
 */
export function evenOut(chances: number[], size: Size, shots: readonly ReadShot[]): void {
  const { width } = size;
  for (const flip of flipsOf(size)) {
    const imageOf = (cell: number) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const { west, south } = flip({ west: x, east: x, south: y, north: y });
      return south * width + west;
    };
    if (shots.some(({ cell }) => imageOf(cell) !== cell)) continue;
    for (let cell = 0; cell < chances.length; cell++) {
      const image = imageOf(cell);
      chances[cell] = chances[image] = (chances[cell]! + chances[image]!) / 2;
    }
  }
}
