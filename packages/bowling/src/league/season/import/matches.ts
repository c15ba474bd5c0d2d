// Takes a week's matches from its scores. Teams meet by naming each other, or by sharing a pair of lanes.
import { quote } from '@games/core';
import type { Labels } from '../../entry.js';
import { byName, isBye } from '../../names.js';
import { compact } from '../draft.js';
import { pairOf } from '../lanes.js';
import type { Match, Week } from '../state.js';

/** The opponent of a team that has a bye. */
const NOBODY = '';

/** Who meets whom in one game, both ways round. */
type Opponents = Map<string, string>;

/** What the rows of one game say, or `undefined` with a doubt if they contradict each other. */
function saidIn(
  rows: readonly Labels[],
  byes: readonly Match[],
  doubt: (text: string) => void,
): Opponents {
  const said: Opponents = new Map();
  const torn = new Set<string>();
  function meet(team: string, other: string): void {
    for (const [one, two] of [
      [team, other],
      [other, team],
    ] as const) {
      const before = said.get(one) ?? two;
      if (one === NOBODY) continue;
      if (before !== two || one === two) torn.add(one).add(two).add(before);
      said.set(one, before);
    }
  }
  for (const { team, opponent } of rows)
    if (opponent !== undefined) meet(team!, isBye(opponent) ? NOBODY : opponent);

  const onPair = new Map<number, Set<string>>();
  const alone = byes.map(({ teams, lane }) => ({ team: teams[0], lane }));
  const present = new Set(rows.map(({ team }) => team));
  for (const { team, lane } of [...rows, ...alone.filter(({ team }) => !present.has(team))]) {
    if (lane === undefined || said.has(team!)) continue;
    onPair.set(pairOf(lane), (onPair.get(pairOf(lane)) ?? new Set<string>()).add(team!));
  }
  for (const teams of onPair.values()) {
    const [team, other = NOBODY] = teams;
    if (teams.size > 2) for (const crowded of teams) torn.add(crowded);
    else if (present.has(team)) meet(team!, other);
  }
  torn.delete(NOBODY);
  if (torn.size > 0) doubt(`the rows do not agree on whom ${quote([...torn].sort(byName)[0])} met`);
  for (const [team, other] of said) if (torn.has(team) || torn.has(other)) said.delete(team);
  return said;
}

/**
 * A week's matches, once some rows have been added to it. The rows overrule the schedule, and the
 * matches that they do not speak of stay.
 */
export function matchesWith(
  week: Week,
  rows: readonly Labels[],
  doubt: (text: string) => void,
): readonly Match[] {
  const numbers = [...new Set(rows.map(({ gameNumber }) => gameNumber!))];
  const scored = (team: string) =>
    (week.lineups.find((lineup) => lineup.team === team)?.lines ?? []).flatMap(({ games }) =>
      games.flatMap((score, i) => (score === null ? [] : i + 1)),
    );
  /** Each match by its teams, with the games that it is known to have. */
  const all = new Map<string, { match: Match; games: Set<number> }>();
  const keyOf = (teams: readonly string[]) => JSON.stringify(teams.toSorted());
  for (const match of week.matches) {
    const games = [
      ...(all.get(keyOf(match.teams))?.games ?? []),
      ...(match.games ?? match.teams.flatMap(scored)),
    ];
    all.set(keyOf(match.teams), { match, games: new Set(games) });
  }

  const byes = week.matches.filter(({ teams }) => teams.length === 1);
  const overruled = new Set<string>();
  for (const number of numbers.sort((a, b) => a - b)) {
    const own = rows.filter(({ gameNumber }) => gameNumber === number);
    for (const [team, other] of saidIn(own, byes, doubt)) {
      const isAlone =
        other === NOBODY && !own.some((row) => row.team === team && row.opponent !== undefined);
      // Alone on its pair, a team that has an opponent in the schedule has bowled early or late.
      if (isAlone && week.matches.some(({ teams }) => teams.includes(team))) continue;
      const teams = (other === NOBODY ? [team] : [team, other].sort(byName)) as [string];
      for (const [key, rival] of all) {
        if (key === keyOf(teams) || !rival.match.teams.includes(team)) continue;
        rival.games.delete(number);
        overruled.add(key);
      }
      if (!all.has(keyOf(teams)))
        all.set(keyOf(teams), {
          match: onLanes(teams, [...own, ...byes.map(labelsOf)]),
          games: new Set(),
        });
      all.get(keyOf(teams))!.games.add(number);
    }
  }

  const kept = [...all]
    .filter(([key, { games }]) => games.size > 0 || !overruled.has(key))
    .map(([, entry]) => entry);
  const isBusy = (team: string) =>
    kept.filter(({ match }) => match.teams.includes(team)).length > 1;
  return kept
    .map(({ match, games }): Match => {
      const own = match.games !== undefined || match.teams.some(isBusy);
      return compact({ ...match, games: own ? [...games].sort((a, b) => a - b) : undefined });
    })
    .sort(
      (a, b) =>
        (a.games?.[0] ?? 0) - (b.games?.[0] ?? 0) ||
        (a.lane ?? 0) - (b.lane ?? 0) ||
        byName(a.teams[0], b.teams[0]),
    );
}

const labelsOf = ({ teams, lane }: Match): Labels => ({ team: teams[0], lane });

/** A match on the lanes that its teams' rows give, with the team of the odd lane first. */
function onLanes(teams: Match['teams'], rows: readonly Labels[]): Match {
  const [first, second] = teams.map(
    (name) => rows.find(({ team, lane }) => team === name && lane !== undefined)?.lane,
  );
  const lane = first ?? second;
  if (lane === undefined || teams.length === 1) return compact({ teams, lane });
  const isSwapped = first !== second && (first === undefined ? lane % 2 === 1 : lane % 2 === 0);
  return { teams: isSwapped ? [teams[1], teams[0]] : teams, lane: pairOf(lane) };
}
