// What the label of a night says: a week, a date, both or neither.

/** Which comes first in a date such as `5/1/2026`. */
export type DateOrder = 'month-first' | 'day-first';

export const DATE_ORDERS: readonly DateOrder[] = ['month-first', 'day-first'];

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH =
  /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)$/;
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b/;
const TIME = /(?:,| at)?[ t]\d\d?:\d\d.*$/i;
const WEEK = /^(?:(?:week|wk|w|night)[ .#-]*(\d+)(?![\p{L}\d])|#?(\d+)(?:[.,]0+)?$)/iu;
const DAY = 86_400_000;
/** A spreadsheet counts days from the end of 1899, and shows that count when a format is lost. */
const SERIAL_OF_1970 = 25_569;

/** A date as it is written. */
export interface WrittenDate {
  readonly year: number | undefined;
  /** The month and the day if `monthKnown`, or else the two numbers in the order written. */
  readonly first: number;
  readonly second: number;
  readonly monthKnown: boolean;
}

export const withoutTime = (label: string): string => label.replace(TIME, '');

/** A day, counted from 1970, as `2026-01-05`. */
export const isoOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export function dateIn(label: string): WrittenDate | undefined {
  let text = withoutTime(label.normalize('NFKC').toLowerCase().trim()).replace(WEEKDAY, '');
  if (/^[2-7]\d{4}(?:[.,]\d+)?$/.test(text)) text = isoOf(parseInt(text) - SERIAL_OF_1970);
  text = text.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3');
  const words =
    text.replace(/(?<=\d)(?:st|nd|rd|th)\b(?: of)?/, '').match(/\d+|[^\d ,./\p{Pd}]+/gu) ?? [];
  const name = words.find((word) => MONTH.test(word));
  const numbers = words.filter((word) => word !== name).map(Number);
  const yearFirst = numbers[0]! > 1900;
  if (yearFirst) numbers.push(numbers.shift()!);
  if (name) numbers.unshift(MONTHS.indexOf(name.slice(0, 3)) + 1);
  const [first = NaN, second = NaN, year = 0, ...more] = numbers;
  const fits = first <= 31 && second <= 31 && year < 3000 && more.length === 0;
  // Without a year, 1.1 and 1.10 may as well number rounds.
  if (!fits || /^\d+\.\d+$/.test(text)) return undefined;
  const century = year >= 100 ? 0 : year < 70 ? 2000 : 1900;
  return {
    year: numbers.length === 3 ? century + year : undefined,
    first,
    second,
    monthKnown: yearFirst || name !== undefined || first === second,
  };
}

/** A leap year, in which every date without a year exists. */
export const ANY_YEAR = 2004;

/** The day that a date means, counted from 1970, or NaN if there is no such day. */
export function dayOf(date: WrittenDate, order: DateOrder, year = date.year ?? ANY_YEAR): number {
  const inOrder = date.monthKnown || order === 'month-first';
  const [month, day] = inOrder ? [date.first, date.second] : [date.second, date.first];
  const time = Date.UTC(year, month - 1, day);
  return new Date(time).getUTCMonth() === month - 1 ? time / DAY : NaN;
}

/** The week in `3`, `Week 3` or `Week 3 (Jan 19)`, and what follows it. */
export function weekIn(label: string): { week: number; rest: string } | undefined {
  const text = label
    .normalize('NFKC')
    .trim()
    .replace(/^\d(?:\.\d+)?e\+?0?\d$/i, (number) => String(Number(number)));
  const found = WEEK.exec(text);
  if (!found || dateIn(text)) return undefined;
  const rest = text.slice(found[0].length).replace(/^[^\p{L}\d]+|\)$/gu, '');
  return rest === '' || dateIn(rest) ? { week: Number(found[1] ?? found[2]), rest } : undefined;
}

/** Whether a title or a heading is a night: `Week 3`, a date, or the one and then the other. */
export const isNight = (text: string): boolean =>
  !/^#?[\d.,]+$/.test(text.replace(/^\d+\.\d+\.\d*$/, 'date')) &&
  (weekIn(text) ?? dateIn(text)) !== undefined;
