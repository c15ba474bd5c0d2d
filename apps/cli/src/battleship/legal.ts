import { whyIllegal, type Action, type PlayerView } from '@games/battleship';
import { InputError } from '../shell/errors.js';

/** Returns an action if it is legal, which a player's view is enough to tell. */
export function legal(view: PlayerView, action: Action): Action {
  const refusal = whyIllegal(view, action);
  if (refusal) throw new InputError(refusal.message);
  return action;
}
