/* How each level rates the cells. A shooter fires at the best cell that it has not shot at. */
import type { Chance } from '../chance.js';
import { berthCount, cellsAmong, eachBerth } from './berth.js';
import { takeCensus } from './census.js';
import type { Evidence } from './evidence.js';
import { HIT_APPEAL } from './sample.js';
import { cellChances, noWeights, type Tally } from './tally.js';

/** A tally that looks at each ship on its own, for when no whole layout can be found in time. */
export function roughTally(evidence: Evidence): Tally {
  const weights = noWeights(evidence);
  let total = 0;
  evidence.squadrons.forEach(({ berths, length, ships }, squadron) => {
    const share = ships / berthCount(berths);
    eachBerth(berths, (berth) => {
      let weight = share;
      for (let n = cellsAmong(evidence.hits, berth, length); n > 0; n--) weight *= HIT_APPEAL ** 2;
      weights[squadron]![berth] = weight;
      total += weight;
    });
  });
  return { layouts: total, total, weights, error: 1 };
}

/** The best tally that the budget allows. */
export function tallyOf(evidence: Evidence, work: number, chance: Chance): Tally {
  const tally = takeCensus(evidence, work, chance);
  return tally.total > 0 ? tally : roughTally(evidence);
}

/** Rates every cell alike, but for the water around ships that may not touch. */
export function rateAlike(evidence: Evidence): number[] {
  return cellChances(evidence, roughTally(evidence)).map((chance) =>
    evidence.touching || chance > 0 ? 1 : 0,
  );
}

/** Rates cells as people do: extend a line of hits, else try beside a hit, else every n-th cell. */
export function rateLikeHunter(evidence: Evidence): number[] {
  const { width, hits, located, squadrons } = evidence;
  const isHit = (x: number, y: number) => x >= 0 && ((hits[y] ?? 0) >> x) & 1;
  const spacing = squadrons.at(-1)?.length ?? 1;
  return cellChances(evidence, roughTally(evidence)).map((chance, cell) => {
    if (!(chance > 0)) return 0;
    const x = cell % width;
    const y = (cell - x) / width;
    if ((located[y]! >> x) & 1) return 5;
    let rating = (x + y) % spacing === 0 ? 2 : 1;
    for (const [dx, dy] of NEIGHBOURS) {
      if (isHit(x + dx, y + dy)) rating = Math.max(rating, isHit(x + 2 * dx, y + 2 * dy) ? 4 : 3);
    }
    return rating;
  });
}

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
