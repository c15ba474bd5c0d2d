import { checkInteger, checkOptions, unexpected } from '../check.js';
import { FishError } from '../errors.js';
import { load } from '../kernel/load.js';
import type { Kernel } from '../kernel/kernel.js';
import { limits } from '../limits.js';
import type { Move, Place, Skip, State } from '../game/state.js';
import { Budget, BUDGET_KEYS, type BudgetOptions } from './budget.js';
import { FISH, likelyFish } from './board/score.js';
import { actionOf } from './board/move-code.js';
import { SearchPosition } from './search/position.js';
import { Root } from './search/root.js';
import { startSearch } from './search/start.js';

/** An action and what it is worth to the player who takes it. */
export interface Alternative {
  /** The action, ready for `apply`. */
  readonly action: Place | Move | Skip;
  /**
   * How many fish the player is expected to end ahead of the best rival, if everybody plays
   * for themselves. A tie that the tiles break counts as half a fish.
   */
  readonly value: number;
}

/** What a search has found. `action` is the best one. */
export interface Analysis extends Alternative {
  /** The depth, in plies, of the last search that was finished. */
  readonly depth: number;
  /** Whether the values are proven. */
  readonly exact: boolean;
  /** The best action and what is expected to follow, each ready for `apply`. */
  readonly line: readonly (Place | Move | Skip)[];
  /** The best actions, best first, beginning with `action`. */
  readonly alternatives: readonly Alternative[];
  /** The fish that each player is likely to end with after `action`, in seating order. */
  readonly forecast: readonly number[];
  /** The work done so far. */
  readonly work: number;
}

/** How far to analyse, and what to report. */
export interface AnalyzeOptions extends BudgetOptions {
  /** Stops after this many plies, if the budget lasts that long. */
  readonly depth?: number | undefined;
  /** How many of the best actions get a value. 3 by default. */
  readonly alternatives?: number | undefined;
  /** Called after each depth, with an answer that can be played. */
  readonly onProgress?: ((analysis: Analysis) => void) | undefined;
}

const KEYS = [...BUDGET_KEYS, 'depth', 'alternatives', 'onProgress'] as const;

/**
 * Searches for the best actions of the player to act, until the budget is spent or the values
 * are proven.
 *
 * @example
 * analyze(state, { timeMs: 500, onProgress: ({ depth, value }) => console.log(depth, value) });
 */
export function analyze(state: State, options: AnalyzeOptions = {}): Analysis {
  const budget = new Budget(checkOptions(options, KEYS));
  const { depth = limits.depth, alternatives = 3, onProgress } = options;
  checkInteger('depth', depth, 1, limits.depth);
  checkInteger('alternatives', alternatives, 1, Number.MAX_SAFE_INTEGER);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw unexpected('onProgress', 'a function', onProgress);
  }
  const kernel = loadUnfinished(state);
  const search = startSearch(new Root(new SearchPosition(kernel, budget), state.turn), 'lead');

  function report(): Analysis {
    const ranked = search.best.map(({ move, value }) => ({
      action: actionOf(kernel, state.players[state.turn]!.color, move),
      value: Math.round((100 * value) / FISH) / 100 + 0,
    }));
    const line = search
      .line()
      .map(({ seat, move }) => actionOf(kernel, state.players[seat]!.color, move));
    return {
      ...ranked[0]!,
      depth: search.depth,
      exact: search.isExact,
      line,
      alternatives: ranked,
      forecast: likelyFish(kernel, search.forecast()),
      work: budget.work,
    };
  }

  for (let goesOn = true; goesOn;) {
    const before = search.depth;
    goesOn = search.deepen(alternatives, depth);
    if (onProgress && search.depth > before) onProgress(report());
  }
  return report();
}

/** The kernel of a state in which somebody has to act. */
export function loadUnfinished(state: State): Kernel {
  const kernel = load(state);
  if (state.phase !== 'over') return kernel;
  throw new FishError('game-over', 'The game is over: nobody has an action.');
}
