import Papa from 'papaparse';
import { FRAGILE } from './cells.js';

export type Cell = string | number | null | undefined;

/** The byte-order mark tells Excel that the file is UTF-8. */
export function csv(titles: string[], rows: readonly Record<string, Cell>[]): string {
  const cells = [titles, ...rows.map((row) => titles.map((title) => row[title]))];
  return `\ufeff${Papa.unparse(cells, { escapeFormulae: FRAGILE })}\r\n`;
}
