import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorOf } from '../chance.js';
import { checkOptions, unexpected } from '../check.js';
import { limits } from '../limits.js';
import type { Move, Place, Skip, State } from '../game/state.js';
import { loadUnfinished } from './analyze.js';
import { Budget, type BudgetOptions } from './budget.js';
import { FISH } from './evaluation/evaluator.js';
import { levels, type Level } from './levels.js';
import { actionOf } from './board/move-code.js';
import { IterativeDeepening } from './search/iterative-deepening.js';

/** How well and for how long the bot thinks. */
export interface ChooseOptions extends BudgetOptions {
  /** `expert` by default. */
  readonly level?: Level | undefined;
  /** Decides the mistakes of the lower levels. */
  readonly seed?: number | undefined;
}

/** How many plies each level looks ahead, and by up to how many fish it misjudges a move. */
const PLAY: Record<Level, { depth: number; blur: number }> = {
  beginner: { depth: 1, blur: 100 },
  easy: { depth: 1, blur: 12 },
  medium: { depth: 1, blur: 2 },
  hard: { depth: 3, blur: 0 },
  expert: { depth: limits.depth, blur: 0 },
};

/**
 * The bot's action for the player to act. It is legal however small the budget is.
 *
 * @example
 * apply(state, chooseAction(state, { level: 'hard', timeMs: 100 }));
 */
export function chooseAction(state: State, options: ChooseOptions = {}): Place | Move | Skip {
  const budget = new Budget(checkOptions(options));
  const { level = 'expert', seed } = options;
  if (!levels.includes(level)) throw unexpected('level', `one of ${levels.join(', ')}`, level);
  const generator = generatorOf(seed);
  const { depth, blur } = PLAY[level];
  const kernel = loadUnfinished(state);
  const search = new IterativeDeepening(kernel, state.turn, budget, blur > 0);
  for (let goesOn = !search.isForced; goesOn;) {
    goesOn = search.deepen(blur > 0 ? Infinity : 1, depth);
  }
  const { move } = search.best
    .map(({ move, value }) => ({ move, value: value + uniformInt(generator, 0, blur * FISH) }))
    .reduce((best, other) => (other.value > best.value ? other : best));
  return actionOf(kernel, state.players[state.turn]!.color, move);
}
