/*
 * Layouts that are not equally likely. An opponent places a whole fleet in one of a few styles, or
 * uses a favourite fleet again. Each of those is weighed by how well it explains the shots so far,
 * so that the first few answers tell which it is today.
 */
import { propagateBeliefs, type Style } from './belief-propagation.js';
import { shareOf, type Budget } from './budget.js';
import { shipsAtLarge, type Constraints } from './constraints.js';
import { noWeights, type LayoutCounts } from './layout-counts.js';
import { cellsAmong, hasPlacement, lengthOf, placementCount, placementOf } from './placement.js';

/** A ship of a favourite fleet. */
interface FavouriteShip {
  readonly length: number;
  readonly placement: number;
}

/** What is expected before the first shot. The chances add up to 1. */
export interface Prior {
  /** The likeliest first. */
  readonly styles: readonly (Style & { readonly chance: number })[];
  readonly favourites: readonly {
    readonly chance: number;
    readonly ships: readonly FavouriteShip[];
  }[];
}

/** A style is left out once it is this much less likely than another. */
const NEGLIGIBLE = 0.005;

/** The estimate under a prior, or `undefined` if the budget does not suffice to explain the hits. */
export function estimateUnder(
  { styles, favourites }: Prior,
  constraints: Constraints,
  budget: Budget,
): LayoutCounts | undefined {
  const explained = styles.flatMap((style, i) => {
    if (i > 0 && performance.now() > budget.deadline) return [];
    const beliefs = propagateBeliefs(constraints, shareOf(budget, 1 / styles.length), style);
    return beliefs ? { beliefs, log: Math.log(style.chance) + beliefs.logWeight } : [];
  });
  const bar = Math.max(...explained.map(({ log }) => log)) + Math.log(NEGLIGIBLE);
  const estimates = explained
    .sort((a, b) => b.log - a.log)
    .flatMap(({ beliefs, log }, i) =>
      i > 0 && (log < bar || performance.now() > budget.deadline)
        ? []
        : { counts: beliefs.counts(), log },
    );
  const matches = favourites.flatMap(({ chance, ships }) => {
    const atLarge = match(constraints, ships);
    return atLarge ? { atLarge, log: Math.log(chance) } : [];
  });
  if (estimates.length === 0 || estimates.length + matches.length === 1)
    return estimates[0]?.counts;

  const top = Math.max(...[...estimates, ...matches].map(({ log }) => log));
  const weights = noWeights(constraints);
  let total = 0;
  for (const { counts, log } of estimates) {
    const belief = Math.exp(log - top);
    total += belief;
    weights.forEach((sums, group) => {
      const own = counts.weights[group]!;
      for (let i = 0; i < sums.length; i++) sums[i]! += belief * own[i]!;
    });
  }
  for (const { atLarge, log } of matches) {
    const belief = Math.exp(log - top);
    total += belief;
    for (const { group, placement } of atLarge) weights[group]![placement]! += belief;
  }
  return { layouts: NaN, total, weights, error: 1 };
}

/** The ships of a fleet that are still at large, or `undefined` if the shots rule the fleet out. */
function match(constraints: Constraints, ships: readonly FavouriteShip[]) {
  const { groups, hits, locatedShips } = constraints;
  const atLarge: { group: number; placement: number }[] = [];
  let covered = 0;
  for (const { length, placement } of ships) {
    const group = groups.findIndex(
      (own) => own.length === length && hasPlacement(own.placements, placement),
    );
    if (group >= 0) {
      atLarge.push({ group, placement });
      covered += cellsAmong(hits, placement, length);
    } else if (
      !locatedShips.some((hull) => placementOf(hull) === placement && lengthOf(hull) === length)
    ) {
      return undefined;
    }
  }
  const isWhole =
    atLarge.length === shipsAtLarge(constraints) &&
    ships.length === atLarge.length + locatedShips.length;
  return isWhole && covered === placementCount(hits) ? atLarge : undefined;
}
