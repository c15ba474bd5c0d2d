import { isList, isRecord, quote } from '@games/core';
import { checkKeys, unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { checkText, listed } from '../identity/source.js';
import { nameKey } from '../names.js';
import { findHeader, knownRosterTitles, knownTitles } from './header.js';
import { Overrides, type ColumnRoles } from './overrides.js';
import { startOf, type Chunk } from './text.js';

/** One table of a file. */
export interface Sheet {
  /** Empty for a file that is not a workbook. */
  readonly name: string;
  /** CSV, for `readScores` or `readRoster`. */
  readonly content: Chunk;
}

/** Which sheet is wanted. */
export interface SheetChoice {
  /** Its name, or its number from 1. By default, the only one that looks right. */
  readonly sheet?: string | undefined;
  /** What it should hold; scores by default. */
  readonly holding?: 'scores' | 'roster' | undefined;
  /** Roles for titles that would not be known otherwise, as for `readScores`. */
  readonly columns?: ColumnRoles | undefined;
}

/** Whether a file's first bytes are those of a zip, as an .xlsx workbook is. */
export function isWorkbook(bytes: Uint8Array): boolean {
  const given: unknown = bytes;
  if (!(given instanceof Uint8Array)) throw unexpected('bytes', 'a Uint8Array', bytes);
  return [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
}

/**
 * The sheets of an .xlsx workbook. Any other file is one sheet, as it is.
 *
 * @example
 * const { content } = chooseSheet(await openSheets(bytes));
 * readScores(content);
 */
export async function openSheets(file: Chunk): Promise<Sheet[]> {
  if (typeof file === 'string' || !isWorkbook(file)) return [{ name: '', content: file }];
  // Most programs never meet a workbook, and need not load what reads one.
  const { sheetsOf } = await import('./workbook.js');
  return (await sheetsOf(file)).map(({ name, text }) => ({ name, content: text }));
}

/** The sheets whose header is that of scores, or of a roster. */
export function likelySheets(
  sheets: readonly Sheet[],
  choice: Omit<SheetChoice, 'sheet'> = {},
): Sheet[] {
  const { holding = 'scores', columns } = checkKeys('choice', choice, ['holding', 'columns']);
  const given: unknown = sheets;
  if (
    !isList(given) ||
    !Array.from(given).every((sheet) => isRecord(sheet) && typeof sheet.name === 'string')
  )
    throw unexpected('sheets', 'a list from openSheets', sheets);
  if (!['scores', 'roster'].includes(holding))
    throw unexpected('choice.holding', '"scores" or "roster"', holding);
  const overrides = new Overrides(columns);
  const holds = (known: typeof knownTitles) => (sheet: Sheet) =>
    findHeader(startOf(sheet.content).lines, overrides, (titles) =>
      // A word such as "Total" on a sheet of notes is no header.
      known(titles) >= Math.min(2, titles.length) ? known(titles) : 0,
    ) !== undefined;
  if (holding === 'scores') return sheets.filter(holds(knownTitles));
  const named = sheets.filter(holds(knownRosterTitles));
  const withoutScores = named.filter((sheet) => !holds(knownTitles)(sheet));
  return withoutScores.length > 0 ? withoutScores : named;
}

/** The sheet that is meant. It throws if several could be, and names them. */
export function chooseSheet(sheets: readonly Sheet[], choice: SheetChoice = {}): Sheet {
  const { sheet, ...wanted } = checkKeys('choice', choice, ['sheet', 'holding', 'columns']);
  checkText('choice.sheet', sheet);
  const likely = likelySheets(sheets, wanted);
  const names = (some: readonly Sheet[]) => listed(some.map(({ name }) => name));
  if (sheet !== undefined) {
    const found =
      sheets.find(({ name }) => nameKey(name) === nameKey(sheet)) ?? sheets[Number(sheet) - 1];
    if (found) return found;
    const message = `There is no sheet ${quote(sheet)}. The sheets are ${names(sheets)}.`;
    throw new BowlingError('unknown-sheet', message);
  }
  const used = sheets.filter(({ content }) => content.length > 0);
  const [only, another] = likely.length > 0 ? likely : used.length > 0 ? used : sheets.slice(0, 1);
  if (only && !another) return only;
  const what = wanted.holding === 'roster' ? 'a roster' : 'scores';
  const message =
    likely.length > 0
      ? `Several sheets hold ${what}: ${names(likely)}. Choose one.`
      : `No sheet has the header of ${what}. The sheets are ${names(sheets)}.`;
  throw new BowlingError('unknown-sheet', message);
}
