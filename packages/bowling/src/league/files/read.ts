// The public ways to read a league file. They differ only in what they make of the reader's rows.
import { refusalOf } from '@games/core';
import { checkKeys } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { gameOf } from '../../scoring/frames.js';
import { cardOf } from '../../scoring/scorecard.js';
import type { Entry, ScoreEntry } from '../entry.js';
import { namedIn } from '../identity/source.js';
import { columnsOf, readingsOf, type ColumnReading } from './columns.js';
import { findHeader, knownTitles, wordyTitles } from './header.js';
import { Overrides } from './overrides.js';
import { READ_KEYS, Reader, type ReadOptions } from './reader.js';
import type { Row } from './row.js';
import { startOf, type Chunk } from './text.js';

/** All that a file of scores holds. */
export interface ScoreFile {
  /** Its games, good and bad, and its blind and vacancy scores. */
  readonly entries: readonly ScoreEntry[];
  /** Empty for a file that has a game on each line and no header. */
  readonly columns: readonly ColumnReading[];
  /** The leagues that its rows name. */
  readonly leagues: readonly string[];
  /** The seasons that its rows name. */
  readonly seasons: readonly string[];
}

function entryOf(row: Row): ScoreEntry {
  const { frames } = row;
  return {
    line: row.line,
    bowler: row.bowler,
    bowlerId: row.bowlerId,
    team: row.team,
    opponent: row.opponent,
    lane: row.lane,
    position: row.position,
    league: row.league,
    season: row.season,
    night: row.night,
    date: row.date,
    gameNumber: row.gameNumber,
    handicap: row.handicap,
    variant: row.variant,
    entering: row.entering,
    total: row.total,
    game: frames && gameOf(frames),
    card: frames && cardOf(frames),
    unbowled: row.unbowled,
    error: row.error,
  } as ScoreEntry;
}

const gamesIn = (rows: readonly Row[]) =>
  rows.filter(({ unbowled }) => !unbowled).map(entryOf) as Entry[];

const readerFor = (options: ReadOptions) => new Reader(checkKeys('options', options, READ_KEYS));

/**
 * Reads a file of scores: CSV under a header, or else one game on each line. For a workbook, give it
 * the text of a sheet from {@link openSheets}. A bad game is an entry with an `error`. It throws
 * only for what spoils the whole file: bytes that are not UTF-8, an unclosed quote, a header with
 * no games under it, a row over the limit.
 *
 * @example
 * readScores('Spieler;Punkte\nAnn;163', { columns: { Spieler: 'bowler', Punkte: 'score' } });
 */
export function readScores(file: Chunk, options: ReadOptions = {}): ScoreFile {
  const reader = readerFor(options);
  const entries = Array.from(reader.read(file), (rows) => rows.map(entryOf)).flat();
  const [leagues, seasons] = [namedIn(entries, 'league'), namedIn(entries, 'season')];
  return { entries, columns: reader.columns, leagues, seasons };
}

/**
 * The entries of {@link readScores} that somebody bowled, without blind and vacancy scores.
 *
 * @example
 * readGames('Bowler,Game1,Game2\nAnn,163,178').length; // 2
 */
export function readGames(file: Chunk, options: ReadOptions = {}): Entry[] {
  return Array.from(readerFor(options).read(file), gamesIn).flat();
}

/** {@link readGames} for a file that comes in pieces, such as a stream. It yields batches. */
export async function* streamGames(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  options: ReadOptions = {},
): AsyncGenerator<Entry[]> {
  for await (const rows of readerFor(options).stream(chunks)) yield gamesIn(rows);
}

/**
 * A file's columns, and what each would be taken for. It also answers for a file whose header
 * {@link readScores} refuses, so that the user can be asked: then no column has a role.
 */
export function readColumns(file: Chunk, options: ReadOptions = {}): ColumnReading[] {
  const overrides = new Overrides(checkKeys('options', options, READ_KEYS).columns);
  const { lines } = startOf(file);
  const header =
    findHeader(lines, overrides, knownTitles) ?? findHeader(lines, new Overrides(), wordyTitles);
  const { titles = [], line = 1 } = header ?? {};
  let readings: ColumnReading[] = titles.map((title) => ({ title: title.trim(), role: null }));
  refusalOf(
    BowlingError,
    () => (readings = readingsOf(columnsOf(overrides.apply(titles), titles, line))),
  );
  return readings;
}
