import type { Step } from './position.js';
import { FIRST_EFFORT, FULL_EFFORT, type RankedMove, type Root, type Search } from './root.js';

interface SolvedMove extends RankedMove {
  readonly estimates: Int32Array;
}

/**
 * The search of a position in which no floe is shared. Nobody can hinder anybody, so it only gives
 * the solver more effort at each step.
 */
export class DecidedSearch implements Search {
  best: SolvedMove[];
  depth = 0;
  isExact = false;
  private readonly root: Root;
  private moves: number[];

  constructor(root: Root) {
    this.root = root;
    this.moves = [...root.moves, ...root.spare];
    this.best = [{ move: root.moves[0]!, value: root.value, estimates: root.estimates }];
  }

  deepen(count: number, mostDepth: number): boolean {
    const { position, seat, movesLeft } = this.root;
    const { evaluator, budget } = position;
    if (this.depth > 0) {
      // From the second step on, there is enough effort to follow a route to its end.
      const effort = Math.max(FIRST_EFFORT, 4 * movesLeft) * 4 ** this.depth;
      evaluator.effort = Math.min(effort, FULL_EFFORT);
    }
    position.evaluate(seat);
    const most = evaluator.isExact ? evaluator.lead(seat) : Infinity;
    const solved: SolvedMove[] = [];
    let isExact = true;
    for (const move of this.moves) {
      const estimates = position.estimatesAfter([{ seat, move }]);
      if (budget.isSpent) break;
      solved.push({ move, value: evaluator.lead(seat), estimates });
      isExact &&= evaluator.isExact;
      // No other move can do better than the most that the position allows.
      if (isExact && solved.filter(({ value }) => value === most).length === count) break;
    }
    solved.sort((a, b) => b.value - a.value);
    if (solved.length >= this.best.length) this.best = solved.slice(0, count);
    if (budget.isSpent) return false;
    this.moves = solved.map(({ move }) => move);
    this.isExact = isExact;
    return ++this.depth < mostDepth && !isExact && evaluator.effort < FULL_EFFORT;
  }

  line(): Step[] {
    return [{ seat: this.root.seat, move: this.best[0]!.move }];
  }

  forecast(): Int32Array {
    return this.best[0]!.estimates;
  }
}
