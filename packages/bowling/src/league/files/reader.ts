// Reads a league file piece by piece, so that its size does not matter.
import { unexpected } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { blankGame } from '../../scoring/blank-game.js';
import type { Frame } from '../../scoring/frame.js';
import type { RulesOption } from '../../scoring/rules.js';
import { listed } from '../identity/source.js';
import { columnsOf, readingsOf, type ColumnReading, type Columns } from './columns.js';
import { findHeader, HEADER_LINES, knownTitles, wordyTitles } from './header.js';
import { nightHeading, type Cells } from './labels.js';
import { readLine } from './list.js';
import { Overrides, type ColumnRoles } from './overrides.js';
import { RowReader, type Heading, type Row } from './row.js';
import { FileText, piecesOf, type Chunk } from './text.js';

/** How to read a league file. `rules` are for the rows that name no variant. */
export interface ReadOptions extends RulesOption {
  /** Overrules what columns are taken for. */
  readonly columns?: ColumnRoles | undefined;
}

export const READ_KEYS = ['rules', 'columns'] as const;

/** If this many first games all fail alike, the fault is the file's and not the rows'. */
const [FEWEST_FAILURES, MOST_FAILURES] = [3, 8];

/** Throws if a file's first lines are those of a table, in which we found no games. */
function checkIsList(lines: readonly string[], blank: readonly Frame[]): void {
  const rows = lines
    .slice(0, HEADER_LINES)
    .flatMap((text, i) => readLine(text, i + 1, blank) ?? []);
  const isWords = ({ error }: Row) => error?.code === 'invalid-mark';
  if (rows.length < 2 || !isWords(rows[0]!) || rows.some(({ frames }) => frames?.at(-1)!.done))
    return;
  const header = findHeader(lines, new Overrides(), wordyTitles);
  const isTable = header !== undefined && wordyTitles(header.titles) > 1;
  if (!isTable && !rows.every(isWords)) return;
  const line = isTable ? header.line : rows[0]!.line;
  const message = isTable
    ? `No column holds a bowler's game. Line ${header.line} has ${listed(header.titles.filter(Boolean))}, and needs a title such as Score, Game 1 or Notation.`
    : `No line is a game, and none of the first ${HEADER_LINES} is a header such as Bowler,Date,Score.`;
  throw new BowlingError('invalid-header', message, { line });
}

function checkSomeGames(rows: readonly Row[]): void {
  const first = rows.slice(0, MOST_FAILURES);
  const { code, message, line } = first[0]?.error ?? {};
  const isAlike = first.every(({ error }) => error?.code === code);
  if (code !== 'invalid-score' && code !== 'invalid-row') return;
  if (!isAlike || new Set(first.map((row) => row.line)).size < FEWEST_FAILURES) return;
  const cause = `Line ${line!}: ${message!} The rows after it fail in the same way, so a column may not be what its title says.`;
  throw new BowlingError('invalid-header', cause, { line });
}

export class Reader {
  /** What the columns of the first header were taken for. */
  columns: readonly ColumnReading[] = [];
  readonly #blank: readonly Frame[];
  readonly #overrides: Overrides;
  readonly #text = new FileText();
  /** A file is a table or a list, with a game on each line. Its first lines decide. */
  #layout: { delimiter: string; rows: RowReader } | 'list' | undefined;
  #heading: Heading = {};

  constructor({ rules, columns }: ReadOptions) {
    this.#blank = blankGame(rules);
    this.#overrides = new Overrides(columns);
  }

  /** The games of a whole file, in batches. */
  *read(file: Chunk): Generator<Row[]> {
    for (const piece of piecesOf(file)) yield this.#take(piece);
    yield this.#take(undefined);
  }

  async *stream(chunks: AsyncIterable<Chunk> | Iterable<Chunk>): AsyncGenerator<Row[]> {
    const given: unknown = chunks;
    if (![Symbol.asyncIterator, Symbol.iterator].some((key) => key in Object(given))) {
      throw unexpected('chunks', 'a stream or a list of pieces', chunks);
    }
    for await (const chunk of chunks) for (const piece of piecesOf(chunk)) yield this.#take(piece);
    yield this.#take(undefined);
  }

  #take(piece: Chunk | undefined): Row[] {
    this.#text.append(piece);
    const isFirst = !this.#layout;
    const layout = (this.#layout ??= this.#chooseLayout());
    const games: Row[] = [];
    if (layout === 'list') {
      this.#text.takeLines((text, line) => {
        const row = readLine(text, line, this.#blank);
        if (row) games.push(row);
      });
    } else if (layout) {
      this.#text.takeRows(layout.delimiter, (cells, line) =>
        this.#readRow(layout, cells, line, games),
      );
      if (isFirst) checkSomeGames(games);
    }
    return games;
  }

  #columnsOf(titles: Cells, line: number): Columns {
    return columnsOf(this.#overrides.apply(titles), titles, line);
  }

  #chooseLayout() {
    const lines = this.#text.firstLines();
    if (!lines) return undefined;
    const header = findHeader(lines, this.#overrides, knownTitles);
    const likeliest = header ?? findHeader(lines, new Overrides(), wordyTitles);
    if (likeliest) this.#overrides.check(likeliest.titles, likeliest.line);
    if (!header) {
      checkIsList(lines, this.#blank);
      return 'list';
    }
    const columns = this.#columnsOf(header.titles, header.line);
    this.columns = readingsOf(columns);
    if ((columns.week ?? columns.date ?? columns.night) === undefined)
      this.#heading = { night: header.above.map(nightHeading).findLast(Boolean) };
    this.#text.skip(header.end);
    return { delimiter: header.delimiter, rows: new RowReader(columns, this.#blank) };
  }

  #readRow(table: { rows: RowReader }, cells: Cells, line: number, games: Row[]): void {
    const start = games.length;
    const row = table.rows.read(cells, line, this.#heading, games);
    const isBad = games[start]?.error !== undefined;
    const night = (games.length === start || isBad) && nightHeading(cells);
    // A header may come again further down, as where two files are joined.
    const fewest = Math.min(2, table.rows.columns.titles.length);
    const isHeader = isBad && knownTitles(this.#overrides.apply(cells)) >= fewest;
    if (night) this.#heading = { ...this.#heading, night, date: undefined };
    else if (isHeader) table.rows = new RowReader(this.#columnsOf(cells, line), this.#blank);
    else {
      if (games.length > start || row.bowler !== undefined || !table.rows.isSummary(cells))
        this.#heading = row;
      return;
    }
    games.length = start;
  }
}
