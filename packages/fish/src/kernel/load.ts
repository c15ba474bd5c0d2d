import { checkState } from '../check.js';
import { Kernel } from './kernel.js';
import type { State } from '../game/state.js';

/** A state's kernel, with room for the penguins that are still to be placed. */
export function load(state: State): Kernel {
  checkState(state);
  return new Kernel(state, state.phase === 'placing' ? state.penguinsEach : 0);
}
