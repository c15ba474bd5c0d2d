/* A shooter weighs every style at every shot, so the many that were learnt are merged into a few. */
import type { Kind, Liking, Model } from './history.js';
import { sumOf } from './probability.js';

/** A way in which the next fleet may be placed. */
export interface LearntStyle extends Model {
  readonly chance: number;
}

/** There are at most so many in the end. */
export const MOST_STYLES = 8;

/** A rarer style is not worth its time. */
const LEAST_CHANCE = 0.015;

/** Two likings that overlap more than this are one style. Half a board has 0.6 with the whole. */
const ALIKE = 0.87;

/** The Bhattacharyya coefficient of two likings, on average over the ships: 1 if they are equal. */
function overlapOf(kinds: readonly Kind[], a: Liking, b: Liking): number {
  const overlaps = kinds.map(({ ships }, kind) => {
    const [own, other] = [a[kind]!, b[kind]!];
    let sum = 0;
    for (let place = 0; place < own.length; place++) sum += Math.sqrt(own[place]! * other[place]!);
    return ships * sum;
  });
  return sumOf(overlaps) / sumOf(kinds.map(({ ships }) => ships));
}

/** Their average, with the first one's spacing. */
function blend(styles: readonly LearntStyle[]): LearntStyle {
  const { liking, spacing } = styles[0]!;
  const chance = sumOf(styles.map((style) => style.chance));
  const mean = liking.map((own, kind) =>
    own.map(
      (_, place) =>
        styles.reduce((sum, style) => sum + style.chance * style.liking[kind]![place]!, 0) / chance,
    ),
  );
  return { chance, liking: mean, spacing };
}

/** A few styles that stand for all, the likeliest first. The rarest go into the `usual` one. */
export function mergeStyles(
  kinds: readonly Kind[],
  usual: LearntStyle,
  others: readonly LearntStyle[],
): LearntStyle[] {
  const likeliestFirst = (a: LearntStyle, b: LearntStyle) => b.chance - a.chance;
  const clusters = [[usual]];
  for (const style of others.toSorted(likeliestFirst)) {
    const alike = clusters.find(([first]) => overlapOf(kinds, first!.liking, style.liking) > ALIKE);
    if (alike) alike.push(style);
    else clusters.push([style]);
  }
  const [main, ...rest] = clusters.map(blend);
  const kept = rest
    .filter(({ chance }) => chance >= LEAST_CHANCE)
    .sort(likeliestFirst)
    .slice(0, MOST_STYLES - 1);
  const dropped = rest.filter((style) => !kept.includes(style));
  return [blend([main!, ...dropped]), ...kept].sort(likeliestFirst);
}
