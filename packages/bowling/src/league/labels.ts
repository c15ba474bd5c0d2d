// Reads what stands beside the games in a row.
import { BowlingError, quote } from '../errors.js';
import { limits } from '../limits.js';
import { presets, type Variant } from '../rules.js';
import { isAbsent, labelOf, textOf, wholeIn } from './cells.js';
import type { EnteringAverage } from './entry.js';
import type { Columns } from './header.js';

export type Cells = readonly string[];

export const badRow = (message: string) => new BowlingError('invalid-row', message);

export const cellAt = (cells: Cells, column: number | undefined): string =>
  column === undefined ? '' : (cells[column] ?? '');

export function bowlerIn(cells: Cells, { bowler, firstName, lastName }: Columns) {
  if (firstName === undefined && lastName === undefined) return labelOf(cellAt(cells, bowler));
  const parts = [cellAt(cells, firstName ?? bowler), cellAt(cells, lastName ?? bowler)];
  return labelOf(parts.join(' '));
}

export function checkLabel(label: string | undefined): void {
  if (label === undefined || label.length <= limits.nameLength) return;
  throw badRow(`${quote(label)} is longer than the limit of ${limits.nameLength} characters.`);
}

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
const VARIANTS = Object.keys(presets) as Variant[];

export function variantIn(cells: Cells, columns: Columns): Variant | undefined {
  const text = textOf(cellAt(cells, columns.variant));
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
  if (isAbsent(text)) return undefined;
  const average = wholeIn(text.replace(/[.,]\d+$/, ''));
  if (average === undefined) throw badRow(`${quote(text)} is not an entering average.`);
  const count = textOf(cellAt(cells, columns.enteringGames));
  if (isAbsent(count)) return { average };
  const games = wholeIn(count);
  if (games === undefined) throw badRow(`${quote(count)} is not a number of entering games.`);
  return { average, games };
}
