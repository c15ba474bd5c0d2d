import { integer, read } from '@games/core/schema';
import { optional } from 'valibot';
import { checkKeys, unexpected } from '../../checks.js';
import { BowlingError, type Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import type { Variant } from '../../scoring/rules.js';
import { checkWhole, formulaOf, type HandicapOptions } from '../averages.js';
import { checkLabels, unfinished, type Labels, type ScoreEntry } from '../entry.js';
import type { ColumnReading } from '../files/columns.js';
import { READ_KEYS, Reader, type ReadOptions } from '../files/reader.js';
import type { Chunk } from '../files/text.js';
import type { Row } from '../files/row.js';
import { renamer } from '../identity/bowlers.js';
import { enter, type ReconcileOptions } from '../identity/reconcile.js';
import { Scorebook } from '../identity/scorebook.js';
import {
  checkText,
  readRenames,
  SOURCE_KEYS,
  sourceOf,
  type SeasonChoice,
  type Source,
} from '../identity/source.js';
import { byName, nameKey } from '../names.js';
import { figuresOfFrames } from '../statistics.js';
import type { NightSeries, Series, Table } from './table.js';
import { tabulate } from './tabulate.js';

/** How a table of averages is made, and from which games. */
export interface LeagueOptions extends HandicapOptions, SeasonChoice, ReconcileOptions {
  /** The games needed for a rank. */
  readonly minGames?: number | undefined;
  /** The places in a line-up, which blind and vacancy scores may fill. By default, the scores show it. */
  readonly teamSize?: number | undefined;
  /** The week, date or label of the last night to count. */
  readonly through?: string | undefined;
}

/** What {@link League.read} found in a file. */
export interface FileSummary {
  /** Its games, good or bad, with its blind and vacancy scores. */
  readonly games: number;
  /** Empty for a file that has a game on each line and no header. */
  readonly columns: readonly ColumnReading[];
}

/** A table of averages, gathered a game or a file at a time. Each game counts once. */
export interface League {
  /** Starts another source. Its games correct those before, where one source's would conflict. */
  begin(source?: Source): void;
  /** Takes a game, and says why it stays out of the averages if that is plain from the game alone. */
  add(entry: ScoreEntry): Refusal | undefined;
  /** Takes all the games of a file, as a source of its own. This is the fastest way in. */
  read(
    chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
    options?: ReadOptions & Source,
  ): Promise<FileSummary>;
  /** The averages of all the games so far. */
  table(): Table;
  /** A bowler's series, in order. A name that is not in the league has none. */
  series(bowler: string): Series[];
  /** The nights in order, each with its series. */
  nights(): NightSeries[];
}

const KEYS = [
  'basis',
  'percent',
  'minGames',
  'teamSize',
  'through',
  'league',
  'season',
  'renames',
] as const;

/**
 * A league with no games yet.
 *
 * @example
 * const league = createLeague({ basis: 220, percent: 90 });
 * for (const entry of readGames(file)) league.add(entry);
 * league.table();
 */
export function createLeague(options: LeagueOptions = {}): League {
  const { minGames = 0, teamSize, through, league, season } = checkKeys('options', options, KEYS);
  for (const key of ['through', 'league', 'season'] as const)
    checkText(`options.${key}`, options[key]);
  const settings = {
    formula: formulaOf(options),
    minGames: checkWhole('options.minGames', minGames, Infinity),
    teamSize: read(
      BowlingError,
      'options.teamSize',
      teamSize,
      optional(integer(1, limits.seriesGames)),
    ),
    renames: readRenames(options.renames),
    through,
    league,
    season,
  };
  const book = new Scorebook();
  book.begin({});
  let variant: Variant | undefined;
  let listing: { size: number; nights: NightSeries[]; byBowler: Map<string, Series[]> } | undefined;

  function otherVariant(entry: Labels): BowlingError | undefined {
    variant ??= entry.variant;
    if (entry.variant === undefined || entry.variant === variant) return undefined;
    return new BowlingError(
      'invalid-row',
      `This game is ${entry.variant}, in a league of ${variant!}.`,
    );
  }

  function addRow(row: Row, usual: Variant | undefined): void {
    row.variant ??= usual;
    const { frames } = row;
    const isOpen = frames && !frames[frames.length - 1]!.done;
    const error =
      row.error ??
      (isOpen ? unfinished(frames.map(({ balls }) => balls.length)) : otherVariant(row))?.toJSON();
    book.add(row, frames && !error ? figuresOfFrames(frames) : undefined, error);
  }

  function list() {
    if (listing?.size === book.size) return listing;
    const byNight: Series[][] = [];
    const byBowler = new Map<string, Series[]>();
    const table = tabulate(book, settings, (series, night) => {
      (byNight[night] ??= []).push(series);
      if (!byBowler.get(series.bowler)?.push(series)) byBowler.set(series.bowler, [series]);
    });
    const nights = table.nights.map((night, i) => ({
      night,
      series: (byNight[i] ?? []).sort((a, b) => b.total - a.total || byName(a.bowler, b.bowler)),
    }));
    const byKey = new Map(Array.from(byBowler, ([name, series]) => [nameKey(name), series]));
    return (listing = { size: book.size, nights, byBowler: byKey });
  }

  return {
    begin(source = {}) {
      book.begin(sourceOf('source', checkKeys('source', source, SOURCE_KEYS)));
    },

    add(entry) {
      checkLabels('entry', entry);
      return enter(book, entry, () => {
        const error = entry.error ? undefined : otherVariant(entry);
        if (error) throw error;
      });
    },

    async read(chunks, options = {}) {
      checkKeys('options', options, [...READ_KEYS, ...SOURCE_KEYS]);
      const reader = new Reader(options);
      book.begin(sourceOf('options', options));
      const before = book.size;
      const { rules = 'ten-pin' } = options;
      for await (const rows of reader.stream(chunks))
        for (const row of rows) addRow(row, typeof rules === 'string' ? rules : undefined);
      return { games: book.size - before, columns: reader.columns };
    },

    table: () => tabulate(book, settings),

    series(bowler) {
      const given: unknown = bowler;
      if (typeof given !== 'string') throw unexpected('bowler', 'text', bowler);
      return [...(list().byBowler.get(nameKey(renamer(settings.renames)(bowler))) ?? [])];
    },

    nights: () => [...list().nights],
  };
}
