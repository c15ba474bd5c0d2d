// What some games add to a season's teams and roster.
import { quote } from '@games/core';
import type { Labels } from '../../entry.js';
import { groupBy } from '../../groups.js';
import { byName, isBye, nameKey, placeholderOf } from '../../names.js';
import type { SeasonChange } from '../actions.js';
import { compact, type Draft } from '../draft.js';
import type { SeasonState } from '../state.js';

/** The most common of some values, and the first of those. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Each bowler's first among some games that are in order, unless the season has an earlier week. */
export function debutsIn(games: readonly Labels[], { weeks }: Draft): Map<string, Labels> {
  const debuts = new Map(games.toReversed().map((game) => [game.bowler!, game]));
  for (const [i, { lineups }] of weeks.entries()) {
    for (const { bowler = '' } of lineups.flatMap(({ lines }) => lines))
      if (i + 1 < Number(debuts.get(bowler)?.night)) debuts.delete(bowler);
  }
  return debuts;
}

/**
 * New teams come in alphabetical order. A new bowler joins the team of most of their games.
 * `debuts` has each bowler's first game of the season, which alone can correct an entering average.
 */
export function newcomersIn(
  games: readonly Labels[],
  { teams, bowlers }: Draft,
  debuts: ReadonlyMap<string, Labels>,
): SeasonChange[] {
  const newTeams = new Map<string, string>();
  for (const name of new Set([
    ...games.map(({ team }) => team),
    ...games.map(({ opponent }) => opponent),
  ])) {
    if (name !== undefined && !isBye(name) && !teams.find(name) && !newTeams.has(nameKey(name)))
      newTeams.set(nameKey(name), name);
  }

  const changes = [...newTeams.values()]
    .sort(byName)
    .map((name): SeasonChange => ({ type: 'add-team', name }));
  for (const [name, own] of groupBy(games, ({ bowler }) => bowler!)) {
    if (placeholderOf(name)) continue;
    const entering = own.find((game) => game.entering)?.entering;
    const known = bowlers.find(name);
    if (known) {
      const { average, games: count = known.entering?.games } = entering ?? {};
      const differs = average !== known.entering?.average || count !== known.entering?.games;
      if (entering && differs && (!known.entering || debuts.get(name)?.entering))
        changes.push({
          type: 'edit-bowler',
          bowler: name,
          entering: { ...known.entering, ...entering },
        });
      continue;
    }
    const [id, anotherId] = new Set(own.flatMap(({ bowlerId }) => bowlerId ?? []));
    const team = commonest(own.map((game) => game.team));
    changes.push(
      compact({
        type: 'add-bowler' as const,
        name,
        team,
        id: anotherId === undefined ? id : undefined,
        entering,
      }),
    );
  }
  return changes;
}

/** A sentence for each entering average on the roster that some changes replace. */
export function enteringChanges(
  changes: readonly SeasonChange[],
  { bowlers }: SeasonState,
): string[] {
  const before = new Map(bowlers.map(({ name, entering }) => [name, entering?.average]));
  return changes.flatMap((change) => {
    if (change.type !== 'edit-bowler') return [];
    const [old, now] = [before.get(change.bowler), change.entering!.average];
    return old === undefined || old === now
      ? []
      : `The entering average of ${quote(change.bowler)} is corrected from ${old} to ${now}.`;
  });
}
