import Papa from 'papaparse';
import { guarded } from './cells.js';

export type Cell = string | number | null | undefined;

/** Control characters, the marks that reorder the text after them, and what UTF-8 cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffd]+/gu;

/** Most cells start with a letter, and have no separator and nothing to trim. */
const HARMLESS = /^[a-z(][\w ()/-]*(?<! )$/i;

const safe = (cell: Cell) =>
  typeof cell === 'string' && !HARMLESS.test(cell)
    ? guarded(cell.replace(UNPRINTABLE, ' ').trim())
    : cell;

/** The byte-order mark tells Excel that the file is UTF-8. */
export function csv(titles: string[], rows: readonly Record<string, Cell>[]): string {
  const cells = [titles, ...rows.map((row) => titles.map((title) => row[title]))];
  const quotes = (cell: unknown) => typeof cell === 'string' && /^'|[;|]/.test(cell);
  return `\ufeff${Papa.unparse(
    cells.map((row) => row.map(safe)),
    { quotes },
  )}\r\n`;
}
