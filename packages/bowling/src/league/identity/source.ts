import { isList, quote } from '@games/core';
import { checkKeys, unexpected } from '../../checks.js';
import * as schema from '@games/core/schema';
import * as v from 'valibot';
import { BowlingError, type Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import { checkLabels, type ScoreEntry } from '../entry.js';
import { nameKey } from '../names.js';
import { DATE_ORDERS, type DateOrder } from './dates.js';

/** Where some games come from: a file, a workbook's sheet, or all the score sheets of a device. */
export interface Source {
  /** What messages call it. */
  readonly name?: string | undefined;
  /** The night of its games that name none: a week, a date or any label, such as the file's name. */
  readonly night?: string | undefined;
  /** How it writes dates, where they do not show it themselves. */
  readonly dates?: DateOrder | undefined;
}

/** A source with its games. */
export interface SourceEntries extends Source {
  /** In the order of its rows. */
  readonly entries: readonly ScoreEntry[];
}

/** Says that the bowler called `from` is called `to`. If there is one already, the two are merged. */
export interface Rename {
  /** The old name, in any letter case. */
  readonly from: string;
  /** The name to go by. */
  readonly to: string;
}

/** Which of several leagues and seasons is meant. */
export interface SeasonChoice {
  /** A league's name, as the rows have it. */
  readonly league?: string | undefined;
  /** A season's name, as the rows have it. */
  readonly season?: string | undefined;
}

/** A row that stays out of every figure, and why. */
export interface Fault {
  /** The name of its source. */
  readonly source?: string | undefined;
  /** The line on which the row starts, from 1. */
  readonly line?: number | undefined;
  /** The name in the row. */
  readonly bowler?: string | undefined;
  /** What is wrong with the row. */
  readonly error: Refusal;
}

export const SOURCE_KEYS = ['name', 'night', 'dates'] as const;

const LONGEST_PATH = 5000;

export function checkText(path: string, text: unknown): void {
  schema.read(BowlingError, path, text, v.optional(schema.text(LONGEST_PATH)));
}

/** The source among some options whose keys have been checked. */
export function sourceOf(path: string, { name, night, dates }: Source): Source {
  checkText(`${path}.name`, name);
  checkText(`${path}.night`, night);
  schema.read(BowlingError, `${path}.dates`, dates, v.optional(schema.oneOf(DATE_ORDERS)));
  return { name, night, dates };
}

export function checkSources(sources: readonly SourceEntries[]): void {
  const given: unknown = sources;
  if (!isList(given)) throw unexpected('sources', 'a list', sources);
  for (const [i, source] of sources.entries()) {
    const path = `sources[${i}]`;
    sourceOf(path, checkKeys(path, source, [...SOURCE_KEYS, 'entries']));
    const entries: unknown = source.entries;
    if (!isList(entries)) throw unexpected(`${path}.entries`, 'a list', entries);
    for (const [j, entry] of source.entries.entries()) checkLabels(`${path}.entries[${j}]`, entry);
  }
}

export function readRenames(renames: unknown = []): Rename[] {
  const name = schema.text(limits.nameLength);
  const list = schema.list(
    schema.record({ from: name, to: name }),
    limits.leagueBowlers,
    'renames',
  );
  return schema.read(BowlingError, 'options.renames', renames, list);
}

/** The leagues or the seasons that some nights or entries name, each once. */
export function namedIn(items: readonly SeasonChoice[], kind: keyof SeasonChoice): string[] {
  const written = [...new Set(items.map((item) => item[kind]))].filter(
    (name) => name !== undefined,
  );
  const byKey = new Map<string, string>();
  for (const name of written) if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
  return [...byKey.values()];
}

export const listed = (names: readonly string[]): string =>
  names.slice(0, 40).map(quote).join(', ') + (names.length > 40 ? ', …' : '');

/** A test of whether an item is in the chosen league and season, which must be among `items`. */
export function chosenAmong(
  items: readonly SeasonChoice[],
  choice: SeasonChoice,
): (item: SeasonChoice) => boolean {
  const tests = (['league', 'season'] as const).map((kind) => {
    const wanted = choice[kind];
    if (wanted === undefined) return () => true;
    const names = namedIn(items, kind);
    if (!names.some((name) => nameKey(name) === nameKey(wanted))) {
      const known =
        names.length > 0 ? `The ${kind}s are ${listed(names)}` : `No game names its ${kind}`;
      throw new BowlingError('unknown-season', `There is no ${kind} ${quote(wanted)}. ${known}.`);
    }
    return ({ [kind]: name }: SeasonChoice) =>
      name === undefined ? names.length === 1 : nameKey(name) === nameKey(wanted);
  });
  return (item) => tests.every((test) => test(item));
}
