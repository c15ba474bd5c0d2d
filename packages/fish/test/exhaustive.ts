/** Searches of the whole game tree of the model, without pruning: the oracles of the bot's tests. */
import type { Action, Position, State } from '../src/game/state.js';
import { finalScores, isFree, pass, play, successors } from './model.js';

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

function place(state: State, at: Position): State {
  const players = state.players.map((player, seat) =>
    seat === state.turn ? { ...player, penguins: [...player.penguins, at] } : player,
  );
  const isLast = players.every(({ penguins }) => penguins.length === state.penguinsEach);
  return pass({ ...state, players, phase: isLast ? 'moving' : 'placing' });
}

function childrenOf(state: State): State[] {
  if (state.phase !== 'placing') return successors(state);
  return state.board.flatMap((cells, row) =>
    cells.flatMap((fish, column) =>
      isFree(state, [row, column]) && (fish === 1 || state.rules.placement === 'any')
        ? [place(state, [row, column])]
        : [],
    ),
  );
}

/** The lead that a seat can force when all others play against it. */
export function bestLead(state: State, seat = state.turn, known = new Map<string, number>()) {
  const key = JSON.stringify([state.board, state.players, state.turn]);
  if (!known.has(key)) {
    const leads = childrenOf(state).map((next): number => bestLead(next, seat, known));
    const best = state.turn === seat ? Math.max : Math.min;
    known.set(key, leads.length > 0 ? best(...leads) : finalLead(state, seat));
  }
  return known.get(key)!;
}

/** The lead that the player to act can force after an action. */
export function leadAfter(state: State, action: Action): number {
  if (action.type === 'place') return bestLead(place(state, action.at), state.turn);
  return bestLead(action.type === 'move' ? play(state, action) : pass(state), state.turn);
}

/** A seat's score after some more of its own turns, when all others keep it down. */
export function courseScore(state: State, seat: number, turns: number): number {
  const mine = state.turn === seat;
  const children = turns === 0 ? [] : successors(state);
  if (children.length === 0) return state.players[seat].score;
  const scores = children.map((next) => courseScore(next, seat, turns - Number(mine)));
  return mine ? Math.max(...scores) : Math.min(...scores);
}
