import { read, looseRecord } from '@games/core/schema';
import { BowlingError } from '../../../errors.js';
import type { Roster } from '../../files/roster.js';
import { nameKey, namesake } from '../../names.js';
import type { BatchAction, SeasonChange } from '../actions.js';
import { compact, Draft } from '../draft.js';
import { bowlersSchema, teamsSchema } from '../schema.js';
import { open, type Season } from '../season.js';
import type { Bowler } from '../state.js';
import { SeasonNames } from './names.js';

/** What a roster would do to a season. */
export interface RosterImport {
  /** Give it to `changeSeason`. There is none if nothing would change. */
  readonly action: BatchAction | undefined;
  /** The teams that it would add. */
  readonly newTeams: readonly string[];
  /** The bowlers whom it would add. */
  readonly newBowlers: readonly string[];
  /** Those whose team, ID or entering average would change. */
  readonly changedBowlers: readonly string[];
}

const rosterSchema = /* @__PURE__ */ looseRecord({ teams: teamsSchema, bowlers: bowlersSchema });

/** For each name, what tells its bearers apart: their IDs, or else their teams. */
function marksByName(bowlers: readonly Bowler[]): Map<string, Set<string>> {
  const marks = new Map<string, Set<string>>();
  for (const bowler of bowlers) {
    const key = nameKey(bowler.name);
    marks.set(key, (marks.get(key) ?? new Set<string>()).add(nameKey(markOf(bowler))));
  }
  return marks;
}

const markOf = ({ id, team }: Bowler) => id ?? team ?? 'substitute';

/**
 * Works out what a roster would add to a season and change in it. It removes nobody. Two bowlers
 * of one name become `Ann Lee (Owls)` and `Ann Lee (Larks)`, and files can still say `Ann Lee`.
 */
export function importRoster(
  season: Season,
  roster: Pick<Roster, 'teams' | 'bowlers'>,
): RosterImport {
  const { state } = open(season);
  const { teams, bowlers } = read(BowlingError, 'roster', roster, rosterSchema);
  const draft = new Draft(state);
  const names = new SeasonNames(state);
  const changes: SeasonChange[] = [];
  const apply = (change: SeasonChange) => draft.apply(changes[changes.push(change) - 1]!);
  for (const name of [...teams, ...bowlers.flatMap(({ team }) => team ?? [])])
    if (!draft.teams.find(names.team(name))) apply({ type: 'add-team', name });

  const marks = marksByName(bowlers);
  for (const listed of bowlers) {
    const { id, entering } = listed;
    const team =
      listed.team === undefined ? undefined : draft.teams.get(names.team(listed.team)).name;
    const isShared = marks.get(nameKey(listed.name))!.size > 1;
    const isSame = (bowler: Bowler) =>
      !isShared ||
      (id !== undefined && bowler.id !== undefined ? bowler.id === id : bowler.team === team);
    const found = names.bowlers(listed.name, { bowlerId: id, team }).filter(isSame);
    const name =
      found.length === 1
        ? found[0]!.name
        : isShared
          ? namesake(listed.name, markOf(listed))
          : names.newName(listed.name, markOf(listed));
    const known = draft.bowlers.find(name);
    if (!known) {
      apply(compact({ type: 'add-bowler' as const, name, team, id, entering }));
      continue;
    }
    // What the file leaves blank stays as it is.
    const differs = <Value>(now: Value, before: Value) =>
      JSON.stringify(now) === JSON.stringify(before) ? undefined : now;
    const edits = compact({
      team: differs(team, known.team),
      id: differs(id, known.id),
      entering: differs(entering, known.entering),
    });
    if (Object.keys(edits).length > 0) apply({ type: 'edit-bowler', bowler: known.name, ...edits });
  }
  return {
    action:
      changes.length > 0
        ? { type: 'batch', note: 'A roster was imported.', actions: changes }
        : undefined,
    newTeams: changes.flatMap((change) => (change.type === 'add-team' ? change.name : [])),
    newBowlers: changes.flatMap((change) => (change.type === 'add-bowler' ? change.name : [])),
    changedBowlers: changes.flatMap((change) =>
      change.type === 'edit-bowler' ? change.bowler : [],
    ),
  };
}
