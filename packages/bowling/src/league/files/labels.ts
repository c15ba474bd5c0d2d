// Reads what stands beside the games in a row.
import { quote } from '@games/core';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import { presets, type Variant } from '../../scoring/rules.js';
import { HIGHEST_SCORE } from '../averages.js';
import type { EnteringAverage, Unbowled } from '../entry.js';
import { isNight } from '../identity/dates.js';
import { placeholderOf } from '../names.js';
import { isAbsent, labelOf, textOf, wholeIn } from './cells.js';
import type { Columns } from './columns.js';

export type Cells = readonly string[];

export const badRow = (message: string) => new BowlingError('invalid-row', message);

export const cellAt = (cells: Cells, column: number | undefined): string =>
  column === undefined ? '' : (cells[column] ?? '');

export function checkLabel(label: string | undefined): void {
  if (label === undefined || label.length <= limits.nameLength) return;
  throw badRow(`${quote(label)} is longer than the limit of ${limits.nameLength} characters.`);
}

/** A week or a date. What a failed formula leaves there must not pass for the name of a night. */
export function nightIn(cell: string): string | undefined {
  const label = labelOf(cell);
  if (label === undefined || !/^(?:#.*[!?]|#+|#?n\/?a|nan|null|-?inf(?:inity)?)$/i.test(label))
    return label;
  throw badRow(`${quote(label)} is no week or date.`);
}

/** The bowler's name as the row has it, from one column or two. */
export function nameIn(cells: Cells, { bowler, firstName, lastName }: Columns): string {
  if (firstName === undefined && lastName === undefined) return cellAt(cells, bowler);
  const first = cellAt(cells, firstName ?? bowler).trim();
  const last = cellAt(cells, lastName ?? bowler).trim();
  // The bowler's column may hold the other half of the name, or all of it.
  if (firstName === undefined && first.endsWith(` ${last}`)) return first;
  if (lastName === undefined && last.startsWith(`${first} `)) return last;
  return `${first} ${last}`;
}

/** What a sheet calls the rows that hold its sums. */
const FIGURE = String.raw`(?:sub)?totals?|averages?|avg|handicap|hdcp?|hcp|scratch|pins|pinfall|points|pts|series`;
const QUALIFIER = String.raw`team|league|game|high|low|with|w|plus|won|lost|score`;
const SUMMARY = new RegExp(
  String.raw`^(?:.* totals?|high game|(?=.*\b(?:${FIGURE})\b)(?:(?:${FIGURE}|${QUALIFIER})\b[ /+().]*){1,5}):?$`,
  'i',
);
const REMARK = /^(.+?)(?: ?[([]| \p{Pd} )(blind|absent|absentee|abs|sub|substitute)\.?[)\]]?$/iu;

export const isSummary = (title: string): boolean =>
  title.length <= limits.nameLength && SUMMARY.test(title);

/** What a name says. */
export interface Person {
  readonly name: string | undefined;
  /** Whether the row holds sums, such as a team's total. */
  readonly isSummary: boolean;
  /** For `Vacant 2` or `Absent`. */
  readonly placeholder: Unbowled | undefined;
  /** For `Ben (blind)`. */
  readonly isBlind: boolean;
  readonly isSubstitute: boolean;
}

export function personIn(cell: string): Person {
  const label = labelOf(cell);
  const short = label !== undefined && label.length <= limits.nameLength ? label : '';
  const [, name = label, remark = ''] = REMARK.exec(short) ?? [];
  return {
    name,
    isSummary: isSummary(short),
    placeholder: placeholderOf(short.replace(/^[([](.*)[)\]]$/, '$1')),
    isBlind: /^[ab]/i.test(remark),
    isSubstitute: /^s/i.test(remark),
  };
}

/** The night of a row that holds nothing else, and so heads the rows under it. */
export function nightHeading(cells: Cells): string | undefined {
  const text = labelOf(cells.join(' '));
  const isAlone = cells.filter((cell) => cell.trim() !== '').length === 1;
  return isAlone && text!.length <= limits.nameLength && isNight(text!) ? text : undefined;
}

/** The number in `2`, `Game 2`, `#2` or `2nd`. */
export function numberIn(text: string): number | undefined {
  return (
    wholeIn(text) ??
    wholeIn(text.replace(/^(?:(?:game|gm|g|round|lanes?)[ #-]*|#)|(?:st|nd|rd|th)$/i, ''))
  );
}

/** A number in a range. One outside it is some other count, and is ignored. */
export function countIn(cell: string, least: number, most: number): number | undefined {
  const number = numberIn(textOf(cell)) ?? -1;
  return number >= least && number <= most ? number : undefined;
}

/** The lane in `7`, or the first of the pair in `7-8`. */
export const laneIn = (cell: string): number | undefined =>
  countIn(cell, 1, limits.lanes) ??
  countIn(textOf(cell).replace(/ ?[\p{Pd}/&+] ?\d{1,3}$/u, ''), 1, limits.lanes);

export function handicapIn(cell: string): number | undefined {
  const text = textOf(cell);
  if (isAbsent(text) || text.startsWith('#')) return undefined;
  const digits = text.replace(/^[+−-]/, '');
  const pins = wholeIn(digits) ?? wholeIn(digits.replace(/[.,]\d+$/, '')) ?? Infinity;
  if (pins > limits.handicap) throw badRow(`${quote(text)} is not a handicap.`);
  return /^[−-]/.test(text) ? 0 - pins : pins;
}

/** Whether a cell under `Absent?` says so. */
export function saysAbsent(cell: string): boolean {
  const text = textOf(cell);
  if (/^(?:y|yes|t|true|x|a|b|abs|absent|blind|✓|✔)$/i.test(text) || (wholeIn(text) ?? 0) > 0)
    return true;
  if (isAbsent(text) || /^(?:n|no|f|false|present)$/i.test(text) || wholeIn(text) === 0)
    return false;
  throw badRow(`${quote(text)} does not say whether the bowler was absent; write yes or no.`);
}

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
const VARIANTS = /* @__PURE__ */ Object.keys(presets) as Variant[];

export function variantIn(cell: string): Variant | undefined {
  const text = textOf(cell);
  if (text === '') return undefined;
  if (Object.hasOwn(presets, text)) return text as Variant;
  const isMeant = (key: Variant) =>
    [key, presets[key].name].map(lettersOf).includes(lettersOf(text));
  const variant = VARIANTS.find(isMeant);
  if (!variant) throw badRow(`${quote(text)} is not one of the variants ${VARIANTS.join(', ')}.`);
  return variant;
}

export function enteringIn(cells: Cells, columns: Columns): EnteringAverage | undefined {
  const text = textOf(cellAt(cells, columns.enteringAverage));
  if (isAbsent(text) || /^new$/i.test(text)) return undefined;
  const average = wholeIn(text) ?? wholeIn(text.replace(/[.,]\d+$/, '')) ?? Infinity;
  if (average > HIGHEST_SCORE) throw badRow(`${quote(text)} is not an entering average.`);
  // Sheets give a new bowler 0, which would earn the greatest handicap there is.
  if (average === 0) return undefined;
  const count = textOf(cellAt(cells, columns.enteringGames));
  if (isAbsent(count)) return { average };
  const games = wholeIn(count) ?? Infinity;
  if (games > limits.leagueGames)
    throw badRow(`${quote(count)} is not a number of entering games.`);
  return { average, games };
}
