import { isOver } from './play.js';
import { borrow } from '../kernel/load.js';
import type { Color, State } from './state.js';

/** How a player stands. */
export interface Standing {
  /** Which player it is. */
  readonly color: Color;
  /** The player's fish. */
  readonly score: number;
  /** How many tiles those fish came from. */
  readonly tiles: number;
  /** 1 for the leader. Players whom the rules cannot tell apart share a rank. */
  readonly rank: number;
}

/**
 * Each player's fish, tiles and rank, in seating order. Once the game is over they include the
 * tiles under the penguins, if the rules score those.
 */
export function standings(state: State): Standing[] {
  const kernel = borrow(state);
  if (state.phase !== 'over') kernel.rules = { ...state.rules, scoreLastTiles: false };
  const merits = state.players.map((_, seat) => kernel.merit(seat));
  return state.players.map(({ color }, seat) => ({
    color,
    score: kernel.finalScore(seat),
    tiles: kernel.finalTiles(seat),
    rank: 1 + merits.filter((merit) => merit > merits[seat]!).length,
  }));
}

/** Who has won, in seating order. Empty until the game is over, and if all were removed. */
export function winners(state: State): Color[] {
  if (!isOver(state)) return [];
  return standings(state).flatMap(({ color, rank }) => (rank === 1 ? [color] : []));
}
