import { integer, limited, list, read, record, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import { dateIn, dayOf, isoOf } from '../identity/dates.js';
import { spreadOverPairs, spreadOverSides, type Round } from './lanes.js';
import { Members } from './members.js';
import { date, name, week } from './schema.js';
import type { Match, Team, WeekPlan } from './state.js';

/** What a schedule is made for. */
export interface ScheduleOptions {
  /** 2 to 48 names. With an odd number, one team a week has a bye. */
  readonly teams: readonly string[];
  /** By default, as many as it takes for everyone to meet everyone, and the position rounds. */
  readonly weeks?: number | undefined;
  /** The weeks that are position rounds. The round robin goes on after each. */
  readonly positionRounds?: readonly number[] | undefined;
  /** The first of the lanes, which is odd; 1 by default. */
  readonly firstLane?: number | undefined;
  /** The date of week 1, such as `2026-09-08`. The others follow at seven days. */
  readonly start?: string | undefined;
  /** Dates on which the league does not bowl, such as holidays. */
  readonly skip?: readonly string[] | undefined;
}

/** The weeks that it takes for everyone to meet everyone. */
const roundsFor = (teams: number) => teams - 1 + (teams % 2);

const optionsSchema: Schema<ScheduleOptions> = record({
  teams: list(name, limits.scheduleTeams, 'teams'),
  weeks: v.optional(limited(1, limits.seasonWeeks)),
  positionRounds: v.optional(list(week, limits.seasonWeeks, 'weeks')),
  firstLane: v.optional(integer(1, limits.lanes - limits.scheduleTeams)),
  start: v.optional(date),
  skip: v.optional(list(date, limits.seasonWeeks, 'dates')),
});

/**
 * The circle method: the last place stays put, and the others move round by one each week. With an
 * odd number of teams, the last place is empty.
 */
function roundOf(index: number, teams: number): Round {
  const circle = roundsFor(teams);
  const at = (step: number) => (index + step + circle) % circle;
  return Array.from({ length: (circle + 1) / 2 }, (_, i) =>
    [i === 0 ? circle : at(-i), at(i)].filter((team) => team < teams),
  );
}

function dayIn(path: string, text: string): number {
  const written = dateIn(text)!;
  if (written.monthKnown && written.year !== undefined) return dayOf(written, 'month-first');
  throw unexpected(path, 'a date such as 2026-09-08', text);
}

function datesFrom(start: string, skip: readonly string[], count: number): string[] {
  const first = dayIn('options.start', start);
  const holidays = new Set(
    skip.map((text, i) => {
      const day = dayIn(`options.skip[${i}]`, text);
      if (day >= first && (day - first) % 7 === 0) return day;
      throw unexpected(`options.skip[${i}]`, `a whole number of weeks after ${start}`, text);
    }),
  );
  const dates: string[] = [];
  for (let day = first; dates.length < count; day += 7)
    if (!holidays.has(day)) dates.push(isoOf(day));
  return dates;
}

/**
 * A schedule in which everyone meets everyone before any rematch, and the lanes are shared out
 * evenly. The same options always give the same schedule.
 *
 * @example
 * makeSchedule({ teams: ['Owls', 'Larks', 'Wrens', 'Jays'], weeks: 7, positionRounds: [7] });
 */
export function makeSchedule(options: ScheduleOptions): WeekPlan[] {
  const checked = read(BowlingError, 'options', options, optionsSchema);
  const { teams, firstLane = 1, start, skip = [] } = checked;
  if (teams.length < 2) throw unexpected('options.teams', 'a list of at least 2 teams', teams);
  const names = new Members<Team>('team', limits.scheduleTeams, []);
  for (const team of teams) names.add({ name: team });
  if (firstLane % 2 === 0)
    throw unexpected('options.firstLane', 'odd, as the first of a pair is', firstLane);

  const positionRounds = new Set(checked.positionRounds);
  const { weeks = roundsFor(teams.length) + positionRounds.size } = checked;
  for (const round of positionRounds)
    if (round > weeks)
      throw unexpected('options.positionRounds', `weeks from 1 to ${weeks}`, round);
  if (start === undefined && skip.length > 0)
    throw unexpected('options.start', 'a date, if dates are skipped', start);
  const dates = start === undefined ? [] : datesFrom(start, skip, weeks);

  const rounds = Array.from({ length: weeks - positionRounds.size }, (_, i) =>
    roundOf(i, teams.length),
  );
  spreadOverPairs(rounds, teams.length);
  spreadOverSides(rounds, teams.length);
  const matchOf = (pair: readonly number[], i: number): Match => ({
    teams: pair.map((team) => teams[team]!) as [string],
    lane: firstLane + 2 * i,
  });
  let next = 0;
  return Array.from({ length: weeks }, (_, i) => ({
    ...(start !== undefined && { date: dates[i] }),
    ...(positionRounds.has(i + 1)
      ? { positionRound: true, matches: [] }
      : { matches: rounds[next++]!.map(matchOf) }),
  }));
}
