import { spreadHigh, spreadLow } from './bitboard.js';

/** Where a side's results stand: the tiles that it gets to first, and two or more steps ahead. */
export const FIRST = 0;
export const WELL_AHEAD = 2;
/** The second side's results follow the first's. */
export const SIDE = 4;

/**
 * Spreads two sides step by step over the bitboard `ice`, from their tiles `a` and `b` within it.
 * Writes the low and the high word of each result.
 */
export function voronoi(
  results: Int32Array,
  iceLow: number,
  iceHigh: number,
  aLow: number,
  aHigh: number,
  bLow: number,
  bHigh: number,
): void {
  let aFirstLow = 0;
  let aFirstHigh = 0;
  let bFirstLow = 0;
  let bFirstHigh = 0;
  // The tiles that the other side gets to just one step later.
  let closeLow = 0;
  let closeHigh = 0;
  for (let reachedLow = 0, reachedHigh = 0; ;) {
    const newLow = (aLow | bLow) ^ reachedLow;
    const newHigh = (aHigh | bHigh) ^ reachedHigh;
    if ((newLow | newHigh) === 0) break;
    reachedLow |= newLow;
    reachedHigh |= newHigh;
    aFirstLow |= newLow & ~bLow;
    aFirstHigh |= newHigh & ~bHigh;
    bFirstLow |= newLow & ~aLow;
    bFirstHigh |= newHigh & ~aHigh;
    const aNext = spreadLow(aLow, aHigh) & iceLow;
    const bNext = spreadLow(bLow, bHigh) & iceLow;
    aHigh = spreadHigh(aLow, aHigh) & iceHigh;
    bHigh = spreadHigh(bLow, bHigh) & iceHigh;
    aLow = aNext;
    bLow = bNext;
    closeLow |= newLow & aLow & bLow;
    closeHigh |= newHigh & aHigh & bHigh;
  }
  results[FIRST] = aFirstLow;
  results[FIRST + 1] = aFirstHigh;
  results[WELL_AHEAD] = aFirstLow & ~closeLow;
  results[WELL_AHEAD + 1] = aFirstHigh & ~closeHigh;
  results[SIDE + FIRST] = bFirstLow;
  results[SIDE + FIRST + 1] = bFirstHigh;
  results[SIDE + WELL_AHEAD] = bFirstLow & ~closeLow;
  results[SIDE + WELL_AHEAD + 1] = bFirstHigh & ~closeHigh;
}
