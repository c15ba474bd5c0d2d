/** Iterative deepening: deeper and deeper searches of the moves of the seat to act. */
import { NONE, type Kernel } from '../../kernel/kernel.js';
import type { Budget } from '../budget.js';
import { cutOffPenguins } from '../board/floes.js';
import { NO_MOVE, SKIP } from '../board/move-code.js';
import { SearchPosition } from './position.js';
import { INFINITE, Pvs } from './pvs.js';

/** The effort of the first try at the floes that are cut off, and of one that must succeed. */
const FIRST_EFFORT = 256;
const FULL_EFFORT = 2 ** 29;

/** The part of the budget after which no further try starts, with other moves and without. */
const SHARE_WITH_OTHERS = 0.03;
const SHARE_ALONE = 0.15;

interface Candidate {
  readonly move: number;
  value: number;
}

/** One step of the line that the search expects. */
interface Step {
  readonly seat: number;
  readonly move: number;
}

export class IterativeDeepening {
  /** The best moves so far, best first. There is always one. */
  best: Candidate[];
  /** The depth of the last search that was finished. */
  depth = 0;
  isExact = false;
  /** Whether searching cannot change the move: it is the only one, or the best route. */
  readonly isForced: boolean;

  private readonly position: SearchPosition;
  private readonly budget: Budget;
  private readonly seat: number;
  private readonly search: Pvs;
  private readonly movesLeft: number;
  private readonly isDecided: boolean;
  private candidates: Candidate[];
  /** Moves of cut-off penguins other than the best, which only an exact search tries. */
  private readonly spare: Candidate[] = [];

  /** With `isCareless`, the seat does not work out its best route. */
  constructor(kernel: Kernel, seat: number, budget: Budget, isCareless = false) {
    const position = new SearchPosition(kernel, budget);
    const isPlacing = position.placementsLeft > 0;
    this.position = position;
    this.budget = budget;
    this.seat = seat;
    this.search = new Pvs(position, budget, seat);

    const value = position.evaluator.evaluate(seat, seat, isPlacing);
    this.isDecided = position.evaluator.isDecided;
    const cutOff = isPlacing || isCareless ? 0 : cutOffPenguins(kernel, seat);
    const moves = this.movesOf(seat, cutOff);
    if (cutOff !== 0) {
      const solver = this.solverMove(cutOff, moves.length > 0 ? SHARE_WITH_OTHERS : SHARE_ALONE);
      for (const move of this.movesOf(seat, ~cutOff)) {
        if (move !== solver) this.spare.push({ move, value });
      }
      moves.push(solver);
    }
    if (moves.length === 0) moves.push(SKIP);
    // A skip takes a ply but no tile.
    this.movesLeft = position.evaluator.movesLeft + Number(moves[0] === SKIP);
    this.candidates = moves.map((move) => ({ move, value }));
    this.best = [{ move: moves[0]!, value }];
    this.isForced = moves.length === 1;
  }

  /**
   * Searches one step deeper, for the values of the best `count` moves. Returns whether there is
   * reason and budget to go on.
   */
  deepen(count: number, mostDepth: number): boolean {
    const { evaluator } = this.position;
    const skipsAhead = this.isDecided && this.depth > 0 && mostDepth >= this.movesLeft;
    const depth = skipsAhead ? this.movesLeft : this.depth + 1;
    const isExact = depth >= this.movesLeft;
    if (isExact) {
      this.candidates.push(...this.spare);
      evaluator.effort = FULL_EFFORT;
    }
    const best: Candidate[] = [];
    for (const [index, candidate] of this.candidates.entries()) {
      const alpha = best[count - 1]?.value ?? -INFINITE;
      const value = this.search.valueOf(candidate.move, depth, alpha, index);
      if (this.budget.isSpent) {
        // The best moves so far went first. Once all of them have new values, those can be used.
        if (best.length >= this.best.length) this.best = best;
        return false;
      }
      candidate.value = value;
      if (value > alpha) insert(best, { ...candidate }, count);
    }
    this.candidates.sort((a, b) => b.value - a.value);
    this.best = best;
    this.depth = depth;
    this.isExact = isExact && !this.position.isCrowded;
    return !isExact && depth < mostDepth;
  }

  /** The best move, and what the search expects to follow. */
  line(): Step[] {
    const { position } = this;
    const steps: Step[] = [];
    let { seat } = this;
    for (let { move } = this.best[0]!; move !== NO_MOVE;) {
      steps.push({ seat, move });
      position.play(seat, move);
      position.hash(seat, move, 1);
      seat = position.actorAfter(seat);
      move = seat === NONE ? NO_MOVE : this.expectedMove(seat);
    }
    for (const step of steps.toReversed()) {
      position.hash(step.seat, step.move, -1);
      position.undo(step.seat, step.move);
    }
    return steps;
  }

  private expectedMove(seat: number): number {
    const { position } = this;
    if (position.isCrowded && position.placementsLeft === 0) return NO_MOVE;
    const move = this.search.bestMove(seat);
    return this.movesOf(seat, 0).includes(move) ? move : NO_MOVE;
  }

  /** The first move of the best route found, with more effort each time until it is proven. */
  private solverMove(penguins: number, share: number): number {
    const { solver } = this.position;
    let most = -1;
    let move = NO_MOVE;
    for (let effort = FIRST_EFFORT; ; effort *= 4) {
      const score = solver.solve(this.seat, penguins, effort);
      if (score > most) [most, move] = [score, solver.move];
      if (solver.isExact || this.budget.isSpent || this.budget.share() > share) return move;
    }
  }

  private movesOf(seat: number, leftOut: number): number[] {
    const moves: number[] = [];
    this.position.listMoves(seat, leftOut, moves, 0);
    return moves;
  }
}

function insert(best: Candidate[], candidate: Candidate, count: number): void {
  best.splice(best.findLastIndex(({ value }) => value >= candidate.value) + 1, 0, candidate);
  best.length = Math.min(best.length, count);
}
