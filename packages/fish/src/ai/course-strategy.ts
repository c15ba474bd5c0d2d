/** The strategy that the course prescribes, and that its `xstrategy` and `xref` harnesses test. */
import { checkInteger } from '../check.js';
import { FishError } from '../errors.js';
import { load } from '../kernel/load.js';
import { DIRECTIONS } from '../kernel/grid.js';
import type { Kernel } from '../kernel/kernel.js';
import { movesOf } from '../kernel/moves.js';
import { limits } from '../limits.js';
import type { Move, Place, State } from '../game/state.js';

const UNBOUNDED = 2 ** 29;

/** The first tile in reading order on which the player to act may place, if there is one. */
export function coursePlacement(state: State): Place | undefined {
  const kernel = load(state);
  const [cell] = kernel.placements();
  const player = state.players[state.turn]?.color;
  if (state.phase !== 'placing' || cell === undefined || !player) return undefined;
  return { type: 'place', player, at: kernel.positionOf(cell) };
}

/**
 * The move that gives the player to act the highest score after so many of its own turns, while
 * all others keep that score down. Among equals it takes the first in tie-break order.
 * `undefined` if the player cannot move.
 */
export function courseMove(state: State, turns: number): Move | undefined {
  const kernel = load(state);
  checkInteger('depth', turns, 1, limits.depth);
  if (state.phase !== 'moving') return undefined;
  const minimax = new Minimax(kernel, state.turn, turns);
  let most = -1;
  let best: Move | undefined;
  for (const { penguin, from, to } of movesOf(kernel, state.turn)) {
    const score = minimax.after(state.turn, penguin, to, turns, most, UNBOUNDED);
    if (score <= most) continue;
    most = score;
    const player = state.players[state.turn]!.color;
    best = { type: 'move', player, from: kernel.positionOf(from), to: kernel.positionOf(to) };
  }
  return best;
}

/** Alpha-beta search on one seat's score. `turns` counts the turns that this seat has left. */
class Minimax {
  private readonly kernel: Kernel;
  private readonly me: number;
  private readonly depth: number;
  private readonly mostFish: number;
  private work = 0;

  constructor(kernel: Kernel, me: number, depth: number) {
    this.kernel = kernel;
    this.me = me;
    this.depth = depth;
    this.mostFish = Math.max(...kernel.fish);
  }

  after(seat: number, penguin: number, to: number, turns: number, alpha: number, beta: number) {
    const { kernel } = this;
    const from = kernel.penguins[penguin]!;
    kernel.move(seat, penguin, to);
    const left = seat === this.me ? turns - 1 : turns;
    const score = this.score(kernel.seatAfter(seat), left, alpha, beta);
    kernel.unmove(seat, penguin, from);
    return score;
  }

  /** The score if it lies between `alpha` and `beta`, and otherwise a bound beyond them. */
  private score(seat: number, turns: number, alpha: number, beta: number): number {
    const { kernel, me } = this;
    const score = kernel.scores[me]!;
    if (++this.work > limits.strategyWork) throw this.tooDeep();
    if (turns === 0) return score;

    // My next move takes the tile under a penguin, and each rival before it can close one exit.
    const rivals = (me - seat + kernel.seats) % kernel.seats;
    let possible = 0;
    let certain = 0;
    for (let penguin = kernel.first[me]!; penguin < kernel.end[me]!; penguin++) {
      const cell = kernel.penguins[penguin]!;
      let exits = kernel.exits(cell);
      if (exits !== 0) possible = Math.max(possible, kernel.fish[cell]!);
      for (let closed = 0; closed < rivals; closed++) exits &= exits - 1;
      if (exits !== 0) certain = Math.max(certain, kernel.fish[cell]!);
    }
    if (possible === 0) return score;
    const least = score + certain;
    const most = score + possible + (turns - 1) * this.mostFish;
    if (least >= beta || least === most) return least;
    if (most <= alpha) return most;
    alpha = Math.max(alpha, least);
    beta = Math.min(beta, most);
    if (!kernel.canMove(seat)) return this.score(kernel.seatAfter(seat), turns, alpha, beta);

    for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
      const from = kernel.penguins[penguin]!;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = kernel.grid.steps[direction]!;
        for (let left = kernel.slide(from, direction); left > 0; left--) {
          const value = this.after(seat, penguin, from + left * step, turns, alpha, beta);
          if (seat === me) alpha = Math.max(alpha, value);
          else beta = Math.min(beta, value);
          if (alpha >= beta) return seat === me ? alpha : beta;
        }
      }
    }
    return seat === me ? alpha : beta;
  }

  private tooDeep(): FishError {
    return new FishError(
      'limit-exceeded',
      `Depth ${this.depth} needs more than ${limits.strategyWork} positions here. Ask for fewer turns.`,
      { path: 'depth' },
    );
  }
}
