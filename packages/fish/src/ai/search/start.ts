import { DecidedSearch } from './decided.js';
import { IterativeDeepening } from './iterative-deepening.js';
import { MaxN, type Goal } from './max-n.js';
import type { Root, Search } from './root.js';

/** The search that suits a position. */
export function startSearch(root: Root, goal: Goal): Search {
  if (root.isDecided) return new DecidedSearch(root);
  return root.position.kernel.seats > 2 ? new MaxN(root, goal) : new IterativeDeepening(root);
}
