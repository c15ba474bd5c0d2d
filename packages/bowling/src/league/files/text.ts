// A file's text as it arrives: UTF-8, with one kind of line end, and no row over the limit.
import Papa from 'papaparse';
import { unexpected } from '../../checks.js';
import { BowlingError, type ErrorCode } from '../../errors.js';
import { limits } from '../../limits.js';
import { HEADER_LINES } from './header.js';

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

/** A file's pieces, each small enough to be read at once. */
export function* piecesOf(chunk: Chunk): Generator<Chunk> {
  if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
    throw unexpected('file', 'text or a Uint8Array', chunk);
  }
  for (let at = 0; at < chunk.length; at += PIECE) {
    yield typeof chunk === 'string' ? chunk.slice(at, at + PIECE) : chunk.subarray(at, at + PIECE);
  }
}

export class FileText {
  readonly #decoder = new TextDecoder();
  /** The text that is not read yet, and the line on which it starts. */
  #text = '';
  #line = 1;
  #afterReturn = false;
  #ended = false;

  /** Adds a piece, or ends the file. */
  append(chunk: Chunk | undefined): void {
    this.#ended = chunk === undefined;
    const piece =
      typeof chunk === 'string'
        ? chunk
        : this.#decoder.decode(chunk, { stream: !this.#ended }) + (this.#ended ? '\n' : '');
    if (piece === '') return;
    const fresh = this.#afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#afterReturn = piece.endsWith('\r');
    this.#text += fresh.includes('\r') ? fresh.replace(/\r\n?/g, '\n') : fresh;
  }

  /** The lines among which a header may be, once they have all come. */
  firstLines(): string[] | undefined {
    const short = this.#text.length <= limits.rowLength;
    if (!this.#ended && short && countLines(this.#text) < LINES_BEFORE_CHOOSING) return undefined;
    if (WORKBOOKS.some((start) => this.#text.startsWith(start))) {
      throw new BowlingError('workbook', `This is a spreadsheet workbook, not CSV. ${SAVE_AS}`);
    }
    this.#check();
    this.#text = this.#text.replace(/^\ufeff/, '');
    return this.#text.split('\n', LINES_BEFORE_CHOOSING);
  }

  skip(length: number): void {
    this.#line += countLines(this.#text, length);
    this.#text = this.#text.slice(length);
  }

  /** Shows each line that is complete to `take`. */
  takeLines(take: (text: string, line: number) => void): void {
    this.#check();
    const lines = this.#text.split('\n');
    this.#text = lines.pop()!;
    for (const text of lines) take(text, this.#line++);
    this.#checkLength(this.#text.length);
  }

  /** Shows each row that is complete to `take`. */
  takeRows(delimiter: string, take: (cells: string[], line: number) => void): void {
    this.#check();
    const lines = this.#text.slice(0, this.#text.lastIndexOf('\n') + 1);
    // Its fast mode, which splits the text twice over, is the slower one.
    const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: false });
    const { data, errors, meta } = parser.parse(lines, 0, !this.#ended) as Papa.ParseResult<
      string[]
    >;
    if (errors[0]) this.#refuseQuote(errors[0].index);
    this.#text = this.#text.slice(meta.cursor);
    const quoted = lines.includes('"');
    for (const cells of data) {
      take(cells, this.#line);
      this.#line += quoted ? 1 + countLines(cells.join('')) : 1;
    }
    this.#checkLength(this.#text.length);
  }

  #refuse(code: ErrorCode, offset: number, reason: string): never {
    const line = this.#line + countLines(this.#text, offset);
    throw new BowlingError(code, `Line ${line} ${reason}`, { line });
  }

  #check(): void {
    // A byte that is not UTF-8 decodes to U+FFFD.
    const garbled = this.#text.indexOf('\ufffd');
    if (garbled >= 0)
      this.#refuse(
        'not-utf8',
        garbled,
        `is not UTF-8 text, so its letters would be garbled. ${SAVE_AS}`,
      );
    const zero = this.#text.indexOf('\0');
    if (zero >= 0)
      this.#refuse('not-utf8', zero, `has a zero byte, as UTF-16 and binary files do. ${SAVE_AS}`);
    this.#checkLength(this.#text.indexOf('\n'));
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
}

/** A whole file's text, of which only the start has been taken in, and the pieces that follow. */
export function startOf(file: Chunk): {
  text: FileText;
  lines: string[];
  rest: (Chunk | undefined)[];
} {
  const text = new FileText();
  const rest = [...piecesOf(file), undefined];
  for (;;) {
    text.append(rest.shift());
    const lines = text.firstLines();
    if (lines) return { text, lines, rest };
  }
}
