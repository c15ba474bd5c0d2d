// A season's weeks: which is next, and what each is called.
import type { SeasonState, WeekPlan } from '@games/bowling/league';
import { formatNight } from '../night.js';

/** The last week that has scores, or 0. */
export function lastBowled({ weeks }: SeasonState): number {
  return weeks.findLastIndex(({ lineups }) => lineups.length > 0) + 1;
}

/**
 * The week that the secretary most likely wants: the last one with scores while half its teams or
 * more have none, and then the next. A postponed match holds nothing up.
 */
export function weekToEnter(state: SeasonState): number {
  const last = lastBowled(state);
  const isBegun = last > 0 && state.weeks[last - 1]!.lineups.length * 2 <= state.teams.length;
  return Math.max(1, Math.min(isBegun ? last : last + 1, state.weeks.length));
}

export const isIsoDate = (date = '') => /^\d{4}-\d\d-\d\d$/.test(date);

/** "Tue, 8 Sep 2026 · Position round". A date from a file may be as it was written. */
export function describeWeek({ date = '', label, positionRound }: WeekPlan): string {
  const parts = [formatNight(date), label, positionRound && 'Position round'];
  return parts.filter(Boolean).join(' · ');
}

export function weekOptions({ weeks }: SeasonState) {
  return weeks.map((week, i) => ({
    value: i + 1,
    label: [`Week ${i + 1}`, describeWeek(week)].filter(Boolean).join(' · '),
  }));
}

/** The weeks in a text such as "11, 22". */
export function parseWeeks(text: string): number[] {
  return (text.match(/[^\s,;]+/g) ?? []).map((word) => {
    if (/^[1-9]\d{0,2}$/.test(word)) return Number(word);
    throw new Error(`“${word}” is not the number of a week. Write them like 11, 22.`);
  });
}

/** "tuesday-trios-week-3.html". */
export function fileNameOf({ name }: SeasonState, extension: string, week?: number): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['league'];
  const stem = words.join('-').slice(0, 60);
  return `${week === undefined ? stem : `${stem}-week-${week}`}.${extension}`;
}
