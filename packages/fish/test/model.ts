/**
 * A slow, obviously right model of the moving phase: the oracle of the tests.
 * It shares no code with the engine, and passes the turn one seat at a time.
 */
import type { Position, State } from '../src/game/state.js';

export interface Slide {
  from: Position;
  to: Position;
}

/** N, NE, SE, S, SW, NW, as [row, column] steps from an even row and from an odd row. */
const STEPS = [
  [[-2, 0], [-1, 0], [1, 0], [2, 0], [1, -1], [-1, -1]],
  [[-2, 0], [-1, 1], [1, 1], [2, 0], [1, 0], [-1, 0]],
]; // prettier-ignore

const same = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];
const fishAt = (state: State, [row, column]: Position) => state.board[row]?.[column] ?? 0;

export const isFree = (state: State, at: Position) =>
  fishAt(state, at) > 0 &&
  !state.players.some(({ penguins }) => penguins.some((penguin) => same(penguin, at)));

/** Where a penguin on `from` can stop: in compass order, nearest first. */
export function reach(state: State, from: Position): Position[] {
  const stops: Position[] = [];
  for (let direction = 0; direction < 6; direction++) {
    for (let at = from; ;) {
      const [down, right] = STEPS[at[0] % 2][direction];
      at = [at[0] + down, at[1] + right];
      if (!isFree(state, at)) break;
      stops.push(at);
    }
  }
  return stops;
}

/** A seat's moves, in tie-break order. */
export function movesOf(state: State, seat = state.turn): Slide[] {
  const order = (a: Position, b: Position) => a[0] - b[0] || a[1] - b[1];
  return state.players[seat].penguins
    .flatMap((from) => reach(state, from).map((to) => ({ from, to })))
    .sort((a, b) => order(a.from, b.from) || order(a.to, b.to));
}

export const isFinal = (state: State) =>
  state.players.every((_, seat) => movesOf(state, seat).length === 0);

export const pass = (state: State): State => ({
  ...state,
  turn: (state.turn + 1) % state.players.length,
});

export function play(state: State, { from, to }: Slide): State {
  const next = pass({
    ...state,
    board: state.board.map((cells, row) =>
      cells.map((fish, column) => (same([row, column], from) ? 0 : fish)),
    ),
    players: state.players.map((player, seat) =>
      seat === state.turn
        ? {
            ...player,
            score: player.score + fishAt(state, from),
            tiles: player.tiles + 1,
            penguins: player.penguins.map((at) => (same(at, from) ? to : at)),
          }
        : player,
    ),
  });
  return { ...next, phase: isFinal(next) ? 'over' : 'moving' };
}

/** The states one ply later: none at the end, and one for a forced skip. */
export function successors(state: State): State[] {
  if (isFinal(state)) return [];
  const moves = movesOf(state);
  return moves.length > 0 ? moves.map((move) => play(state, move)) : [pass(state)];
}

export const countLines = (state: State, depth: number): number =>
  depth === 0 ? 1 : successors(state).reduce((sum, next) => sum + countLines(next, depth - 1), 0);

/** Each seat's fish and tiles in a final state. */
export const finalScores = (state: State) =>
  state.players.map(({ color, score, tiles, penguins }) => {
    const last = state.rules.scoreLastTiles ? penguins : [];
    return {
      color,
      score: last.reduce((sum, at) => sum + fishAt(state, at), score),
      tiles: tiles + last.length,
    };
  });

/** The winning colours of a final state, in seating order. */
export function finalWinners(state: State) {
  const scores = finalScores(state);
  return scores
    .filter((mine) =>
      scores.every(
        ({ score, tiles }) =>
          score < mine.score ||
          (score === mine.score && (!state.rules.tilesBreakTies || tiles <= mine.tiles)),
      ),
    )
    .map(({ color }) => color);
}
