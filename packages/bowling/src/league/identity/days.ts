// Turns written dates into days. One reading of day and month holds for a whole source.
import { quote } from '@games/core';
import type { Refusal } from '../../errors.js';
import { groupBy } from '../groups.js';
import { ANY_YEAR, DATE_ORDERS, dayOf, isoOf, type DateOrder, type WrittenDate } from './dates.js';

/** A date in one of the sources. */
export interface SourceDate {
  readonly source: number;
  readonly text: string;
  readonly date: WrittenDate;
  /** Whether it is the night itself, rather than a remark beside a week. */
  readonly isNight: boolean;
}

/** What the dates mean. */
export interface Days {
  /** For each date, its day counted from 1970; NaN if there is no such day. */
  readonly days: readonly number[];
  /** For each date, `2026-01-05` where that is certain, or else the date as it was written. */
  readonly texts: readonly string[];
  readonly question: Refusal | undefined;
}

const isDay = (day: number) => !Number.isNaN(day);
const ascending = (days: readonly number[]) => days.filter(isDay).sort((a, b) => a - b);

/** The middle of a season whose dates have no year: it starts after its longest break. */
function middleOfSeason(days: readonly number[]): number {
  const sorted = ascending(days);
  const breaks = sorted.map((day, i) => day - (sorted[i - 1] ?? sorted.at(-1)! - 366));
  const longest = breaks.reduce((most, gap) => Math.max(most, gap));
  const start = sorted[breaks.indexOf(longest)]!;
  return start + (366 - longest) / 2;
}

/** Each date's day. One without a year gets the year that brings it nearest to the others. */
function daysUnder(dates: readonly SourceDate[], orderOf: (source: number) => DateOrder): number[] {
  const days = dates.map(({ date, source }) => dayOf(date, orderOf(source)));
  if (dates.every(({ date }, i) => date.year !== undefined || !isDay(days[i]!))) return days;
  const dated = ascending(days.filter((_, i) => dates[i]!.date.year !== undefined));
  const middle = dated.length > 0 ? dated[dated.length >> 1]! : middleOfSeason(days);
  return dates.map(({ date, source }, i) => {
    if (date.year !== undefined || !isDay(days[i]!)) return days[i]!;
    const year = ANY_YEAR + Math.round((middle - days[i]!) / 365.25);
    const day = dayOf(date, orderOf(source), year);
    // 29 February, in a year that has none.
    return isDay(day) ? day : Date.UTC(year, 1, 28, 12) / 86_400_000;
  });
}

/** The orders in which all of a source's unsure dates exist. */
function possibleOrders(dates: readonly SourceDate[]): DateOrder[] {
  const real = dates.filter(({ date }) => DATE_ORDERS.some((order) => isDay(dayOf(date, order))));
  return DATE_ORDERS.filter((order) => real.every(({ date }) => isDay(dayOf(date, order))));
}

function mixedOrders(dates: readonly SourceDate[]): Refusal {
  const [monthFirst, dayFirst] = DATE_ORDERS.map((order, i) =>
    dates.find(({ date }) => isDay(dayOf(date, order)) && !isDay(dayOf(date, DATE_ORDERS[1 - i]!))),
  );
  const message = `${quote(monthFirst!.text)} has the month first and ${quote(dayFirst!.text)} the day. Write all of a file's dates alike.`;
  return { code: 'invalid-date', message };
}

/** Two dates whose order depends on which number is the month, if there are any. */
function swapped(one: readonly number[], other: readonly number[]): [number, number] | undefined {
  const order = [...one.keys()].filter((i) => isDay(one[i]!)).sort((a, b) => one[a]! - one[b]!);
  const step = (days: readonly number[], i: number) => days[order[i]!]! - days[order[i - 1]!]!;
  const at = order.findIndex(
    (_, i) => i > 0 && Math.sign(step(one, i)) !== Math.sign(step(other, i)),
  );
  return at < 0 ? undefined : [order[at - 1]!, order[at]!];
}

/**
 * A source's order is the one that it states, or the only one in which its dates exist, or the one
 * in which they match other sources' dates, or the one that all the other sources have.
 */
function findOrders(dates: readonly SourceDate[], stated: readonly (DateOrder | undefined)[]) {
  const unsure = groupBy(
    dates.filter(({ date }) => !date.monthKnown),
    ({ source }) => source,
  );
  const orders = new Map<number, DateOrder>();
  let question: Refusal | undefined;
  for (const [source, own] of unsure) {
    const possible = stated[source] ? [stated[source]] : possibleOrders(own);
    if (possible.length === 1) orders.set(source, possible[0]!);
    if (possible.length === 0 && own.some(({ isNight }) => isNight)) question ??= mixedOrders(own);
  }
  const certain = new Set(
    dates
      .filter(({ date, source }) => date.monthKnown || orders.has(source))
      .map(({ date, source }) => dayOf(date, orders.get(source) ?? 'month-first'))
      .filter(isDay),
  );
  const [usual, another] = new Set(orders.values());
  for (const [source, own] of unsure) {
    if (orders.has(source)) continue;
    const [monthFirst = 0, dayFirst = 0] = DATE_ORDERS.map(
      (order) => own.filter(({ date }) => certain.has(dayOf(date, order))).length,
    );
    if (monthFirst !== dayFirst) orders.set(source, DATE_ORDERS[monthFirst > dayFirst ? 0 : 1]!);
    else if (usual && !another) orders.set(source, usual);
  }
  return { orders, question };
}

function span(days: readonly number[]): number {
  const sorted = ascending(days);
  return sorted.at(-1)! - sorted[0]!;
}

/** `stated` has the order of each source that says which it uses. */
export function readDays(
  dates: readonly SourceDate[],
  stated: readonly (DateOrder | undefined)[],
): Days {
  const { orders, question: mixed } = findOrders(dates, stated);
  const [monthFirst = [], dayFirst = []] = DATE_ORDERS.map((order) =>
    daysUnder(dates, (source) => orders.get(source) ?? order),
  );
  // Weeks that are misread as months spread over the year, so the closer dates are the better guess.
  const days = span(dayFirst) < span(monthFirst) ? dayFirst : monthFirst;
  const texts = dates.map(({ text, date }, i) =>
    monthFirst[i] === dayFirst[i] && date.year !== undefined ? isoOf(days[i]!) : text,
  );

  const impossible = dates.find(({ isNight }, i) => isNight && !isDay(days[i]!));
  const pair = dates.some(({ isNight }) => isNight) && swapped(monthFirst, dayFirst);
  let question = mixed;
  if (impossible) {
    question ??= { code: 'invalid-date', message: `There is no date ${quote(impossible.text)}.` };
  } else if (pair) {
    const [a, b] = pair.map((i) => quote(dates[i]!.text));
    const message = `Which of ${a!} and ${b!} is the earlier depends on whether the month or the day comes first.`;
    question ??= { code: 'ambiguous-dates', message };
  }
  return { days, texts, question };
}
