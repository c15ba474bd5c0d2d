import type { Size } from '../../game/rules.js';
import type { ReadShot } from '../../game/shot.js';

/**
 * Averages sampled chances over each mirror of the board that leaves every shot in place. Mirrored
 * cells have the same true chance, so this only removes noise.
 */
export function evenOut(
  chances: number[],
  { width, height }: Size,
  shots: readonly ReadShot[],
): void {
  const mirrors = [
    (x: number, y: number) => y * width + (width - 1 - x),
    (x: number, y: number) => (height - 1 - y) * width + x,
  ];
  if (width === height) mirrors.push((x, y) => x * width + y);
  for (const mirror of mirrors) {
    const imageOf = (cell: number) => mirror(cell % width, Math.floor(cell / width));
    if (shots.some(({ cell }) => imageOf(cell) !== cell)) continue;
    for (let cell = 0; cell < chances.length; cell++) {
      const image = imageOf(cell);
      chances[cell] = chances[image] = (chances[cell]! + chances[image]!) / 2;
    }
  }
}
