import { NONE } from '../../kernel/kernel.js';
import { NO_MOVE } from '../board/move-code.js';
import { FISH, leadOf } from '../board/score.js';
import { INFINITE, Pvs } from './pvs.js';
import type { RankedMove, Root, Search } from './root.js';
import type { Step } from './position.js';

/** The search for two players: deeper and deeper principal variation searches of the root's moves. */
export class IterativeDeepening implements Search {
  best: RankedMove[];
  depth = 0;
  isExact = false;

  private readonly root: Root;
  private readonly pvs: Pvs;
  private readonly candidates: RankedMove[];
  private atLineEnd: Int32Array;

  constructor(root: Root) {
    this.root = root;
    this.atLineEnd = root.estimates;
    this.pvs = new Pvs(root.position, root.seat);
    this.candidates = root.moves.map((move) => ({ move, value: root.value }));
    this.best = [{ ...this.candidates[0]! }];
  }

  deepen(count: number, mostDepth: number): boolean {
    const { position, movesLeft, spare, value: rootValue } = this.root;
    const depth = this.depth + 1;
    const isExact = depth >= movesLeft;
    if (isExact) {
      this.candidates.push(...spare.map((move) => ({ move, value: rootValue })));
      this.pvs.demandProofs();
    }
    const best: RankedMove[] = [];
    for (const [index, candidate] of this.candidates.entries()) {
      const alpha = best[count - 1]?.value ?? -INFINITE;
      const value = this.pvs.valueOf(candidate, depth, alpha, index);
      if (position.budget.isSpent) {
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
    this.isExact = isExact && !position.isCrowded;
    const estimates = position.estimatesAfter(this.line());
    if (!position.budget.isSpent) this.atLineEnd = estimates;
    return !isExact && depth < mostDepth;
  }

  line(): Step[] {
    const { position } = this.root;
    const steps: Step[] = [];
    let { seat } = this.root;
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

  /** The search knows only the lead. How many fish are caught in all is told by the line's end. */
  forecast(): Int32Array {
    const { atLineEnd: estimates } = this;
    const me = this.root.seat;
    // A proven end has whole fish, also where the lead is the half fish of a win on tiles.
    const shown = (fish: number) => (this.isExact ? fish - (fish % FISH) : fish);
    const missing = shown(this.best[0]!.value) - leadOf(estimates, me);
    return estimates.map((fish, seat) =>
      shown(fish + (seat === me ? missing : -missing) / estimates.length),
    );
  }

  private expectedMove(seat: number): number {
    const { position } = this.root;
    if (position.isCrowded && position.placementsLeft === 0) return NO_MOVE;
    const move = this.pvs.bestMove(seat);
    return position.movesOf(seat, 0).includes(move) ? move : NO_MOVE;
  }
}

function insert(best: RankedMove[], candidate: RankedMove, count: number): void {
  best.splice(best.findLastIndex(({ value }) => value >= candidate.value) + 1, 0, candidate);
  best.length = Math.min(best.length, count);
}
