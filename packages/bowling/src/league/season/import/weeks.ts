// Which week of a season each night of some files is.
import { quote } from '@games/core';
import type { Refusal } from '../../../errors.js';
import { limits } from '../../../limits.js';
import { Calendar, type Night } from '../../identity/calendar.js';
import { weekIn } from '../../identity/dates.js';
import type { SourceEntries } from '../../identity/source.js';
import { nameKey } from '../../names.js';
import type { SeasonChange } from '../actions.js';
import { compact } from '../draft.js';
import type { SeasonState } from '../state.js';

/** A week of the season as it will be. */
interface Slot {
  /** Its number before the import, if it was there. */
  readonly was: number | undefined;
  readonly hasScores: boolean;
  night: Night | undefined;
  label: string | undefined;
}

export interface Placement {
  /** The changes that add weeks, and give them dates. */
  readonly changes: readonly SeasonChange[];
  /** For each source and each of its entries, the week's number, or why it has none. */
  readonly weeks: readonly (readonly (number | Refusal)[])[];
  readonly questions: readonly Refusal[];
  readonly doubts: readonly string[];
}

const dayOf = (night: Night | undefined) =>
  night?.days.size ? Math.min(...night.days) : undefined;
const unknown = (message: string): Refusal => ({ code: 'unknown-night', message });
const freshSlot = (): Slot => ({
  was: undefined,
  hasScores: false,
  night: undefined,
  label: undefined,
});

/** Finds or makes the slot of a night that has no number. Weeks up to `numbered` must not move. */
function slotFor(night: Night, slots: Slot[], numbered: number): Slot | Refusal {
  const day = dayOf(night);
  const label = day === undefined && night.name !== '' ? night.name : undefined;
  const same = slots.find(
    (slot) => label !== undefined && nameKey(slot.label ?? '') === nameKey(label),
  );
  if (same) return same;
  if (day === undefined && label === undefined && slots.some(({ hasScores }) => hasScores))
    return unknown('The row has no week or date. Say which week its file is for.');

  const isEarlier = (slot: Slot) => {
    const own = dayOf(slot.night);
    return own === undefined || day === undefined ? slot.hasScores : own < day;
  };
  const at = slots.findLastIndex(isEarlier) + 1;
  const next = slots[at];
  const isFree = next && !next.hasScores && (day === undefined || dayOf(next.night) === undefined);
  if (isFree)
    return Object.assign(next, { hasScores: true, label }, day !== undefined && { night });
  // In a planned season, another date is a match bowled early or late, and only its week can place it.
  if (at < numbered || slots.slice(at).some(({ hasScores }) => !hasScores))
    return unknown(`No week of the season is on ${quote(night.name)}. Give the row its week.`);
  const slot = { ...freshSlot(), hasScores: true, night, label };
  slots.splice(at, 0, slot);
  return slot;
}

export function placeInWeeks(state: SeasonState, sources: readonly SourceEntries[]): Placement {
  const calendar = new Calendar();
  calendar.begin({});
  const own = state.weeks.map(({ date }, i) => calendar.enter({ night: String(i + 1), date }));
  const labels = sources.map(({ entries, ...source }) => {
    calendar.begin(source);
    return entries.map(({ night, date }) => calendar.enter({ night, date }));
  });
  const { nights, nightOf, questions, doubts } = calendar.resolve();
  const used = new Set(labels.flat().map((label) => nights[nightOf[label]!]!));

  const slots = state.weeks.map(({ label, lineups }, i): Slot => {
    const night = nights[nightOf[own[i]!]!]!;
    return { was: i + 1, hasScores: lineups.length > 0 || used.has(night), night, label };
  });
  const places = new Map<Night, Slot | Refusal>();
  for (const night of nights.filter((night) => used.has(night) && night.week !== undefined)) {
    const week = night.week!;
    if (week < 1 || week > limits.seasonWeeks) {
      places.set(
        night,
        unknown(`A season's weeks are numbered from 1 to ${limits.seasonWeeks}, not ${week}.`),
      );
      continue;
    }
    while (slots.length < week) slots.push(freshSlot());
    places.set(night, Object.assign(slots[week - 1]!, { night, hasScores: true }));
  }
  const written = new Set(
    sources.flatMap(({ entries, night }) => entries.map((entry) => entry.night ?? night ?? '')),
  );
  const numbered = [...written].reduce(
    (most, label) => Math.max(most, weekIn(label)?.week ?? 0),
    0,
  );
  for (const night of nights)
    if (used.has(night) && !places.has(night)) places.set(night, slotFor(night, slots, numbered));

  const numbers = new Map(slots.map((slot, i) => [slot, i + 1]));
  const changes = slots.flatMap(({ was, night, label }, i): SeasonChange[] => {
    const date = night?.date;
    if (was === undefined)
      return [compact({ type: 'add-week' as const, week: i + 1, date, label, matches: [] })];
    const week = state.weeks[was - 1]!;
    // A week keeps the date that it has, unless the files make an unsure spelling of it sure.
    const isNewDate =
      date !== undefined &&
      date !== week.date &&
      (week.date === undefined || night!.days.size === 1);
    const changed = {
      date: isNewDate ? date : undefined,
      label: label === week.label ? undefined : label,
    };
    return (changed.date ?? changed.label) === undefined
      ? []
      : [compact({ type: 'edit-week' as const, week: i + 1, ...changed })];
  });
  const weekOf = (label: number) => {
    const place = places.get(nights[nightOf[label]!]!)!;
    return 'code' in place ? place : numbers.get(place)!;
  };
  return { changes, weeks: labels.map((some) => some.map(weekOf)), questions, doubts };
}
