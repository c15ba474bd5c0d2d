// A night is a label. What it seems to say serves only to tell when two labels are one night,
// and to point out a doubtful order: it never changes the order.
import { quote } from '../errors.js';
import { nameKey } from './register.js';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH =
  /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)$/;
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b/;
const TIME = /[ t]\d\d?:\d\d.*$/;
const WEEK = /^(?:week|wk|w|night)?[ .#]*(\d+)$/;

/** A date as it is written. In `1/5/26` nothing tells the month from the day. */
interface Day {
  /** Within its century. */
  readonly year: number | undefined;
  /** The month and the day, or else the two numbers in the order written. */
  readonly pair: readonly number[];
  readonly monthKnown: boolean;
}

function dayIn(label: string): Day | undefined {
  const text = nameKey(label).replace(WEEKDAY, '').replace(TIME, '');
  const words = text.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '').match(/\d+|[^\d ,./-]+/g) ?? [];
  const name = words.find((word) => MONTH.test(word));
  const numbers = words.filter((word) => word !== name).map(Number);
  const yearFirst = numbers[0]! > 1900;
  if (yearFirst) numbers.push(numbers.shift()!);
  if (name) numbers.unshift(MONTHS.indexOf(name.slice(0, 3)) + 1);
  const pair = numbers.slice(0, 2);
  const isDate = [2, 3].includes(numbers.length) && Math.max(...pair) <= 31;
  // Without a year, 1.1 and 1.10 may as well number rounds.
  if (!isDate || numbers.some(Number.isNaN) || /^\d+\.\d+$/.test(text)) return undefined;
  const year = numbers[2] === undefined ? undefined : numbers[2] % 100;
  return { year, pair, monthKnown: yearFirst || name !== undefined };
}

const weekIn = (label: string) => Number(WEEK.exec(nameKey(label))?.[1]);

/** The same for `Week 1` and `01`, for `1/5/26` and `01-05-2026`, for `Jan 5 2026` and `2026-01-05`. */
export function nightKey(label: string): string {
  const week = weekIn(label);
  return week >= 0 ? String(week) : JSON.stringify(dayIn(label) ?? nameKey(label));
}

/** Whether a title or a heading is a night: `Week 3`, a date, or the one and then the other. */
export function isNight(text: string): boolean {
  const rest = text.replace(/^(?:week|wk|night)[ .#]*\d+[^\p{L}\d]*|\)$/giu, '');
  return rest === '' ? /\d/.test(text) : dayIn(rest) !== undefined;
}

/** The date as a number that sorts, with the month first and with the day first; NaN if it is none. */
function readingsOf(day: Day | undefined): number[] {
  if (!day) return [NaN, NaN];
  const { year = NaN, pair, monthKnown } = day;
  return [pair, monthKnown ? pair : pair.toReversed()].map(([month, date]) =>
    month! <= 12 ? year * 10_000 + month! * 100 + date! : NaN,
  );
}

/** What may be wrong with a league's nights: one spelled in two ways, or some out of order. */
export function doubtsAbout(nights: readonly string[]): string[] {
  const days = nights.map(dayIn);
  const readings = days.map(readingsOf);
  // A sheet keeps to one of the two ways of reading, so one impossible date rules a way out.
  const ways = [0, 1].filter((way) =>
    readings.every((both) => both[way]! >= 0 || both.every(Number.isNaN)),
  );

  const certain = new Map(
    days.flatMap((day, i) => (day?.monthKnown ? [[readings[i]![0], i]] : [])),
  );
  certain.delete(NaN);
  for (const [i, day] of days.entries()) {
    const twin = ways.map((way) => certain.get(readings[i]![way])).find((at) => at !== undefined);
    if (day?.monthKnown || twin === undefined) continue;
    const both = `${quote(nights[i])} and ${quote(nights[twin])}`;
    return [`${both} count as two nights. If they are one, spell them alike.`];
  }

  const stepBack = (order: readonly number[]) => order.findIndex((at, i) => at < order[i - 1]!);
  const steps = ways.map((way) => stepBack(readings.map((both) => both[way]!)));
  const early = Math.max(
    stepBack(nights.map(weekIn)),
    steps.includes(-1) ? -1 : Math.max(...steps),
  );
  if (early < 0) return [];
  const order = `${quote(nights[early - 1])} counts as the night before ${quote(nights[early])}`;
  return [`${order}, since it comes first. Handicaps follow that order: sort the rows by night.`];
}
