// A season's nights: one every seven days from the first, except on holidays.
import type { WeekPlan } from '@games/bowling/league';
import { isIsoDate } from '../weeks.js';

export const mostWeeks = 200;
const dayMs = 86_400_000;

const dayOf = (date: string) => Date.parse(date) / dayMs;
const dateOf = (day: number) => new Date(day * dayMs).toISOString().slice(0, 10);

/** The dates at seven days from `start`, up to the last on which the league bowls. */
export function datesFrom(start: string, weeks: number, holidays: readonly string[]): string[] {
  const dates: string[] = [];
  for (let bowled = 0; bowled < Math.min(weeks, mostWeeks);) {
    const date = dateOf(dayOf(start) + 7 * dates.length);
    dates.push(date);
    if (!holidays.includes(date)) bowled++;
  }
  return dates;
}

interface Night {
  /** Counted from 0. */
  readonly week: number;
  readonly day: number;
}

/** The most nights that fit one calendar: on one weekday, and each with room for the weeks between. */
function regularOf(nights: readonly Night[]): Night[] {
  const longest = (runs: Night[][]) => runs.reduce((a, b) => (b.length > a.length ? b : a), []);
  const runs: Night[][] = [];
  for (const night of nights) {
    const fitting = runs.filter((run) => {
      const spare = (night.day - run.at(-1)!.day) / 7 - (night.week - run.at(-1)!.week);
      return Number.isInteger(spare) && spare >= 0 && spare <= mostWeeks;
    });
    runs.push([...longest(fitting), night]);
  }
  return longest(runs);
}

/**
 * The first night and the holidays that give a schedule's dates. A week that was moved, or has no
 * date, leaves no holiday behind: that would put every later week off by one.
 */
export function calendarOf(weeks: readonly WeekPlan[]): { start: string; holidays: string[] } {
  const nights = weeks
    .slice(0, mostWeeks)
    .map(({ date = '' }, week) => ({ week, day: isIsoDate(date) ? dayOf(date) : NaN }))
    .filter(({ day }) => !Number.isNaN(day));
  const regular = regularOf(nights);
  const holidays = regular.slice(1).flatMap((next, i) => {
    const last = regular[i]!;
    const length = (next.day - last.day) / 7 - 1;
    const between = Array.from({ length }, (_, n) => last.day + 7 * (n + 1));
    // The weeks in between take the days that are nearest to their own.
    const moved = nights.filter(({ week }) => week > last.week && week < next.week);
    const distance = (to: number) => Math.min(7, ...moved.map(({ day }) => Math.abs(day - to)));
    return between.sort((a, b) => distance(a) - distance(b)).slice(next.week - last.week - 1);
  });
  const [first] = regular;
  return { start: first ? dateOf(first.day - 7 * first.week) : '', holidays: holidays.map(dateOf) };
}
