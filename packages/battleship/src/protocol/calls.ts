import type { Fleet } from '../fleet/ship.js';
import type { Rules } from '../game/rules.js';
import type { Shot, View } from '../game/shot.js';

/** What a player knows when it must fire. As a `View`, it can go straight to a shooter. */
export interface FiringView extends View {
  /** How many cells to name. */
  readonly shotsDue: number;
  /** The opponent's shots at this player. */
  readonly incoming: readonly Shot[];
}

/**
 * What a referee says to a player. `place` is answered by a fleet, `fire` by a list of cells, and
 * the rest by `"void"`. `reveal` shows the fleet that the opponent had in a game that is over.
 */
export type Call =
  | ['start', [rules: Rules, seed: number]]
  | ['place', [rules: Rules]]
  | ['fire', [view: FiringView]]
  | ['end', [won: boolean]]
  | ['reveal', [fleet: Fleet]];
