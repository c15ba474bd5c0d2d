/** Searches of the whole game tree of the model, without pruning: the oracles of the bot's tests. */
import type { Action, Position, State } from '../src/game/state.js';
import { finalScores, isFree, pass, play, successors } from './model.js';

/** A seat's final margins over its rivals. A tie that the tiles break is half a fish. */
function marginsOf(state: State, seat: number): number[] {
  const scores = finalScores(state);
  const mine = scores[seat];
  return scores.toSpliced(seat, 1).map(({ score, tiles }) => {
    const tieBreak = state.rules.tilesBreakTies ? Math.sign(mine.tiles - tiles) / 2 : 0;
    return mine.score - score || tieBreak;
  });
}

/** A seat's final lead over its best rival. */
export function finalLead(state: State, seat: number): number {
  if (state.players.length === 1) return finalScores(state)[0].score;
  return Math.min(...marginsOf(state, seat));
}

/** How much a seat likes the end of a game: first by rivals beaten, and then by its margins. */
export function finalPlace(state: State, seat: number): number {
  return marginsOf(state, seat).reduce((sum, margin) => sum + 1000 * Math.sign(margin) + margin, 0);
}

/**
 * The ends that a game can come to if each seat takes what it likes best, whichever it picks among
 * equals. `liking` rates an end for a seat.
 */
export function selfishEnds(state: State, liking: (end: State, seat: number) => number): State[] {
  const options = childrenOf(state).map((next) => selfishEnds(next, liking));
  if (options.length === 0) return [state];
  const rate = (end: State) => liking(end, state.turn);
  const assured = Math.max(...options.map((ends) => Math.min(...ends.map(rate))));
  const ends = options.flat().filter((end) => rate(end) >= assured);
  return [...new Map(ends.map((end) => [JSON.stringify(finalScores(end)), end])).values()];
}

export function stateAfter(state: State, action: Action): State {
  if (action.type === 'place') return place(state, action.at);
  return action.type === 'move' ? play(state, action) : pass(state);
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
  return bestLead(stateAfter(state, action), state.turn);
}

/** A seat's score after some more of its own turns, when all others keep it down. */
export function courseScore(state: State, seat: number, turns: number): number {
  const mine = state.turn === seat;
  const children = turns === 0 ? [] : successors(state);
  if (children.length === 0) return state.players[seat].score;
  const scores = children.map((next) => courseScore(next, seat, turns - Number(mine)));
  return mine ? Math.max(...scores) : Math.min(...scores);
}
