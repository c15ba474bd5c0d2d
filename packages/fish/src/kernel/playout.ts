import { jumpedRandom, type Random } from '@games/core';
import { checkInteger, checkOptions, checkSeed } from '../check.js';
import { load, loadPlaced } from './load.js';
import type { Kernel } from './kernel.js';
import { limits } from '../limits.js';
import type { State } from '../game/state.js';

/** How many random games to play. */
export interface PlayoutOptions {
  /** 1,000 by default. */
  readonly games?: number | undefined;
  readonly seed?: number | undefined;
}

/** The outcome of random games. Lists follow `state.players`. */
export interface PlayoutResult {
  /** How many games each player won. A shared win counts for each of the winners. */
  readonly wins: number[];
  readonly meanScores: number[];
  /** The mean number of slides in a game. */
  readonly meanMoves: number;
}

/**
 * Plays games to the end from a position after placement, with every legal move equally likely.
 *
 * @example
 * playout(parseState(json), { seed: 1, games: 1000 }).wins;
 */
export function playout(state: State, options: PlayoutOptions = {}): PlayoutResult {
  const start = loadPlaced(state, 'Random games are played');
  const { games = 1000, seed } = checkOptions(options, ['games', 'seed']);
  checkInteger('games', games, 1, limits.games);
  const kernel = load(state);
  const game = new RandomGame(kernel, start, jumpedRandom(checkSeed(seed)));
  const wins = state.players.map(() => 0);
  const scores = state.players.map(() => 0);
  const merits = new Float64Array(kernel.seats);
  let moves = 0;
  for (let played = 0; played < games; played++) {
    if (state.phase === 'moving') moves += game.play(state.turn);
    let best = 0;
    for (let seat = 0; seat < kernel.seats; seat++) {
      merits[seat] = kernel.merit(seat);
      best = Math.max(best, merits[seat]!);
    }
    for (let seat = 0; seat < kernel.seats; seat++) {
      scores[seat]! += kernel.finalScore(seat);
      wins[seat]! += Number(merits[seat] === best);
    }
  }
  return { wins, meanScores: scores.map((sum) => sum / games), meanMoves: moves / games };
}

/**
 * A slide only ever gets shorter while its penguin stands still, so the moves last counted cover
 * every legal move. One is drawn from those, and only its own slide is measured again. If it
 * turns out to be blocked, another is drawn, which keeps all legal moves equally likely.
 */
class RandomGame {
  private readonly kernel: Kernel;
  private readonly start: Kernel;
  private readonly dice: Dice;
  /** Each penguin's `startsOf` as last measured, and after them each seat's sum of moves. */
  private readonly counts: Int32Array;
  private readonly startCounts: Int32Array;

  constructor(kernel: Kernel, start: Kernel, random: Random) {
    this.kernel = kernel;
    this.start = start;
    this.dice = new Dice(random);
    const starts = kernel.penguins.map((cell) => startsOf(kernel.spans(cell)));
    const sums = kernel.first.map((first, seat) =>
      starts.slice(first, kernel.end[seat]).reduce((sum, bytes) => sum + movesIn(bytes), 0),
    );
    this.startCounts = Int32Array.from([...starts, ...sums]);
    this.counts = this.startCounts.slice();
  }

  /** Plays from the start to the end, and returns the number of moves. */
  play(seat: number): number {
    const { kernel, counts, dice } = this;
    const { seats, penguins, first, end, grid } = kernel;
    const sums = penguins.length;
    kernel.restore(this.start);
    counts.set(this.startCounts);
    let moves = 0;
    for (let stuck = 0; stuck < seats;) {
      const sum = counts[sums + seat]!;
      if (sum === 0) {
        stuck++;
        seat = kernel.seatAfter(seat);
        continue;
      }
      // Sign bits stand in for branches, which a random draw would make unpredictable.
      let index = dice.below(sum);
      let penguin = first[seat]!;
      for (let other = penguin, left = index, last = end[seat]! - 1; other < last; other++) {
        const count = movesIn(counts[other]!);
        left = (left - count) | 0;
        penguin = (penguin + (~left >>> 31)) | 0;
        index = (index - (count & (~left >> 31))) | 0;
      }
      const starts = counts[penguin]!;
      const axis =
        2 + ((index - ((starts >> 8) & 0xff)) >> 31) + ((index - ((starts >> 16) & 0xff)) >> 31);
      const from = penguins[penguin]!;
      const distance = kernel.stopOn(from, axis, index - ((starts >> (8 * axis)) & 0xff));
      const to = from + Math.imul(distance, grid.steps[axis]!);
      if (distance !== 0) kernel.move(seat, penguin, to);
      const now = startsOf(kernel.spans(to));
      counts[penguin] = now;
      counts[sums + seat] = sum + movesIn(now) - movesIn(starts);
      if (distance === 0) continue;
      moves++;
      stuck = 0;
      seat = kernel.seatAfter(seat);
    }
    return moves;
  }
}

/** The running sums of `Kernel.spans`: a byte for where each axis's moves start, and the total. */
const startsOf = (spans: number) => Math.imul(spans, 0x01010100);
const movesIn = (starts: number) => starts >>> 24;

const DRAW_BITS = 16;
const DRAWS = 32;

/**
 * Exactly uniform draws below a count of up to 2^15, by Lemire's method, two from each random
 * number. The library's `uniformInt` divides twice, which takes as long as the rest of a move.
 */
class Dice {
  private readonly random: Random;
  private readonly draws = new Uint16Array(DRAWS);
  private left = 0;

  constructor(random: Random) {
    this.random = random;
  }

  below(count: number): number {
    if (this.left === 0) this.refill();
    const product = Math.imul(this.draws[--this.left]!, count);
    const fraction = product & 0xffff;
    return fraction < count && fraction < 0x10000 % count
      ? this.below(count)
      : product >> DRAW_BITS;
  }

  private refill(): void {
    for (let draw = 0; draw < DRAWS; draw += 2) {
      const bits = this.random.next();
      this.draws[draw] = bits;
      this.draws[draw + 1] = bits >> DRAW_BITS;
    }
    this.left = DRAWS;
  }
}
