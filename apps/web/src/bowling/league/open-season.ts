import {
  replaySeason,
  type Season,
  type SeasonAction,
  type SeasonState,
} from '@games/bowling/league';
import { messageOf, notify, type OpenGame } from '../../shell/index.js';
import { replayed, storedAction } from './replayed.js';

/** A season on this device. Each change is stored at once, as one step for Undo. */
export interface OpenSeason {
  readonly season: Season;
  readonly state: SeasonState;
  /** Throws the engine's sentence for a change that cannot be. */
  readonly apply: (action: SeasonAction) => boolean;
  /** `apply`, which shows that sentence over the page. */
  readonly change: (action: SeasonAction) => boolean;
}

export function openSeason({ save, act }: OpenGame<Season>): OpenSeason {
  const season = replayed(save);
  const apply = (action: SeasonAction) => act(storedAction(season, action));
  return {
    season,
    state: replaySeason(season),
    apply,
    change(action) {
      try {
        return apply(action);
      } catch (error) {
        notify(messageOf(error), 'error');
        return false;
      }
    },
  };
}
