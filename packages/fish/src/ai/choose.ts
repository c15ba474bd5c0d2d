import { below, scrambledRandom, type Random } from '@games/core';
import { checkOptions, checkSeed, unexpected } from '../check.js';
import type { Kernel } from '../kernel/kernel.js';
import { limits } from '../limits.js';
import type { Move, Place, Skip, State } from '../game/state.js';
import { loadUnfinished } from './analyze.js';
import { EXIT_COUNT } from './board/exits.js';
import { Budget, BUDGET_KEYS, type BudgetOptions } from './budget.js';
import { FISH } from './board/score.js';
import { levels, type Level } from './levels.js';
import { actionOf, listSlides, moveCode, SKIP, toOf } from './board/move-code.js';
import { SearchPosition } from './search/position.js';
import { Root } from './search/root.js';
import { startSearch } from './search/start.js';

/** How well and for how long the bot thinks. */
export interface ChooseOptions extends BudgetOptions {
  /** `expert` by default. */
  readonly level?: Level | undefined;
  /** Decides the mistakes of the lower levels. */
  readonly seed?: number | undefined;
}

const BEGINNER_DRAWS = 4;

const KEYS = [...BUDGET_KEYS, 'level', 'seed'] as const;

/** How many plies each level looks ahead, and by up to how many fish it misjudges a move. */
const PLAY: Record<Level, { depth: number; blur: number }> = {
  beginner: { depth: 0, blur: Infinity },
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
  const random = scrambledRandom(checkSeed(seed));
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
  if (depth === 0) return beginnerMove(kernel, seat, random);
  const position = new SearchPosition(kernel, budget);
  if (blur > 0) return blurredMove(position, seat, blur, random);
  const root = new Root(position, seat);
  if (root.moves.length === 1) return root.moves[0]!;
  const search = startSearch(root, 'place');
  while (search.deepen(1, depth));
  return search.best[0]!.move;
}

/** Of a few moves drawn at random, the one to the tile with the most fish and free neighbours. */
function beginnerMove(kernel: Kernel, seat: number, random: Random): number {
  const moves: number[] = [];
  if (kernel.nextPlacer(seat) === seat) {
    for (const cell of kernel.placements()) moves.push(moveCode(0, cell, cell));
  } else if (listSlides(kernel, seat, 0, moves, 0) === 0) return SKIP;
  let best = SKIP;
  let highest = -1;
  for (let draw = 0; draw < BEGINNER_DRAWS; draw++) {
    const move = moves[below(random, moves.length)]!;
    const appeal = kernel.fish[toOf(move)]! + EXIT_COUNT[kernel.exits(toOf(move))]!;
    if (appeal > highest) [best, highest] = [move, appeal];
  }
  return best;
}

/** The move that looks best one ply ahead, when each is misjudged by up to `blur` fish. */
function blurredMove(position: SearchPosition, seat: number, blur: number, random: Random): number {
  const moves = position.movesOf(seat, 0);
  const { estimates } = position.evaluator;
  let best = moves[0] ?? SKIP;
  let highest = -Infinity;
  for (const move of moves) {
    position.play(seat, move);
    position.evaluate(Math.max(position.actorAfter(seat), 0));
    position.undo(seat, move);
    if (position.budget.isSpent) break;
    const rivals = estimates.reduce((sum, fish) => sum + fish) - estimates[seat]!;
    const margin = estimates[seat]! - rivals / Math.max(estimates.length - 1, 1);
    const value = margin + below(random, blur * FISH + 1);
    if (value > highest) [best, highest] = [move, value];
  }
  return best;
}
