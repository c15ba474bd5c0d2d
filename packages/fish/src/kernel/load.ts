/** From a state to its kernel. */
import { FishError } from '../errors.js';
import { checkState } from '../game/check-state.js';
import type { State } from '../game/state.js';
import { Kernel } from './kernel.js';

/** How many penguins a kernel needs room for in each seat. */
const roomIn = (state: State) => (state.phase === 'placing' ? state.penguinsEach : 0);

/** Checks a state and gives it a kernel, with room for the penguins that are still to be placed. */
export function load(state: State): Kernel {
  checkState(state);
  return new Kernel(state, roomIn(state));
}

/** `load` for what can only happen once the penguins are placed. */
export function loadPlaced(state: State, what: string): Kernel {
  const kernel = load(state);
  if (state.phase !== 'placing') return kernel;
  throw new FishError('wrong-phase', `${what} once every penguin is placed.`);
}

let lent: Kernel | undefined;

/**
 * Like `load`, but the kernel is good only until the next `borrow`, so none of a caller's code may
 * run while it is in use. Reloading one costs a fraction of building one.
 */
export function borrow(state: State): Kernel {
  checkState(state);
  return lend(state);
}

/** `borrow` for a state that the engine is still making, and so needs no check. */
export function lend(state: State): Kernel {
  if (lent?.fits(state.board)) lent.reload(state, roomIn(state));
  else lent = new Kernel(state, roomIn(state));
  return lent;
}
