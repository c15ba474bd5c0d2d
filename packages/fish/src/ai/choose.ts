import { below, jumpedRandom, type Random } from '@games/core';
import { checkOptions, checkSeed, unexpected } from '../check.js';
import type { Kernel } from '../kernel/kernel.js';
import { limits } from '../limits.js';
import type { Move, Place, Skip, State } from '../game/state.js';
import { loadUnfinished } from './analyze.js';
import { Budget, BUDGET_KEYS, type BudgetOptions } from './budget.js';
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

const KEYS = [...BUDGET_KEYS, 'level', 'seed'] as const;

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
  const budget = new Budget(checkOptions(options, KEYS));
  const { level = 'expert', seed } = options;
  checkLevel('level', level);
  const random = jumpedRandom(checkSeed(seed));
  const kernel = loadUnfinished(state);
  const move = chooseMove(kernel, state.turn, level, random, budget);
  return actionOf(kernel, state.players[state.turn]!.color, move);
}

export function checkLevel(path: string, level: Level): void {
  if (levels.includes(level)) return;
  throw unexpected(path, `one of ${levels.join(', ')}`, level);
}

export const makesMistakes = (level: Level) => PLAY[level].blur > 0;

/** The move of a seat of the kernel, at a level. */
export function chooseMove(
  kernel: Kernel,
  seat: number,
  level: Level,
  random: Random,
  budget: Budget,
): number {
  const { depth, blur } = PLAY[level];
  const search = new IterativeDeepening(kernel, seat, budget, blur > 0);
  for (let goesOn = !search.isForced; goesOn;) {
    goesOn = search.deepen(blur > 0 ? Infinity : 1, depth);
  }
  return search.best
    .map(({ move, value }) => ({ move, value: value + below(random, blur * FISH + 1) }))
    .reduce((best, other) => (other.value > best.value ? other : best)).move;
}
