/** Searches of the whole game tree of the model, without pruning: the oracles of the bot's tests. */
import type { Action, State } from '../src/state.js';
import { finalScores, pass, play, successors } from './model.js';

/** A seat's final lead over its best rival. A tie that the tiles break is half a fish. */
function finalLead(state: State, seat: number): number {
  const scores = finalScores(state);
  const mine = scores[seat];
  const margins = scores
    .filter((other) => other !== mine)
    .map(({ score, tiles }) => {
      const tieBreak = state.rules.tilesBreakTies ? Math.sign(mine.tiles - tiles) / 2 : 0;
      return mine.score - score || tieBreak;
    });
  return margins.length > 0 ? Math.min(...margins) : mine.score;
}

/** The lead that a seat can force when all others play against it. */
export function bestLead(state: State, seat = state.turn, known = new Map<string, number>()) {
  const key = JSON.stringify([state.board, state.players, state.turn]);
  if (!known.has(key)) {
    const leads = successors(state).map((next): number => bestLead(next, seat, known));
    const best = state.turn === seat ? Math.max : Math.min;
    known.set(key, leads.length > 0 ? best(...leads) : finalLead(state, seat));
  }
  return known.get(key)!;
}

/** The lead that the player to act can force after a move or a skip. */
export const leadAfter = (state: State, action: Action) =>
  bestLead(action.type === 'move' ? play(state, action) : pass(state), state.turn);
