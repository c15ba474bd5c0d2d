/* How the simple levels rate the cells. They fire at the best that they have not shot at. */
import type { Rules } from '../../game/rules.js';
import type { ReadShot } from '../../game/shot.js';
import { constraintsOf, type Constraints } from '../counting/constraints.js';
import { densityOf } from '../counting/density.js';
import { cellChances } from '../counting/layout-counts.js';

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

const [WATER, WAITING, ANYWHERE, ON_LATTICE, BESIDE_HIT, IN_LINE, CERTAIN] = [0, 1, 2, 3, 4, 5, 6];

/** Rates every cell alike, but for the known water where ships may not touch. */
export function rateAlike(rules: Rules, shots: readonly ReadShot[]): number[] {
  const { width, height, touching } = rules;
  if (touching) return new Array<number>(width * height).fill(ANYWHERE);
  const constraints = constraintsOf(rules, shots);
  return cellChances(constraints, densityOf(constraints)).map((room) =>
    room > 0 ? ANYWHERE : WATER,
  );
}

/** Rates cells as people do: extend a line of hits, else try beside a hit, else every n-th cell. */
export function rateLikeHunter(constraints: Constraints): number[] {
  const { width, hits, located, groups } = constraints;
  const isHit = (x: number, y: number) => x >= 0 && ((hits[y] ?? 0) >> x) & 1;
  const spacing = groups.findLast(({ length }) => length > 1)?.length ?? 1;
  return cellChances(constraints, densityOf(constraints)).map((room, cell) => {
    if (!(room > 0)) return WATER;
    const x = cell % width;
    const y = (cell - x) / width;
    if ((located[y]! >> x) & 1) return CERTAIN;
    let rating = (x + y) % spacing === 0 ? ON_LATTICE : ANYWHERE;
    for (const [dx, dy] of NEIGHBOURS) {
      if (!isHit(x + dx, y + dy)) continue;
      rating = Math.max(rating, isHit(x + 2 * dx, y + 2 * dy) ? IN_LINE : BESIDE_HIT);
    }
    return rating;
  });
}

/**
 * Once the hunter has called a cell beside a hit, the cells on that hit's other sides can wait for
 * the answer. Where ships may not touch, they are then often known to be water.
 */
export function awaitAnswer(ratings: number[], { width, touching }: Rules, called: number): void {
  if (touching) return;
  ratings.forEach((rating, cell) => {
    const dx = Math.abs((cell % width) - (called % width));
    const dy = Math.abs(Math.floor(cell / width) - Math.floor(called / width));
    if (rating === BESIDE_HIT && dx + dy === 2) ratings[cell] = WAITING;
  });
}
