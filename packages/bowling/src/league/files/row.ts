// Turns the rows under one header into games.
import { BowlingError, type Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import { blankGame } from '../../scoring/blank-game.js';
import type { Frame } from '../../scoring/frame.js';
import { totalOf } from '../../scoring/scorecard.js';
import type { Labels, Unbowled } from '../entry.js';
import { isBye } from '../names.js';
import { labelOf, textOf, wholeIn } from './cells.js';
import type { Columns } from './columns.js';
import {
  badRow,
  checkLabel,
  countIn,
  enteringIn,
  handicapIn,
  isSummary,
  laneIn,
  nameIn,
  nightIn,
  personIn,
  saysAbsent,
  variantIn,
  type Cells,
  type Person,
} from './labels.js';
import { gameIn, onlyGameIn, type RowCells, type Written } from './scores.js';
import { keyOf } from './titles.js';

/** One game as it is read. It has frames where an entry has a card, which takes longer to make. */
export type Row = { -readonly [Key in keyof Labels]: Labels[Key] } & {
  total: number | undefined;
  frames: readonly Frame[] | undefined;
  unbowled: Unbowled | undefined;
  error: Refusal | undefined;
};

/** The labels that may stand only beside their first row, as merged cells do. */
export type Heading = Pick<Row, 'league' | 'season' | 'night' | 'date'>;

/** All rows have every field, in this order, which keeps the code that reads them fast. */
export const emptyRow = (line: number, { league, season, night, date }: Heading): Row => ({
  line,
  bowler: undefined,
  bowlerId: undefined,
  team: undefined,
  opponent: undefined,
  lane: undefined,
  position: undefined,
  league,
  season,
  night,
  date,
  gameNumber: undefined,
  handicap: undefined,
  variant: undefined,
  entering: undefined,
  total: undefined,
  frames: undefined,
  unbowled: undefined,
  error: undefined,
});

export function spoil(row: Row, error: unknown): void {
  if (!(error instanceof BowlingError)) throw error;
  row.error = { ...error.toJSON(), line: row.line };
  row.total = row.frames = row.unbowled = undefined;
}

export function fill(row: Row, written: Written): void {
  if (Array.isArray(written)) {
    row.frames = written;
    row.total = totalOf(written);
  } else if (typeof written === 'object') {
    row.unbowled = written.unbowled;
    row.total = written.total;
  } else row.total = written;
}

const holdsGame = (row: Row) => (row.total ?? row.unbowled ?? row.error) !== undefined;

interface Remembered<Value> {
  readonly cell: string;
  readonly value: Value;
  /** Whether it has ever come twice in a row, and the other cell that last followed it. */
  repeats: boolean;
  next: Remembered<Value> | undefined;
}

/**
 * A file has few names in many rows, so what each cell means is worked out once. They mostly come
 * in the same order each week, and comparing with the expected one is quicker than looking it up.
 */
function remembering<Value>(read: (cell: string) => Value): (cell?: string) => Value {
  const known = new Map<string, Remembered<Value>>();
  let last: Remembered<Value> = { cell: '', value: read(''), repeats: false, next: undefined };
  function find(cell: string): Remembered<Value> {
    let found = known.get(cell);
    if (found) return found;
    if (known.size === limits.leagueBowlers) known.clear();
    // A copy, since a slice of a file's text would keep the whole of that text in memory.
    const own = cell.length > 12 ? structuredClone(cell) : cell;
    known.set(own, (found = { cell: own, value: read(own), repeats: false, next: undefined }));
    return found;
  }
  return (cell = '') => {
    if (last.repeats && cell === last.cell) return last.value;
    const found = last.next?.cell === cell ? last.next : find(cell);
    if (found === last) last.repeats = true;
    else last.next = found;
    last = found;
    return last.value;
  };
}

function checkWidth(cells: Cells, { titles }: Columns): void {
  if (cells.length <= titles.length || cells.slice(titles.length).join('').trim() === '') return;
  const advice = 'put quotes round a cell that holds the separator';
  throw badRow(`The row has ${cells.length} cells and the header ${titles.length}; ${advice}.`);
}

/** `none` ends a league or a season, where a blank would repeat the one above. */
const continued = (label: string | undefined, above: string | undefined) =>
  label === 'none' ? undefined : (label ?? above);

export class RowReader {
  readonly columns: Columns;
  readonly #blank: readonly Frame[];
  readonly #person = remembering(personIn);
  readonly #team = remembering(labelOf);
  readonly #isBye = remembering(isBye);
  readonly #week = remembering(nightIn);
  readonly #date = remembering(nightIn);
  readonly #needsName: boolean;

  constructor(columns: Columns, blank: readonly Frame[]) {
    this.columns = columns;
    this.#blank = blank;
    this.#needsName = (columns.bowler ?? columns.firstName ?? columns.lastName) !== undefined;
  }

  /** Adds a row's games to `games`: one, one for each of `Game1`, `Game2` and so on, or none. */
  read(cells: Cells, line: number, above: Heading, games: Row[]): Row {
    const { columns } = this;
    const person = this.#person(nameIn(cells, columns));
    const row = emptyRow(line, above);
    const start = games.length;
    row.bowler = person.name;
    try {
      this.#readLabels(cells, row);
      if (row.team !== undefined && this.#isBye(row.team)) return row;
      this.#readGames(cells, row, person, games);
      if (this.#needsName && row.bowler === undefined && games.length > start)
        throw badRow('The row has no bowler.');
    } catch (error) {
      games.length = start;
      spoil(row, error);
      games.push(row);
    }
    if (this.#isSummary(cells, person)) {
      // A game with balls was bowled, whatever its bowler is called.
      games.push(...games.splice(start).filter(({ frames }) => frames));
    }
    return row;
  }

  /** Whether a row holds sums. Its title may stand under Week, and is then no week. */
  isSummary(cells: Cells): boolean {
    return this.#isSummary(cells, this.#person(nameIn(cells, this.columns)));
  }

  #isSummary(cells: Cells, person: Person): boolean {
    if (person.name !== undefined) return person.isSummary;
    const titles = this.#needsName ? cells : [cells.find((cell) => cell !== '')];
    return titles.some((cell) => isSummary(textOf(cell)));
  }

  #readNight(cells: Cells, row: Row): void {
    const { week, date, night } = this.columns;
    if (week === undefined) {
      const column = date ?? night;
      if (column !== undefined) row.night = this.#date(cells[column]) ?? row.night;
      return;
    }
    const ownWeek = this.#week(cells[week]);
    const ownDate = date === undefined ? undefined : this.#date(cells[date]);
    if (ownWeek !== undefined) {
      row.date = ownDate ?? (ownWeek === row.night ? row.date : undefined);
      row.night = ownWeek;
    } else if (ownDate !== undefined && ownDate !== row.date) {
      row.night = ownDate;
      row.date = undefined;
    }
  }

  #readLabels(cells: Cells, row: Row): void {
    const { columns } = this;
    const { team, league, season, bowlerId, opponent, lane, position, gameNumber } = columns;
    if (team !== undefined) row.team = this.#team(cells[team]);
    this.#readNight(cells, row);
    if (league !== undefined) row.league = continued(labelOf(cells[league]), row.league);
    if (season !== undefined) row.season = continued(labelOf(cells[season]), row.season);
    if (bowlerId !== undefined) row.bowlerId = labelOf(cells[bowlerId]);
    if (opponent !== undefined) row.opponent = this.#team(cells[opponent]);
    if (lane !== undefined) row.lane = laneIn(cells[lane] ?? '');
    if (position !== undefined)
      row.position = countIn(cells[position] ?? '', 0, limits.seriesGames);
    if (gameNumber !== undefined)
      row.gameNumber = countIn(cells[gameNumber] ?? '', 1, limits.seriesGames);
    checkWidth(cells, columns);
    checkLabel(row.bowler);
    checkLabel(row.bowlerId);
    checkLabel(row.team);
    checkLabel(row.opponent);
    checkLabel(row.league);
    checkLabel(row.season);
    checkLabel(row.night);
    checkLabel(row.date);
    if (columns.variant !== undefined) row.variant = variantIn(cells[columns.variant] ?? '');
    if (columns.handicap !== undefined) row.handicap = handicapIn(cells[columns.handicap] ?? '');
    if (columns.enteringAverage !== undefined) row.entering = enteringIn(cells, columns);
  }

  #readGames(cells: Cells, row: Row, person: Person, games: Row[]): void {
    const { columns } = this;
    const source = { cells, columns, blank: row.variant ? blankGame(row.variant) : this.#blank };
    const isBlind =
      person.isBlind || (columns.absent !== undefined && saysAbsent(cells[columns.absent] ?? ''));
    const own = columns.games.length > 0 ? this.#seriesIn(source, row) : undefined;
    if (!own) fill(row, onlyGameIn(source));
    if (isBlind || person.placeholder) markUnbowled(own ?? [row], person.placeholder, isBlind);
    if (own) {
      for (const game of own) if (holdsGame(game)) games.push(game);
    } else if (holdsGame(row)) games.push(row);
  }

  #seriesIn(source: RowCells, row: Row): Row[] {
    const { games, seriesNumber, series } = this.columns;
    const { number: last } = games[games.length - 1]!;
    const most = Math.floor(limits.seriesGames / last);
    const nth =
      seriesNumber === undefined ? 1 : (countIn(source.cells[seriesNumber] ?? '', 1, most) ?? 1);
    const own = games.map(({ number, column }) => {
      const game = { ...row };
      game.gameNumber = (nth - 1) * last + number;
      try {
        fill(game, gameIn(source, column));
      } catch (error) {
        spoil(game, error);
      }
      return game;
    });
    if (series !== undefined && !own.some(({ error }) => error)) {
      const isBareTotal = keyOf(this.columns.titles[series]!) === 'total';
      checkSeries(own.filter(holdsGame), wholeIn(textOf(source.cells[series])), isBareTotal);
    }
    return own;
  }
}

/** The games of a row that is marked absent or vacant. If it has none, the rules give them all. */
function markUnbowled(games: readonly Row[], placeholder: Unbowled | undefined, isBlind: boolean) {
  const isEmpty = !games.some(({ total = 0, unbowled }) => total > 0 || unbowled);
  for (const game of games) {
    // Somebody may be called Bye, and then has balls to show for it.
    if (game.error ?? (game.frames && !isBlind)) continue;
    if (game.total === 0) game.total = undefined;
    if (isEmpty || game.total !== undefined) game.unbowled ??= placeholder ?? 'blind';
    game.frames = undefined;
  }
}

/**
 * A recorded series may have the handicap in it, and may leave out blind scores. One that is only
 * called Total may also have a handicap that the file does not show.
 */
function checkSeries(games: readonly Row[], recorded = 0, isBareTotal: boolean): void {
  // A small number under Series counts the night's series.
  if (recorded < 10 || games.some(({ total }) => total === undefined)) return;
  const pinsOf = (rows: readonly Row[]) => rows.reduce((pins, { total }) => pins + total!, 0);
  const scored = games.filter(({ total }) => total! > 0);
  const handicap = games[0]?.handicap;
  for (const counted of [scored, scored.filter(({ unbowled }) => !unbowled)]) {
    const extra = recorded - pinsOf(counted);
    if (extra === 0 || extra === handicap! * counted.length) return;
    if (extra % counted.length !== 0) continue;
    if (handicap === undefined && isBareTotal && extra > 0) return;
    if (extra !== handicap) continue;
    // The recorded handicap is that of the whole series.
    for (const game of games) game.handicap = extra / counted.length;
    return;
  }
  const message = `The recorded series is ${recorded}, but the games make ${pinsOf(games)}.`;
  for (const game of games) spoil(game, new BowlingError('score-mismatch', message));
}
