import { below, jumpedRandom } from '@games/core';
import { checkInteger } from '../check.js';
import { FishError } from '../errors.js';
import { load, loadPlaced } from './load.js';
import { DIRECTIONS } from './grid.js';
import { NONE, type Kernel } from './kernel.js';
import { movesOf } from './moves.js';
import { limits } from '../limits.js';
import type { State } from '../game/state.js';

/**
 * Counts the lines of play of exactly `depth` plies from a position after placement. A forced
 * skip is a ply, and a game that ends sooner is not counted.
 *
 * @example
 * perft(parseState(json), 5);
 */
export function perft(state: State, depth: number): number {
  const kernel = loadPlaced(state, 'Lines of play are counted');
  checkInteger('depth', depth, 0, limits.depth);
  if (state.phase === 'over') return Number(depth === 0);
  if (depth > ALWAYS_SMALL) checkSize(state, depth);
  return new LineCounter(kernel).count(state.turn, depth);
}

/** No position has too many lines of this depth. */
const ALWAYS_SMALL = 3;
const PROBES = 8;

/** Refuses a count that would take days, going by the number of choices along random lines. */
function checkSize(state: State, depth: number): void {
  const random = jumpedRandom(0);
  let total = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    const kernel = load(state);
    let lines = 1;
    for (let ply = 0, seat = state.turn; ply < depth; ply++, seat = kernel.seatAfter(seat)) {
      const moves = movesOf(kernel, seat);
      if (moves.length === 0) continue;
      const { penguin, to } = moves[below(random, moves.length)]!;
      kernel.move(seat, penguin, to);
      lines *= moves.length;
    }
    total += lines;
  }
  if (total / PROBES <= limits.lines) return;
  const message = `Depth ${depth} has about ${(total / PROBES).toExponential(0)} lines of play here, but at most ${limits.lines.toExponential(0)} are counted.`;
  throw new FishError('limit-exceeded', message, { path: 'depth' });
}

class LineCounter {
  private readonly kernel: Kernel;
  /** For each cell, how many replies a penguin that stops there takes away. */
  private readonly shadows: Int32Array;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
    this.shadows = new Int32Array(kernel.grid.size);
  }

  count(seat: number, depth: number): number {
    const { kernel } = this;
    if (depth === 0) return 1;
    const next = kernel.seatAfter(seat);
    const mover = kernel.nextMover(seat);
    if (mover !== seat) return mover === NONE ? 0 : this.count(next, depth - 1);
    if (depth === 2 && next !== seat) return this.countPairs(seat, next);

    let lines = 0;
    for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
      const from = kernel.penguins[penguin]!;
      if (depth === 1) {
        lines += kernel.reach(from);
        continue;
      }
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = kernel.grid.steps[direction]!;
        for (let left = kernel.slide(from, direction); left > 0; left--) {
          lines += this.countAfter(seat, penguin, from + left * step, depth - 1);
        }
      }
    }
    return lines;
  }

  private countAfter(seat: number, penguin: number, to: number, depth: number): number {
    const { kernel } = this;
    const from = kernel.penguins[penguin]!;
    kernel.move(seat, penguin, to);
    const lines = this.count(kernel.seatAfter(seat), depth);
    kernel.unmove(seat, penguin, from);
    return lines;
  }

  /**
   * Counts the last two plies without playing them. A move frees no tile, so the replies to it
   * are the replies that there were before, less those that stop on or pass over its end.
   */
  private countPairs(seat: number, next: number): number {
    const { kernel, shadows } = this;
    const replies = this.castShadows(next);
    let lines = 0;
    for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
      const from = kernel.penguins[penguin]!;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = kernel.grid.steps[direction]!;
        for (let left = kernel.slide(from, direction), to = from; left > 0; left--) {
          to += step;
          const remaining = replies - shadows[to]!;
          lines += remaining > 0 ? remaining : this.countAfter(seat, penguin, to, 1);
        }
      }
    }
    shadows.fill(0);
    return lines;
  }

  /** Fills in the shadows of a seat's moves, and returns how many moves it has. */
  private castShadows(seat: number): number {
    const { kernel, shadows } = this;
    let moves = 0;
    for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
      const from = kernel.penguins[penguin]!;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = kernel.grid.steps[direction]!;
        const length = kernel.slide(from, direction);
        moves += length;
        for (let left = length, to = from + step; left > 0; left--, to += step) {
          shadows[to]! += left;
        }
      }
    }
    return moves;
  }
}
