import { isWhole, quote } from '@games/core';
import { checkKeys, unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { BestScores, sidesByTeam } from './bests.js';
import { handicapFor } from './handicaps.js';
import type { Part, RosterLine, Standings, WeekResult } from './results.js';
import { open, type Season } from './season.js';
import type { Lineup, SeasonState } from './state.js';
import { Results, teamStandings } from './tables.js';

/** Which standings are wanted. */
export interface StandingsOptions {
  /** The last week to count, or 0 for the start. By default, the last in which a game was bowled. */
  readonly through?: number | undefined;
}

/** A file that is made in advance has its vacancies in weeks that are still to come. */
const hasBowled = ({ lines }: Lineup) => lines.some(({ games }) => games.some(Number.isInteger));

function checkWeek(path: string, week: unknown, first: number, { weeks }: SeasonState): number {
  if (isWhole(week, first, weeks.length)) return week;
  if (!Number.isInteger(week)) throw unexpected(path, 'the number of a week', week);
  throw new BowlingError(
    'unknown-night',
    `There is no week ${quote(week)}; the season has ${weeks.length}.`,
  );
}

function partsOf(state: SeasonState, weeks: readonly WeekResult[]): Part[] {
  const ends = state.rules.splitAfter.filter((week) => week < state.weeks.length);
  if (ends.length === 0) return [];
  return [...ends, state.weeks.length].flatMap((to, i) => {
    const before = ends[i - 1] ?? 0;
    if (before > 0 && before >= weeks.length) return [];
    return { from: before + 1, to, teams: teamStandings(state, weeks.slice(before, to)) };
  });
}

function rosterOf(state: SeasonState, { averages }: Results, bests: BestScores): RosterLine[] {
  return state.bowlers.map(({ name, team = null }) => {
    const own = averages.of(name);
    const basis = own.forHandicap(state.rules);
    const isKnown = basis !== undefined || !state.rules.handicap;
    return {
      name,
      team,
      games: own.games.length,
      pins: own.pins,
      average: own.over(Infinity) ?? null,
      handicap: isKnown ? handicapFor(basis ?? 0, state.rules) : null,
      ...bests.bowlers.of(name),
    };
  });
}

/** One sentence for each kind of slip, on its first case. */
function doubtsAbout(weeks: readonly WeekResult[], { teamSize }: SeasonState['rules']): string[] {
  const doubts = new Map<string, string>();
  const doubt = (kind: string, text: string) => doubts.has(kind) || doubts.set(kind, text);
  for (const week of weeks) {
    for (const { team } of week.unmatched.slice(0, 1))
      doubt(
        'unmatched',
        `In week ${week.week}, ${quote(team)} has scores but no opponent, and wins no points for them.`,
      );
    for (const [team, sides] of sidesByTeam(week)) {
      const { lines, forfeit } = sides[0]!;
      for (const { number } of forfeit ? [] : sides.flatMap(({ games }) => games)) {
        let count = 0;
        for (const { games } of lines) if (games[number - 1]) count++;
        if (count === teamSize) continue;
        const found = `In week ${week.week}, ${quote(team)} has ${count} score${count === 1 ? '' : 's'} in game ${number}, and a team is ${teamSize}.`;
        if (count > teamSize) doubt('crowded', `${found} They all count.`);
        else doubt('short', `${found} A blind or vacancy score may be missing.`);
      }
    }
  }
  return [...doubts.values()];
}

/**
 * The standings by points, and all else that the weekly sheet shows.
 *
 * @example
 * standings(season).teams.map(({ name, points, pins }) => [name, points, pins]);
 */
export function standings(season: Season, options: StandingsOptions = {}): Standings {
  const { state } = open(season);
  const last = state.weeks.findLastIndex(({ lineups }) => lineups.some(hasBowled)) + 1;
  const { through: wanted = last } = checkKeys('options', options, ['through']);
  const through = checkWeek('options.through', wanted, 0, state);
  const results = new Results(state, through);
  const { weeks } = results;
  const bests = new BestScores(weeks);
  return {
    name: state.name,
    through,
    weeks: state.weeks.length,
    teams: teamStandings(state, weeks, bests),
    parts: partsOf(state, weeks),
    bowlers: rosterOf(state, results, bests),
    lastWeek: weeks.at(-1) ?? null,
    nextWeek: through < state.weeks.length ? results.next([]) : null,
    highs: { week: new BestScores(weeks.slice(-1)).highs(), season: bests.highs() },
    outstanding: weeks.flatMap(({ week, matches }) =>
      matches.flatMap(({ status, sides }) =>
        status === 'final' ? [] : { week, teams: sides.map(({ team }) => team) },
      ),
    ),
    doubts: doubtsAbout(weeks, state.rules),
  };
}

/** One week's matches, with each line's average, handicap and scores, and each game's points. */
export function weekResult(season: Season, week: number): WeekResult {
  const { state } = open(season);
  return new Results(state, checkWeek('week', week, 1, state)).weeks.at(-1)!;
}
