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

/** The seasons that had to be replayed, such as those that Undo makes, by their actions. */
const replays = new WeakMap<Season['actions'], Season>();

/** The same season, whose state the engine has at hand. */
export function replayed(season: Season): Season {
  const { id, savedAt, actions } = season;
  if (Object.isFrozen(actions)) return season;
  const known = latest?.actions.at(-1) === actions.at(-1) ? latest : replays.get(actions);
  if (known?.id === id) return { ...known, savedAt };
  replays.set(actions, parseSeason(JSON.stringify(season)));
  return replays.get(actions)!;
}
