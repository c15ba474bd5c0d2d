// Reads a league file piece by piece, so that its size does not matter.
import Papa from 'papaparse';
import { unexpected } from '../arguments.js';
import { blankGame } from '../scoring/blank-game.js';
import { checkKeys } from '../checks.js';
import { BowlingError, type ErrorCode } from '../errors.js';
import type { Frame } from '../scoring/frame.js';
import { limits } from '../limits.js';
import { readNotation } from '../notation/read.js';
import type { RulesOption } from '../scoring/rules.js';
import { labelOf, textOf } from './cells.js';
import type { Entry } from './entry.js';
import type { Columns } from './columns.js';
import { findHeader, HEADER_LINES, laterHeader } from './header.js';
import { cellAt, nightHeading } from './labels.js';
import { entryOf, readRow } from './row.js';

/** A file, or a piece of one. Give bytes where you have them: they must be UTF-8. */
export type Chunk = Uint8Array | string;

/** Small, so that a batch of games is soon garbage, and no row within one passes the limit. */
const PIECE = 8192;
/** Enough for a header in the last line allowed, with line breaks in its cells. */
const LINES_BEFORE_CHOOSING = HEADER_LINES + 10;

/** How a zip (.xlsx, .ods, .numbers) and an old .xls file begin, read as text. */
const WORKBOOKS = ['PK\x03\x04', '\ufffd\ufffd\x11\u0871\x1a'];
const SAVE_AS = 'In the spreadsheet, choose Save As, then "CSV UTF-8".';

function countLines(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

class Reader {
  readonly #blank: readonly Frame[];
  readonly #decoder = new TextDecoder();
  /** The text that is not read yet, and the line on which it starts. */
  #text = '';
  #line = 1;
  #afterReturn = false;
  /** A file is a table or a list, with a game on each line. Its first lines decide. */
  #layout: { parser: Papa.Parser; columns: Columns } | 'list' | undefined;
  #night: string | undefined;

  constructor(options: RulesOption) {
    this.#blank = blankGame(checkKeys('options', options, ['rules']).rules);
  }

  *read(chunk: Chunk): Generator<Entry[]> {
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
      throw unexpected('a file as text or as a Uint8Array', chunk);
    }
    for (let at = 0; at < chunk.length; at += PIECE) {
      const piece = chunk.slice(at, at + PIECE);
      this.#append(
        typeof piece === 'string' ? piece : this.#decoder.decode(piece, { stream: true }),
      );
      yield this.#take(false);
    }
  }

  end(): Entry[] {
    this.#append(`${this.#decoder.decode()}\n`);
    return this.#take(true);
  }

  #refuse(code: ErrorCode, offset: number, reason: string): never {
    const line = this.#line + countLines(this.#text, offset);
    throw new BowlingError(code, `Line ${line} ${reason}`, { line });
  }

  #append(piece: string): void {
    if (piece === '') return;
    const fresh = this.#afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#afterReturn = piece.endsWith('\r');
    this.#text += fresh.replace(/\r\n?/g, '\n');
  }

  #checkText(): void {
    const text = this.#text;
    if (!this.#layout && WORKBOOKS.some((start) => text.startsWith(start))) {
      throw new BowlingError('workbook', `This is a spreadsheet workbook, not CSV. ${SAVE_AS}`);
    }
    // A byte that is not UTF-8 decodes to U+FFFD.
    const garbled = text.indexOf('\ufffd');
    if (garbled >= 0)
      this.#refuse(
        'not-utf8',
        garbled,
        `is not UTF-8 text, so its letters would be garbled. ${SAVE_AS}`,
      );
    const zero = text.indexOf('\0');
    if (zero >= 0)
      this.#refuse('not-utf8', zero, `has a zero byte, as UTF-16 and binary files do. ${SAVE_AS}`);
  }

  #take(last: boolean): Entry[] {
    const short = this.#text.length <= limits.rowLength;
    if (!this.#layout && !last && short && countLines(this.#text) < LINES_BEFORE_CHOOSING)
      return [];
    this.#checkText();
    this.#layout ??= this.#chooseLayout();
    this.#checkLength(this.#text.indexOf('\n'));
    const entries =
      this.#layout === 'list' ? this.#takeLines() : this.#takeRows(this.#layout, last);
    this.#checkLength(this.#text.length);
    return entries;
  }

  #checkLength(length: number): void {
    if (length <= limits.rowLength) return;
    if (this.#text.slice(0, length).includes('\n')) this.#refuseQuote();
    this.#refuse(
      'limit-exceeded',
      0,
      `is longer than the limit of ${limits.rowLength} characters.`,
    );
  }

  #refuseQuote(offset = 0): never {
    const reason = 'has an unclosed quote. End the cell with ", and write a quote inside it as "".';
    this.#refuse('invalid-quote', offset, reason);
  }

  #chooseLayout() {
    this.#text = this.#text.replace(/^\ufeff/, '');
    const header = findHeader(this.#text.split('\n', LINES_BEFORE_CHOOSING));
    if (!header) return 'list';
    const parser = new Papa.Parser({ delimiter: header.delimiter, newline: '\n' });
    if (header.columns.night === undefined)
      this.#night = header.above.map(nightHeading).findLast(Boolean);
    this.#line += countLines(this.#text, header.end);
    this.#text = this.#text.slice(header.end);
    return { parser, columns: header.columns };
  }

  #takeLines(): Entry[] {
    const lines = this.#text.split('\n');
    this.#text = lines.pop()!;
    const entries: Entry[] = [];
    for (const line of lines) {
      const number = this.#line++;
      // A spreadsheet saves a list as a table of one column, with quotes and empty cells.
      const text = textOf(line.includes('"') ? line.replace(/^\s*"([^"]*)"[\s,;]*$/, '$1') : line);
      if (!/[^\s,;]/.test(text)) continue;
      entries.push(entryOf({ line: number }, () => readNotation(text, this.#blank))!);
    }
    return entries;
  }

  #takeRows(table: { parser: Papa.Parser; columns: Columns }, last: boolean): Entry[] {
    const lines = this.#text.slice(0, this.#text.lastIndexOf('\n') + 1);
    const { data, errors, meta } = table.parser.parse(lines, 0, !last) as Papa.ParseResult<
      string[]
    >;
    if (errors[0]) this.#refuseQuote(errors[0].index);
    this.#text = this.#text.slice(meta.cursor);

    const quoted = lines.includes('"');
    const entries: Entry[] = [];
    for (const cells of data) {
      const line = this.#line;
      this.#line += quoted ? 1 + countLines(cells.join('')) : 1;
      const { columns } = table;
      // A night's label may stand only beside its first row, as a merged cell does.
      const night = labelOf(cellAt(cells, columns.night)) ?? this.#night;
      const games = readRow({ cells, columns, blank: this.#blank }, line, night);
      const noGame = games.length === 0 || games[0]!.error;
      const heading = noGame && nightHeading(cells);
      const header = games[0]?.error && laterHeader(cells, line, columns);
      if (heading) this.#night = heading;
      else if (header) table.columns = header;
      else {
        this.#night = night;
        for (const game of games) entries.push(game);
      }
    }
    return entries;
  }
}

/**
 * The games of a file: CSV under a header that we know, or else one game on each line.
 * A bad game is an entry with an `error`. It throws only for what spoils the whole file:
 * a workbook, bytes that are not UTF-8, an unclosed quote, a bad header, a row over the limit.
 *
 * @example
 * readGames('Bowler,Game1,Game2\nAnn,163,178').length; // 2
 */
export function readGames(file: Chunk, options: RulesOption = {}): Entry[] {
  const reader = new Reader(options);
  return [...reader.read(file), reader.end()].flat();
}

/** {@link readGames} for a file that comes in pieces, such as a stream. It yields batches. */
export async function* streamGames(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  options: RulesOption = {},
): AsyncGenerator<Entry[]> {
  const reader = new Reader(options);
  if (![Symbol.asyncIterator, Symbol.iterator].some((key) => key in Object(chunks))) {
    throw unexpected('a stream or a list of pieces', chunks);
  }
  for await (const chunk of chunks) yield* reader.read(chunk);
  yield reader.end();
}
