// Reads what stands beside the games in a row.
import { BowlingError, quote } from '../errors.js';
import { limits } from '../limits.js';
import { presets, type Variant } from '../scoring/rules.js';
import { isAbsent, labelOf, textOf, wholeIn } from './cells.js';
import type { Columns } from './columns.js';
import type { EnteringAverage } from './entry.js';
import { isNight } from './nights.js';
import { GAME_NUMBERS } from './team-games.js';

export type Cells = readonly string[];

export const badRow = (message: string) => new BowlingError('invalid-row', message);

export const cellAt = (cells: Cells, column: number | undefined): string =>
  column === undefined ? '' : (cells[column] ?? '');

export function bowlerIn(cells: Cells, { bowler, firstName, lastName }: Columns) {
  if (firstName === undefined && lastName === undefined) return labelOf(cellAt(cells, bowler));
  const first = cellAt(cells, firstName ?? bowler).trim();
  const last = cellAt(cells, lastName ?? bowler).trim();
  // The bowler's column may hold the other half of the name, or all of it.
  if (firstName === undefined && first.endsWith(` ${last}`)) return labelOf(first);
  if (lastName === undefined && last.startsWith(`${first} `)) return labelOf(last);
  return labelOf(`${first} ${last}`);
}

/** The night of a row that holds nothing else, and so heads the rows under it. */
export function nightHeading(cells: Cells): string | undefined {
  const text = labelOf(cells.join(' '));
  const isAlone = cells.filter((cell) => cell.trim() !== '').length === 1;
  return isAlone && text!.length <= limits.nameLength && isNight(text!) ? text : undefined;
}

/** The number in `2`, `Game 2`, `#2` or `2nd`. */
export function numberIn(text: string): number | undefined {
  return wholeIn(text) ?? wholeIn(text.replace(/^(?:(?:game|gm|g)[ #-]*|#)|(?:st|nd|rd|th)$/i, ''));
}

/** Which of the night's games a row holds. A number too large for that is some other count. */
export function gameNumberIn(cells: Cells, columns: Columns): number | undefined {
  if (columns.gameNumber === undefined) return undefined;
  const number = numberIn(textOf(cells[columns.gameNumber])) ?? 0;
  return number > 0 && number < GAME_NUMBERS ? number : undefined;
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
  if (isAbsent(text) || /^new$/i.test(text)) return undefined;
  const average = wholeIn(text.replace(/[.,]\d+$/, ''));
  if (average === undefined) throw badRow(`${quote(text)} is not an entering average.`);
  // Sheets give a new bowler 0, which would earn the greatest handicap there is.
  if (average === 0) return undefined;
  const count = textOf(cellAt(cells, columns.enteringGames));
  if (isAbsent(count)) return { average };
  const games = wholeIn(count);
  if (games === undefined) throw badRow(`${quote(count)} is not a number of entering games.`);
  return { average, games };
}
