import { cutOffPenguins } from '../board/floes.js';
import { NO_MOVE, SKIP } from '../board/move-code.js';
import { scattered, type SearchPosition, type Step } from './position.js';

/** The solver's effort in a first try at the floes that are cut off, and in one that must succeed. */
export const FIRST_EFFORT = 256;
export const FULL_EFFORT = 2 ** 29;

/** The part of the budget after which no further try starts, with other moves and without. */
const SHARE_WITH_OTHERS = 0.03;
const SHARE_ALONE = 0.15;

/** With more moves than this there may not be time for all, so every penguin gets an early turn. */
const MANY_MOVES = 128;

/** A move at the root, and the lead over the best rival that it is expected to give. */
export interface RankedMove {
  readonly move: number;
  value: number;
}

/** A search of one position, which can be taken deeper step by step. */
export interface Search {
  /** The best moves so far, best first. There is always one. */
  readonly best: readonly RankedMove[];
  /** The depth of the last step that was finished. */
  readonly depth: number;
  readonly isExact: boolean;
  /**
   * Searches one step deeper, for the values of the best `count` moves. Returns whether there is
   * reason and budget to go on.
   */
  deepen(count: number, mostDepth: number): boolean;
  /** The best move, and what is expected to follow. */
  line(): Step[];
  /** Each seat's likely final fish after the best move, in units of `FISH`. */
  forecast(): Int32Array;
}

/** The position where a search starts, and the moves that are worth searching there. */
export class Root {
  readonly position: SearchPosition;
  readonly seat: number;
  /** The moves of penguins within a rival's reach, and the solver's choice for the others. */
  readonly moves: number[];
  /** The other moves of cut-off penguins, which only a proof needs. */
  readonly spare: number[] = [];
  /** What the evaluator says before any search. */
  readonly value: number;
  readonly estimates: Int32Array;
  readonly isDecided: boolean;
  readonly movesLeft: number;

  constructor(position: SearchPosition, seat: number) {
    const { evaluator, kernel } = position;
    this.position = position;
    this.seat = seat;
    position.evaluate(seat);
    this.value = evaluator.lead(seat);
    this.estimates = evaluator.estimates.slice();
    this.isDecided = evaluator.isDecided;

    const cutOff = position.placementsLeft > 0 ? 0 : cutOffPenguins(kernel, seat);
    this.moves = position.movesOf(seat, cutOff);
    if (position.placementsLeft === 0 && this.moves.length > MANY_MOVES) {
      this.moves = scattered(this.moves);
    }
    if (cutOff !== 0) {
      const move = this.solverMove(cutOff, this.moves.length > 0 ? SHARE_WITH_OTHERS : SHARE_ALONE);
      this.spare = position.movesOf(seat, ~cutOff).filter((other) => other !== move);
      this.moves.push(move);
    }
    if (this.moves.length === 0) this.moves.push(SKIP);
    // A skip takes a ply but no tile.
    this.movesLeft = evaluator.movesLeft + Number(this.moves[0] === SKIP);
  }

  /** The first move of the best route found, with more effort each time until it is proven. */
  private solverMove(penguins: number, share: number): number {
    const { solver, budget } = this.position;
    let most = -1;
    let move = NO_MOVE;
    for (let effort = FIRST_EFFORT; ; effort *= 4) {
      const score = solver.solve(this.seat, penguins, effort);
      if (score > most || solver.isExact) [most, move] = [score, solver.move];
      if (solver.isExact || budget.isSpent || budget.share() > share) return move;
      if (effort >= FULL_EFFORT) return move;
    }
  }
}
