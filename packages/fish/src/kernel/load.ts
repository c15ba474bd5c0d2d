/** From a state to its kernel. Both ways in refuse a state that is nonsense. */
import { checkState } from '../game/check-state.js';
import type { State } from '../game/state.js';
import { Kernel } from './kernel.js';

/** How many penguins a kernel needs room for in each seat. */
export const roomIn = (state: State) => (state.phase === 'placing' ? state.penguinsEach : 0);

/** A state's own kernel, with room for the penguins that are still to be placed. */
export function load(state: State): Kernel {
  checkState(state);
  return new Kernel(state, roomIn(state));
}

let lent: Kernel | undefined;

/**
 * Like `load`, but the kernel is good only until the next `borrow`, so none of a caller's code may
 * run while it is in use. Reloading one costs a fraction of building one.
 */
export function borrow(state: State): Kernel {
  checkState(state);
  if (lent?.fits(state.board)) lent.reload(state, roomIn(state));
  else lent = new Kernel(state, roomIn(state));
  return lent;
}
