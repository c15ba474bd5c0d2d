// Which labels are one night, and the order of the nights. The order of the rows plays no part,
// except between labels that say nothing comparable, such as "Finals" and "Play-off".
import { quote } from '@games/core';
import { BowlingError, type Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import { UNDATED, type Labels } from '../entry.js';
import { byName, nameKey } from '../names.js';
import { DATE_ORDERS, dateIn, dayOf, weekIn, withoutTime } from './dates.js';
import { readDays, type SourceDate } from './days.js';
import type { Source } from './source.js';

/** A night as one source writes it. */
interface Label {
  readonly source: number;
  readonly league: string | undefined;
  readonly season: string | undefined;
  readonly night: string | undefined;
  readonly date: string | undefined;
}

/** One night of one season of one league. */
export interface Night {
  readonly league: string | undefined;
  readonly season: string | undefined;
  /** The same for the nights of one season. */
  readonly scope: string;
  /** As it was first written. */
  readonly name: string;
  readonly week: number | undefined;
  /** `2026-01-05` where that is certain, or else as written; of a week, its earliest. */
  date: string | undefined;
  /** The days on which it was bowled, counted from 1970. */
  readonly days: Set<number>;
  /** Whether nothing says when it was, so that it may hold several of a bowler's series. */
  readonly undated: boolean;
}

export interface Nights {
  /** In order. */
  readonly nights: readonly Night[];
  /** For each label, the index of its night. */
  readonly nightOf: readonly number[];
  readonly questions: readonly Refusal[];
  readonly doubts: readonly string[];
}

/** No match is postponed for this many days. */
const NEXT_SEASON = 300;

const firstDay = ({ days }: Night) => [...days].reduce((a, b) => Math.min(a, b), Infinity);

/** The value of a label that is missing, if all the labels that have one agree. */
function soleValue(values: readonly (string | undefined)[]): string | undefined {
  const given = [...new Set(values)].filter((value) => value !== undefined);
  return new Set(given.map(nameKey)).size === 1 ? given[0] : undefined;
}

/** Weeks go by number, dates by day, and labels such as "Round 2" by their last number. */
function inOrder(nights: readonly Night[]): Night[] {
  const datedWeeks = new Map<string, [day: number, week: number][]>();
  for (const night of nights.filter(({ week, days }) => week !== undefined && days.size > 0)) {
    const pair: [number, number] = [firstDay(night), night.week!];
    if (!datedWeeks.get(night.scope)?.push(pair)) datedWeeks.set(night.scope, [pair]);
  }
  function placeOf(night: Night): [family: string, number: number] {
    if (night.week !== undefined) return ['week', night.week];
    if (night.days.size === 0) {
      const [, before, number = 0, after] = /^(.*\D|)(\d+)(\D*)$/s.exec(nameKey(night.name)) ?? [];
      return [before === undefined ? `=${night.name}` : `${before}#${after!}`, Number(number)];
    }
    // Among weeks that have dates, a date follows the last week that began before it.
    const [day, weeks] = [firstDay(night), datedWeeks.get(night.scope)];
    if (!weeks) return ['date', 0];
    return [
      'week',
      weeks.reduce((last, [at, week]) => (at <= day ? Math.max(last, week) : last), -1) + 0.5,
    ];
  }
  const families = new Map(['week', 'date'].map((family, i) => [family, i]));
  const places = nights.map((night) => {
    const [family, number] = placeOf(night);
    if (!families.has(family)) families.set(family, families.size);
    return { night, family: families.get(family)!, number, day: firstDay(night) };
  });
  const byScope = (a: Night, b: Night) =>
    a.scope === b.scope
      ? 0
      : Number(a.scope === '\n') - Number(b.scope === '\n') || byName(a.scope, b.scope);
  places.sort(
    (a, b) =>
      byScope(a.night, b.night) || a.family - b.family || a.number - b.number || a.day - b.day || 0,
  );
  return places.map(({ night }) => night);
}

function repeatedWeek(nights: readonly Night[]): Refusal[] {
  const night = nights.find((night) => {
    const first = firstDay(night);
    return [...night.days].some((day) => day - first > NEXT_SEASON);
  });
  if (!night) return [];
  const message = `Week ${night.week!} has dates about a year apart, so there are several seasons here. Add a Season column, or go by the dates alone.`;
  return [{ code: 'mixed-seasons', message }];
}

function strayLabel(nights: readonly Night[]): string[] {
  const isPlaced = ({ week, days }: Night) => week !== undefined || days.size > 0;
  const stray = nights.find((night) => !night.undated && !isPlaced(night));
  if (!stray || !nights.some(isPlaced)) return [];
  return [
    `${quote(stray.name)} is no week or date, and counts as a night of its own after the others.`,
  ];
}

/** The nights of some sources, gathered a label at a time. */
export class Calendar {
  readonly sources: Source[] = [];
  readonly #labels: Label[] = [];
  /** The numbers of the present source's labels. */
  #numbers = new Map<string, number>();
  #last: Labels | undefined;
  #lastNumber = 0;

  begin(source: Source): void {
    this.sources.push(source);
    this.#numbers = new Map();
    this.#last = undefined;
  }

  sourceOf(label: number): number {
    return this.#labels[label]!.source;
  }

  /** Whether a label names its season, rather than being taken for the only one. */
  namesSeason(label: number): boolean {
    return this.#labels[label]!.season !== undefined;
  }

  /** The number of an entry's label, in the present source. */
  enter(entry: Labels): number {
    const { league, season, night, date } = entry;
    const last = this.#last;
    if (last && night === last.night && date === last.date)
      if (season === last.season && league === last.league) return this.#lastNumber;
    const rest =
      (league ?? season ?? date) === undefined ? '' : `\n${[league, season].join('\n')}\n`;
    const key = (night ?? '') + rest + (date ?? '');
    this.#lastNumber = this.#numbers.get(key) ?? this.#add(entry, rest);
    this.#last = { league, season, night, date };
    return this.#lastNumber;
  }

  #add(entry: Labels, rest: string): number {
    // A lane's log gives every game its own time of day, which would make a label of each.
    const [night, date] = [entry.night, entry.date].map((text) => text && withoutTime(text));
    const key = structuredClone((night ?? '') + rest + (date ?? ''));
    if (!this.#numbers.has(key)) {
      if (this.#labels.length === limits.leagueNights) {
        const message = `A league has at most ${limits.leagueNights} nights.`;
        throw new BowlingError('limit-exceeded', message);
      }
      const { league, season } = entry;
      const named = night === '' || night === UNDATED ? undefined : night;
      const source = this.sources.length - 1;
      this.#numbers.set(key, this.#labels.length);
      this.#labels.push(structuredClone({ source, league, season, night: named, date }));
    }
    return this.#numbers.get(key)!;
  }

  /** Each label with its week and its day, and the league and season that it is taken to be in. */
  #read() {
    const leagueOfAll = soleValue(this.#labels.map(({ league }) => league));
    const seasonOfAll = soleValue(this.#labels.map(({ season }) => season));
    const dates: SourceDate[] = [];
    const labels = this.#labels.map(
      ({ source, league = leagueOfAll, season = seasonOfAll, ...label }) => {
        const written = label.night ?? label.date;
        const name = written ?? this.sources[source]!.night ?? '';
        const { week, rest = name } = weekIn(name) ?? {};
        const text = week === undefined ? name : (label.date ?? rest);
        const date = dateIn(text);
        const at = date ? dates.push({ source, text, date, isNight: week === undefined }) - 1 : -1;
        const scope = `${nameKey(league ?? '')}\n${nameKey(season ?? '')}`;
        return { league, season, scope, name, week, at, undated: !written && !date && !week };
      },
    );
    return {
      labels,
      ...readDays(
        dates,
        this.sources.map(({ dates }) => dates),
      ),
    };
  }

  resolve(): Nights {
    const { labels, days, texts, question } = this.#read();
    const byKey = new Map<string, Night>();
    /** The nights that were bowled on each day. */
    const byDay = new Map<number, Set<Night>>();
    const found: Night[] = [];
    // A bare date may be that of a week, and a date with no season that of a night which has one.
    const turnOf = ({ week, scope }: (typeof labels)[number]) =>
      week !== undefined ? 0 : scope === '\n' ? 2 : 1;
    for (const turn of [0, 1, 2]) {
      for (const [i, label] of labels.entries()) {
        if (turnOf(label) !== turn) continue;
        const { at, ...fields } = label;
        const day = days[at] ?? NaN;
        const others = label.week === undefined ? [...(byDay.get(day) ?? [])] : [];
        const twins = others.filter(({ scope }) => turn === 2 || scope === label.scope);
        const own = label.week ?? (Number.isNaN(day) ? `=${nameKey(label.name)}` : `@${day}`);
        const key = `${label.scope}\n${own}`;
        const night = byKey.get(key) ??
          (twins.length === 1 ? twins[0] : undefined) ?? {
            ...fields,
            date: undefined,
            days: new Set(),
          };
        byKey.set(key, night);
        found[i] = night;
        if (Number.isNaN(day)) continue;
        const first = firstDay(night);
        if (day < first || (day === first && /^\d{4}-/.test(texts[at]!))) night.date = texts[at];
        night.days.add(day);
        byDay.set(day, (byDay.get(day) ?? new Set<Night>()).add(night));
      }
    }
    const nights = inOrder([...new Set(found)]);
    const indexes = new Map(nights.map((night, index) => [night, index]));
    return {
      nights,
      nightOf: found.map((night) => indexes.get(night)!),
      questions: [...(question ? [question] : []), ...repeatedWeek(nights)],
      doubts: strayLabel(nights),
    };
  }
}

/** The index of the last of some nights that a label means. */
export function findNight(nights: readonly Night[], label: string): number {
  const [week, date] = [weekIn(label)?.week, dateIn(label)];
  const tests = [
    (night: Night) => nameKey(night.name) === nameKey(label),
    (night: Night) => week !== undefined && night.week === week,
    ...DATE_ORDERS.map((order) => (night: Night) => date && night.days.has(dayOf(date, order))),
  ];
  const index = tests.map((test) => nights.findLastIndex(test)).find((at) => at >= 0);
  if (index !== undefined) return index;
  const known = nights.slice(0, 40).map(({ name }) => quote(name));
  const message = `There is no night ${quote(label)}. The nights are ${known.join(', ')}.`;
  throw new BowlingError('unknown-night', message);
}
