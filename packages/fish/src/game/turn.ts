/** Who acts next: the order of play through placing, moving and removals. */
import { NONE, type Kernel } from '../kernel/kernel.js';
import { lend } from '../kernel/load.js';
import type { Phase, Removal, State } from './state.js';

/** Gives the turn to the first player, from a seat on, who has something to do. */
export function giveTurn(state: State, seat: number, kernel = lend(state)): State {
  const placer = state.phase === 'placing' ? kernel.nextPlacer(seat) : NONE;
  if (placer === NONE) {
    const mover = kernel.nextMover(seat);
    return mover === NONE ? withTurn(state, 'over', seat) : withTurn(state, 'moving', mover);
  }
  const placing = withTurn(state, 'placing', placer);
  if (kernel.hasPlacement()) return placing;
  return remove(placing, { player: state.players[placer]!.color, reason: 'no-tile' });
}

/** Gives the turn to a seat of the moving phase, even one that is stuck. */
export function seatTurn(state: State, seat: number, kernel: Kernel): State {
  return withTurn(state, kernel.nextMover(seat) === NONE ? 'over' : 'moving', seat);
}

/** Takes a player and their penguins out. The tiles stay, and the next seat is not skipped. */
export function remove(state: State, removal: Removal, isForfeit = false): State {
  const seat = state.players.findIndex(({ color }) => color === removal.player);
  const players = state.players.toSpliced(seat, 1);
  const turn = seat < state.turn ? state.turn - 1 : state.turn;
  const next = { ...state, players, removed: [...state.removed, removal] };
  if (isForfeit && players.length < 2) return withTurn(next, 'over', 0);
  return giveTurn(next, turn < players.length ? turn : 0);
}

function withTurn(state: State, phase: Phase, turn: number): State {
  const { rules, board, players, penguinsEach, removed } = state;
  return { rules, phase, board, players, turn, penguinsEach, removed };
}
