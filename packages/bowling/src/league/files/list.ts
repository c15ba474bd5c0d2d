// A file without a header has a game on each line, perhaps after its bowler's name.
import { BowlingError } from '../../errors.js';
import { readText } from '../../notation/words.js';
import type { Frame } from '../../scoring/frame.js';
import { labelOf, textOf } from './cells.js';
import { checkLabel } from './labels.js';
import { emptyRow, fill, spoil, type Row } from './row.js';

/** A name starts with two letters or more that are no marks, and ends at a colon or a separator. */
const NAME =
  /^(?![xfg]{2}|h[ps]\b)(?:"(\p{L}[^"]+)"|(\p{L}[\p{L}\p{M}'’.][^,;:\t/]*))\s*[,;:\t]\s*/iu;
const TOTALS = /^(?:\d{2,3}[\s,;]+){0,8}\d{3}(?:[\s,;]+\d{2,3}){0,8}[\s,;]*$/;

function readGame(text: string, row: Row, blank: readonly Frame[]): void {
  const [start = '', quoted, name = quoted] = NAME.exec(text) ?? [];
  const balls = text.slice(start.length).replace(/^"([^"]*)"$/, '$1');
  if (name !== undefined) {
    row.bowler = labelOf(name);
    checkLabel(row.bowler);
    if (TOTALS.test(balls)) {
      throw new BowlingError('invalid-mark', 'Totals need a header, such as Bowler,Game1,Game2.');
    }
  }
  fill(row, readText(balls, blank));
}

/** The game on a line, unless the line is empty. */
export function readLine(line: string, number: number, blank: readonly Frame[]): Row | undefined {
  // A spreadsheet saves a list as a table of one column, with quotes and empty cells.
  const text = textOf(line.includes('"') ? line.replace(/^\s*"([^"]*)"[\s,;]*$/, '$1') : line);
  if (!/[^\s,;]/.test(text)) return undefined;
  const row = emptyRow(number, {});
  try {
    readGame(text, row, blank);
  } catch (error) {
    spoil(row, error);
  }
  return row;
}
