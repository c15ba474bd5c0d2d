// The engine remembers the state of a season that it made, and replays any other at each call. The
// shell stores an action by making a season of its own, which this trades for the engine's.
import { changeSeason, parseSeason, type Season, type SeasonAction } from '@games/bowling/league';

/** The season after the last change. Its last action is an object that no other season has. */
let latest: Season | undefined;

/** The action as the engine stores it. That may be more: scores also fix a position round's pairs. */
export function storedAction(season: Season, action: SeasonAction): SeasonAction {
  latest = changeSeason(season, action);
  return latest.actions.at(-1)!;
}

/** The same season, whose state the engine has at hand. */
export function replayed(season: Season): Season {
  if (latest?.id === season.id && latest.actions.at(-1) === season.actions.at(-1))
    return { ...latest, savedAt: season.savedAt };
  return Object.isFrozen(season.actions) ? season : parseSeason(JSON.stringify(season));
}
