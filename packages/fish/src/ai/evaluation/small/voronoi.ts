import { colors } from '../../../game/state.js';
import { spreadHigh, spreadLow } from './bitboard.js';

/**
 * Divides some floes among the seats by who is the fewest steps away. A list of bitboards has the
 * low word of a seat's at `2 * seat`, and the high word after it.
 */
export class Voronoi {
  /** The tiles that each seat starts from. `divide` uses them up. */
  readonly fronts = new Int32Array(2 * colors.length);
  /** The tiles that no rival gets to before each seat. */
  readonly nearest = new Int32Array(2 * colors.length);
  /** The tiles that two seats get to at once. */
  tiedLow = 0;
  tiedHigh = 0;
  /** The tiles that a second seat gets to at most one step after the first. */
  closeLow = 0;
  closeHigh = 0;

  /** Spreads all seats at once, step by step, over the bitboard `ice`. */
  divide(seats: number, iceLow: number, iceHigh: number): void {
    const { fronts, nearest } = this;
    for (let word = 0; word < 2 * seats; word++) nearest[word] = 0;
    let tiedLow = 0;
    let tiedHigh = 0;
    let closeLow = 0;
    let closeHigh = 0;
    for (let reachedLow = 0, reachedHigh = 0, newLow = 0, newHigh = 0; ;) {
      let onceLow = 0;
      let onceHigh = 0;
      let twiceLow = 0;
      let twiceHigh = 0;
      for (let word = 0; word < 2 * seats; word += 2) {
        const low = fronts[word]!;
        const high = fronts[word + 1]!;
        nearest[word]! |= low & ~reachedLow;
        nearest[word + 1]! |= high & ~reachedHigh;
        twiceLow |= onceLow & low;
        twiceHigh |= onceHigh & high;
        onceLow |= low;
        onceHigh |= high;
      }
      closeLow |= newLow & twiceLow;
      closeHigh |= newHigh & twiceHigh;
      newLow = onceLow & ~reachedLow;
      newHigh = onceHigh & ~reachedHigh;
      if ((newLow | newHigh) === 0) break;
      tiedLow |= newLow & twiceLow;
      tiedHigh |= newHigh & twiceHigh;
      reachedLow = onceLow;
      reachedHigh = onceHigh;
      for (let word = 0; word < 2 * seats; word += 2) {
        const low = fronts[word]!;
        const high = fronts[word + 1]!;
        fronts[word] = spreadLow(low, high) & iceLow;
        fronts[word + 1] = spreadHigh(low, high) & iceHigh;
      }
    }
    this.tiedLow = tiedLow;
    this.tiedHigh = tiedHigh;
    this.closeLow = closeLow;
    this.closeHigh = closeHigh;
  }
}
