import { unexpected } from '@games/core';
import { BattleshipError } from '../errors.js';

/** The computer's levels, weakest first. */
export const levels = Object.freeze(['random', 'hunter', 'likeliest', 'expert'] as const);

/**
 * - `random` shoots anywhere.
 * - `hunter` searches on a lattice and then works around its hits.
 * - `likeliest` shoots at the cell with the best odds.
 * - `expert` shoots where it estimates that the game will end soonest, and hides its own fleet.
 */
export type Level = (typeof levels)[number];

/** The level in a caller's options: by default the strongest. */
export function readLevel({ level = 'expert' }: { readonly level?: Level }): Level {
  if (levels.includes(level)) return level;
  throw unexpected(BattleshipError, 'level', `one of ${levels.join(', ')}`, level);
}
