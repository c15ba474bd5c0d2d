import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { generatorOf } from './chance.js';
import { checkInteger, checkOptions } from './check.js';
import { FishError } from './errors.js';
import { load } from './game.js';
import { DIRECTIONS } from './kernel/grid.js';
import type { Kernel } from './kernel/kernel.js';
import { limits } from './limits.js';
import type { State } from './state.js';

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
  const start = load(state);
  const { games = 1000, seed } = checkOptions(options);
  checkInteger('games', games, 1, limits.games);
  if (state.phase === 'placing') {
    const message = 'Random games are played once every penguin is placed.';
    throw new FishError('wrong-phase', message);
  }
  const kernel = load(state);
  const game = new RandomGame(kernel, generatorOf(seed));
  const wins = state.players.map(() => 0);
  const scores = state.players.map(() => 0);
  const merits = new Float64Array(kernel.seats);
  let moves = 0;
  for (let played = 0; played < games; played++) {
    kernel.restore(start);
    moves += game.play(state.turn);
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
 * A slide only ever gets shorter while its penguin stands still, so the lengths last measured
 * cover every legal move. A move is drawn from those, and only its own slide is measured again.
 * If it turns out to be blocked, another is drawn, which keeps all legal moves equally likely.
 */
class RandomGame {
  private readonly kernel: Kernel;
  private readonly generator: RandomGenerator;
  /** The last measured length of each slide, and their sums by penguin and by seat. */
  private readonly lengths: Int32Array;
  private readonly byPenguin: Int32Array;
  private readonly bySeat: Int32Array;

  constructor(kernel: Kernel, generator: RandomGenerator) {
    this.kernel = kernel;
    this.generator = generator;
    this.lengths = new Int32Array(kernel.penguins.length * DIRECTIONS);
    this.byPenguin = new Int32Array(kernel.penguins.length);
    this.bySeat = new Int32Array(kernel.seats);
  }

  /** Plays to the end, and returns the number of moves. */
  play(seat: number): number {
    const { kernel } = this;
    for (let owner = 0; owner < kernel.seats; owner++) {
      for (let penguin = kernel.first[owner]!; penguin < kernel.end[owner]!; penguin++) {
        this.measure(owner, penguin);
      }
    }
    let moves = 0;
    for (let stuck = 0; stuck < kernel.seats; seat = kernel.seatAfter(seat)) {
      if (this.moveAtRandom(seat)) {
        moves++;
        stuck = 0;
      } else {
        stuck++;
      }
    }
    return moves;
  }

  private moveAtRandom(seat: number): boolean {
    const { kernel, lengths, byPenguin, bySeat } = this;
    while (bySeat[seat]! > 0) {
      // Both searches use masks in place of branches, which a random draw would make unpredictable.
      let rest = uniformInt(this.generator, 0, bySeat[seat]! - 1);
      let penguin = kernel.first[seat]!;
      for (let other = penguin, left = rest, last = kernel.end[seat]! - 1; other < last; other++) {
        left -= byPenguin[other]!;
        penguin += ~left >>> 31;
        rest -= byPenguin[other]! & (~left >> 31);
      }
      const slides = penguin * DIRECTIONS;
      let direction = 0;
      for (let other = 0, left = rest; other < DIRECTIONS - 1; other++) {
        left -= lengths[slides + other]!;
        direction += ~left >>> 31;
        rest -= lengths[slides + other]! & (~left >> 31);
      }
      const from = kernel.penguins[penguin]!;
      const length = kernel.slide(from, direction);
      if (rest < length) {
        kernel.move(seat, penguin, from + (rest + 1) * kernel.grid.steps[direction]!);
        this.measure(seat, penguin);
        return true;
      }
      this.measure(seat, penguin);
    }
    return false;
  }

  private measure(seat: number, penguin: number): void {
    const cell = this.kernel.penguins[penguin]!;
    let sum = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const length = this.kernel.slide(cell, direction);
      this.lengths[penguin * DIRECTIONS + direction] = length;
      sum += length;
    }
    this.bySeat[seat]! += sum - this.byPenguin[penguin]!;
    this.byPenguin[penguin] = sum;
  }
}
