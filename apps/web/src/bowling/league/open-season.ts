import {
  changeSeason,
  parseSeason,
  replaySeason,
  type Season,
  type SeasonAction,
  type SeasonState,
} from '@games/bowling/league';
import { messageOf, notify, type OpenGame } from '../../shell/index.js';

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
  // The engine remembers the state of a season that it has read, and replays any other at each call.
  const season = parseSeason(JSON.stringify(save));
  // What is stored may be more than was asked for: scores also fix a position round's pairings.
  const apply = (action: SeasonAction) => act(changeSeason(season, action).actions.at(-1)!);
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
