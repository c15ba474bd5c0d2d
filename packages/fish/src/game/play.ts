/** Playing: what may be done in a state, and the state that follows. */
import { refusalOf } from '@games/core';
import { checkState } from './check-state.js';
import { FishError, type Refusal } from '../errors.js';
import { NONE, type Kernel } from '../kernel/kernel.js';
import { movesOf } from '../kernel/moves.js';
import { judge, penguinAt } from './legality.js';
import { borrow } from '../kernel/load.js';
import { readAction, readColor, readPosition } from './shapes.js';
import type { Action, Board, Color, Move, Place, Player, Position, Skip, State } from './state.js';
import { giveTurn, remove } from './turn.js';

/**
 * The state after an action. The turn goes to the next player who can act, so stuck players are
 * passed over. Throws a `FishError` if the action is illegal.
 *
 * @example
 * apply(state, { type: 'move', player: 'red', from: [0, 0], to: [2, 0] });
 */
export function apply(state: State, action: Action): State {
  return advance(state, borrow(state), readAction(action), giveTurn);
}

/**
 * Judges and plays a well-formed action, and leaves it to `pass` to hand the turn on from the next
 * seat. `kernel` holds the state, and afterwards the new one, unless a player was removed.
 */
export function advance(
  state: State,
  kernel: Kernel,
  action: Action,
  pass: (state: State, seat: number, kernel: Kernel) => State,
): State {
  const refusal = judge(state, kernel, action);
  if (refusal) throw new FishError(refusal.code, refusal.message, refusal);
  const next = kernel.seatAfter(state.turn);
  switch (action.type) {
    case 'move':
      return pass(afterMove(state, kernel, action), next, kernel);
    case 'place':
      return pass(afterPlace(state, kernel, action), next, kernel);
    case 'skip':
      return pass(state, next, kernel);
    default: {
      const { type, ...removal } = action;
      return remove(state, removal, type === 'forfeit');
    }
  }
}

/** Why `apply` would refuse an action, or `undefined` if it is legal. */
export function whyIllegal(state: State, action: Action): Refusal | undefined {
  const kernel = borrow(state);
  return refusalOf(FishError, () => readAction(action)) ?? judge(state, kernel, action);
}

/**
 * What the player to act may do: placements in reading order, moves in tie-break order, or one
 * skip. Empty once the game is over.
 */
export function legalActions(state: State): (Place | Move | Skip)[] {
  const kernel = borrow(state);
  if (state.phase === 'over') return [];
  const player = state.players[state.turn]!.color;
  if (state.phase === 'placing') {
    return kernel.placements().map((at) => ({ type: 'place', player, at: kernel.positionOf(at) }));
  }
  const moves = movesOf(kernel, state.turn);
  if (moves.length === 0) return [{ type: 'skip', player }];
  let cell = NONE;
  let from: Position;
  return moves.map((move) => {
    if (move.from !== cell) from = kernel.positionOf((cell = move.from));
    return { type: 'move', player, from, to: kernel.positionOf(move.to) };
  });
}

/** The tiles that one move could reach from a position: in compass order, the nearest first. */
export function reachable(state: State, from: Position): Position[] {
  const kernel = borrow(state);
  const cell = kernel.cellAt(readPosition('from', from));
  return cell === NONE ? [] : kernel.destinations(cell).map((to) => kernel.positionOf(to));
}

/** Whether a player, or without one any player, has a penguin that can slide. */
export function canMove(state: State, player?: Color): boolean {
  const kernel = borrow(state);
  if (player === undefined) return kernel.nextMover(0) !== NONE;
  readColor('player', player);
  return state.players.some(({ color }, seat) => color === player && kernel.canMove(seat));
}

/** The player to act, or `undefined` once the game is over. */
export function whoseTurn(state: State): Color | undefined {
  return isOver(state) ? undefined : state.players[state.turn]?.color;
}

/** Whether the game has ended. */
export function isOver(state: State): boolean {
  checkState(state);
  return state.phase === 'over';
}

function afterPlace(state: State, kernel: Kernel, { at }: Place): State {
  const { color, score, tiles, penguins } = state.players[state.turn]!;
  kernel.place(state.turn, kernel.cellAt(at));
  return withPlayer(state, state.board, { color, score, tiles, penguins: [...penguins, at] });
}

/** Plays a legal move on the kernel and on the state, and leaves the turn where it is. */
export function afterMove(state: State, kernel: Kernel, { from, to }: Move): State {
  const { board, players, turn } = state;
  const { color, penguins } = players[turn]!;
  const index = penguinAt(state, from);
  kernel.move(turn, kernel.first[turn]! + index, kernel.cellAt(to));
  return withPlayer(state, replaced(board, from[0], replaced(board[from[0]]!, from[1], 0)), {
    color,
    score: kernel.scores[turn]!,
    tiles: kernel.tiles[turn]!,
    penguins: replaced(penguins, index, to),
  });
}

function withPlayer(state: State, board: Board, player: Player): State {
  const { rules, phase, players, turn, penguinsEach, removed } = state;
  return {
    rules,
    phase,
    board,
    players: replaced(players, turn, player),
    turn,
    penguinsEach,
    removed,
  };
}

/** Several times faster than `Array.prototype.with`. */
function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}
