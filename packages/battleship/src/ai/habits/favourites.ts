/*
 * Learns whether an opponent uses whole fleets again: as they were, mirrored or shifted, and in what
 * rhythm. Each such rule forecasts every fleet from those before it, and is trusted as far as that
 * would have beaten a blind guess.
 */
import type { Hull } from '../../fleet/hull.js';
import type { Size } from '../../game/rules.js';
import { lengthOf, placementOf } from '../counting/placement.js';
import { mirrorsOf } from '../counting/symmetry.js';
import type { Kind } from './history.js';
import { softmax, sumOf } from './probability.js';
import { rhythms } from './rhythms.js';

/** A fleet that may come next. */
export interface Favourite {
  readonly chance: number;
  readonly hulls: readonly Hull[];
}

/** The belief in each way of using a fleet again, before any is seen. */
const BELIEF = { same: 0.08, mirrored: 0.02, shifted: 0.01 };

/** A fleet may be shifted by up to this many cells each way. */
const REACH = 2;

/** The same fleet twice is proof enough, however many layouts there are. */
const MOST_LAYOUTS = 1e15;

/** So many fleets are kept, of those with at least this chance. */
export const MOST_FAVOURITES = 64;
const LEAST_CHANCE = 1e-4;

type Fleet = readonly Hull[];

/** The same for two fleets that differ only in which ship of a length is which. */
function keyOf(fleet: Fleet): string {
  return Int32Array.from(fleet, (hull) => placementOf(hull) * 32 + lengthOf(hull))
    .sort()
    .join();
}

function shiftsOf({ width, height }: Size, fleet: Fleet): Fleet[] {
  const room = (gap: (hull: Hull) => number) => Math.min(REACH, ...fleet.map(gap));
  const shifts: Fleet[] = [];
  for (let x = -room(({ west }) => west); x <= room(({ east }) => width - 1 - east); x++) {
    for (let y = -room(({ south }) => south); y <= room(({ north }) => height - 1 - north); y++) {
      shifts.push(
        fleet.map(({ west, east, south, north }) => ({
          west: west + x,
          east: east + x,
          south: south + y,
          north: north + y,
        })),
      );
    }
  }
  return shifts;
}

/** The fleets that are likely to come after these, the likeliest first. */
export function favouritesIn(
  size: Size,
  kinds: readonly Kind[],
  fleets: readonly Fleet[],
): Favourite[] {
  let layouts = 1;
  for (const { ships, hulls } of kinds) {
    for (let n = 1; n <= ships; n++) layouts = Math.min(MOST_LAYOUTS, (layouts * hulls.length) / n);
  }
  const mirrors = mirrorsOf(size);
  const ways = [
    { belief: BELIEF.same, vary: (fleet: Fleet) => [fleet] },
    { belief: BELIEF.mirrored, vary: (fleet: Fleet) => mirrors.map((mirror) => fleet.map(mirror)) },
    { belief: BELIEF.shifted, vary: (fleet: Fleet) => shiftsOf(size, fleet) },
  ];
  const keys = fleets.map(keyOf);
  const rules = ways.flatMap(({ belief, vary }) => {
    const variants = fleets.map((fleet) => new Map(vary(fleet).map((own) => [keyOf(own), own])));
    return rhythms().map(({ share, sources }) => {
      const fits = keys.map((key, count) => {
        const gains = sources(count).map((chance, earlier) => {
          const own = variants[earlier]!;
          return chance * ((own.has(key) ? layouts / own.size : 0) - 1);
        });
        return Math.log1p(sumOf(gains));
      });
      return {
        variants,
        next: sources(fleets.length),
        log: Math.log(belief * share) + sumOf(fits),
      };
    });
  });

  const never = 1 - sumOf(Object.values(BELIEF));
  const beliefs = softmax([...rules.map(({ log }) => log), Math.log(never)]);
  const found = new Map<string, Favourite>();
  rules.forEach(({ variants, next }, rule) => {
    variants.forEach((own, earlier) => {
      const each = (beliefs[rule]! * next[earlier]!) / own.size;
      for (const [key, hulls] of own) {
        found.set(key, { hulls, chance: (found.get(key)?.chance ?? 0) + each });
      }
    });
  });
  return [...found.values()]
    .filter(({ chance }) => chance >= LEAST_CHANCE)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_FAVOURITES);
}
