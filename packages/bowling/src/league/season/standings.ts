import { isWhole, quote } from '@games/core';
import { checkKeys, unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { BestScores } from './bests.js';
import { handicapFor } from './handicaps.js';
import { describeTeamSize } from './places.js';
import { Progress } from './progress.js';
import type { Highs, Part, RosterLine, Standings, WeekResult } from './results.js';
import { open, type Season } from './season.js';
import type { Lineup, SeasonState } from './state.js';
import { TeamTable, type SidesByTeam } from './team-table.js';

/** Which standings are wanted. */
export interface StandingsOptions {
  /** The last week to count, or 0 for the start. By default, the last that has been bowled. */
  readonly through?: number | undefined;
}

/** A file that is made in advance has its vacancies in weeks that are still to come. */
const hasBowled = ({ lines }: Lineup) => lines.some(({ games }) => games.some(Number.isInteger));

/**
 * The last week that has been bowled. A few teams' scores beyond a week with none were bowled early,
 * and wait for their week: `early` is the first such week, or 0.
 */
function presentOf({ weeks, teams }: SeasonState): { present: number; early: number } {
  const counts = weeks.map(({ lineups }) => lineups.filter(hasBowled).length);
  const lastFull = counts.findLastIndex((count) => 2 * count > teams.length);
  const gap = lastFull < 0 ? -1 : counts.indexOf(0, lastFull);
  if (gap < 0) return { present: counts.findLastIndex((count) => count > 0) + 1, early: 0 };
  return { present: gap, early: counts.findIndex((count, i) => i > gap && count > 0) + 1 };
}

function checkWeek(path: string, week: unknown, first: number, { weeks }: SeasonState): number {
  if (isWhole(week, first, weeks.length)) return week;
  if (!Number.isInteger(week)) throw unexpected(path, 'the number of a week', week);
  throw new BowlingError(
    'unknown-night',
    `There is no week ${quote(week)}; the season has ${weeks.length}.`,
  );
}

function partsOf({ rules, weeks }: SeasonState, { parts }: Progress): Part[] {
  const ends = [0, ...rules.splitAfter.filter((week) => week < weeks.length), weeks.length];
  if (ends.length === 2) return [];
  return parts.map((table, i) => ({
    from: ends[i]! + 1,
    to: ends[i + 1]!,
    teams: table.standings(),
  }));
}

function rosterOf(state: SeasonState, { averages }: Progress, bests: BestScores): RosterLine[] {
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
      ...bests.of(name),
    };
  });
}

function highsOf(week: SidesByTeam): Highs {
  const [teams, bowlers] = [new BestScores(), new BestScores()];
  for (const [team, sides] of week) {
    teams.addTeam(team, sides);
    bowlers.addBowlers(sides[0]!.lines);
  }
  return { teams: teams.lists(), bowlers: bowlers.lists() };
}

/** Adds a sentence to `doubts` for each kind of slip that has none yet. */
function noteSlips(
  { week, unmatched }: WeekResult,
  byTeam: SidesByTeam,
  { weeks, rules: { teamSize } }: SeasonState,
  doubts: Map<string, string>,
): void {
  const doubt = (kind: string, team: string, text: string) =>
    doubts.has(kind) || doubts.set(kind, `In week ${week}, ${quote(team)} ${text}`);
  for (const { team } of unmatched)
    doubt('unmatched', team, 'has scores but no opponent, and wins no points for them.');
  for (const { team, lines: entered } of weeks[week - 1]!.lineups) {
    for (const { lines, games, forfeit } of byTeam.get(team) ?? []) {
      for (const { number } of games) {
        let [count, written] = [0, 0];
        for (const line of lines) if (line.games[number - 1]) count++;
        for (const line of entered) if ((line.games[number - 1] ?? null) !== null) written++;
        if (written > count)
          doubt(
            'surplus',
            team,
            `has ${written} scores in game ${number}, but ${describeTeamSize(teamSize)}. A blind or vacancy score that fills no empty place does not count.`,
          );
        if (count === teamSize || forfeit) continue;
        const found = `has ${count} score${count === 1 ? '' : 's'} in game ${number}, but ${describeTeamSize(teamSize)}.`;
        if (count > teamSize) doubt('crowded', team, `${found} They all count.`);
        else doubt('short', team, `${found} A blind or vacancy score may be missing.`);
      }
    }
  }
}

/**
 * The standings by points, and all else that the weekly sheet shows.
 *
 * @example
 * standings(season).teams.map(({ name, points, pins }) => [name, points, pins]);
 */
export function standings(season: Season, options: StandingsOptions = {}): Standings {
  const { state } = open(season);
  const { present, early } = presentOf(state);
  const { through: wanted = present } = checkKeys('options', options, ['through']);
  const through = checkWeek('options.through', wanted, 0, state);

  const [table, bowlers] = [new TeamTable(state.teams), new BestScores()];
  const outstanding: Standings['outstanding'][number][] = [];
  const doubts = new Map<string, string>();
  if (early > 0 && through === present)
    doubts.set(
      'early',
      `Week ${early} has scores that were bowled early. They count once the standings reach that week.`,
    );
  let latest: [week: WeekResult | null, sides: SidesByTeam] = [null, new Map()];
  const progress = new Progress(state, through, (week, byTeam) => {
    table.add(byTeam);
    for (const [side] of byTeam.values()) bowlers.addBowlers(side!.lines);
    for (const { status, sides } of week.matches)
      if (status !== 'final')
        outstanding.push({ week: week.week, teams: sides.map(({ team }) => team) });
    noteSlips(week, byTeam, state, doubts);
    latest = [week, byTeam];
  });
  return {
    name: state.name,
    through,
    weeks: state.weeks.length,
    teams: table.standings(),
    parts: partsOf(state, progress),
    bowlers: rosterOf(state, progress, bowlers),
    lastWeek: latest[0],
    nextWeek: through < state.weeks.length ? progress.next([]) : null,
    highs: {
      week: highsOf(latest[1]),
      season: { teams: table.bests.lists(), bowlers: bowlers.lists() },
    },
    outstanding,
    doubts: [...doubts.values()],
  };
}

/** One week's matches, with each line's average, handicap and scores, and each game's points. */
export function weekResult(season: Season, week: number): WeekResult {
  const { state } = open(season);
  const index = checkWeek('week', week, 1, state) - 1;
  return new Progress(state, index).next(state.weeks[index]!.lineups);
}
