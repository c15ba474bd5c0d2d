/*
 * Which game is which: the only place that decides it.
 *
 * A game is known by its night, bowler, team and number in the series. Within one source, a second
 * row for a game is known if it agrees, and a conflict if it does not. From a later source, it is
 * known if it agrees, and a correction if it does not.
 *
 * Where rows have no numbers, their order in the source stands in. A later source may then hold
 * only a part of the series, so equal scores are paired first, and the rest are corrections only
 * if the later source can be a whole copy.
 */
import { groupBy } from '../groups.js';
import { Column } from './column.js';
import type { Scorebook } from './scorebook.js';

/**
 * What a row is, beside the rows before it. A `conflict` contradicts another row of its own source,
 * and neither counts. A row that is `skipped` is a fault, or a game that was not bowled.
 */
export type Verdict = 'new' | 'known' | 'correction' | 'conflict' | 'skipped';

const VERDICTS = ['new', 'known', 'correction', 'conflict'] as const;
const [KNOWN, CORRECTION, CONFLICT] = [1, 2, 3];

/** One bowler's games for one team on one night. */
export interface SeriesRows {
  team: number;
  /** From 0. Where a name or a night is missing, nothing says that a second series is the first again. */
  readonly repeat: number;
  /** The row of each game, by its number from 0. */
  games: readonly (number | undefined)[];
}

const rowsOf = ({ games }: SeriesRows) => games.filter((row) => row !== undefined);

export class Verdicts {
  /** Rows that were taken as further games, though they might be corrections. */
  readonly unsure: number[] = [];
  /** Whether any game has more than one row. */
  hasTwins = false;
  readonly #book: Scorebook;
  readonly #verdict = new Column();
  /** The row that each was judged against, plus 1. */
  readonly #earlier = new Column();
  /** The number that a row without one takes over from the row that it replaces. */
  readonly #inherited = new Column();

  constructor(book: Scorebook) {
    this.#book = book;
  }

  of(row: number): Verdict {
    return this.#book.hasScore(row) ? VERDICTS[this.#verdict.get(row)]! : 'skipped';
  }

  counts(row: number): boolean {
    return this.#book.hasScore(row) && !this.isContradicted(row);
  }

  isContradicted(row: number): boolean {
    return this.hasTwins && this.#verdict.get(row) === CONFLICT;
  }

  /** The row that this one repeats, corrects or contradicts. */
  earlier(row: number): number | undefined {
    const stored = this.#earlier.get(row);
    return stored === 0 ? undefined : stored - 1;
  }

  /** The series in a bowler's rows of one night, which are in the order read. */
  settle(rows: readonly number[], mayRepeat: boolean): SeriesRows[] {
    const book = this.#book;
    if (book.source(rows[0]!) === book.source(rows.at(-1)!)) return this.#seriesIn(rows, mayRepeat);
    const held = new Map<string, SeriesRows>();
    for (let start = 0, end = 0; start < rows.length; start = end) {
      while (end < rows.length && book.source(rows[end]!) === book.source(rows[start]!)) end++;
      for (const series of this.#seriesIn(rows.slice(start, end), mayRepeat)) {
        const twin = held.get(keyOf(series)) ?? this.#twinWithoutTeam(held, series);
        if (twin) {
          held.delete(keyOf(twin));
          this.#merge(twin, series);
        }
        held.set(keyOf(twin ?? series), twin ?? series);
      }
    }
    return [...held.values()];
  }

  /** Whether two rows have the same score, and the same handicap if both record one. */
  agree(row: number, other: number): boolean {
    const book = this.#book;
    const [own, others] = [book.handicap(row), book.handicap(other)];
    return book.score(row) === book.score(other) && (own ?? others) === (others ?? own);
  }

  /** Marks a row as a later word on the game of an earlier one. */
  follow(row: number, earlier: number): void {
    this.hasTwins = true;
    this.#verdict.set(row, this.agree(row, earlier) ? KNOWN : CORRECTION);
    this.#earlier.set(row, earlier + 1);
  }

  #number(row: number): number {
    return this.#book.number.get(row) || this.#inherited.get(row);
  }

  #seriesIn(rows: readonly number[], mayRepeat: boolean): SeriesRows[] {
    const book = this.#book;
    const team = book.team.get(rows[0]!);
    let [isOneTeam, isInOrder] = [true, true];
    for (let i = 0; i < rows.length; i++) {
      isOneTeam &&= book.team.get(rows[i]!) === team;
      isInOrder &&= (book.number.get(rows[i]!) || i + 1) === i + 1;
    }
    if (isOneTeam && isInOrder) return [{ team, repeat: 0, games: rows }];
    if (!isOneTeam) {
      const byTeam = groupBy(rows, (row) => book.team.get(row));
      return [...byTeam.values()].flatMap((own) => this.#seriesIn(own, mayRepeat));
    }
    const first: (number | undefined)[] = [];
    const all: SeriesRows[] = [{ team, repeat: 0, games: first }];
    let games = first;
    for (const row of rows) {
      const at = book.number.get(row) - 1;
      if (at < 0) continue;
      if (mayRepeat && games[at] !== undefined)
        all.push({ team, repeat: all.length, games: (games = []) });
      games[at] = games[at] === undefined ? row : this.#again(row, games[at]);
    }
    this.#fillGaps(first, rows);
    return all;
  }

  /** Gives the rows without a number the free places, in order. */
  #fillGaps(games: (number | undefined)[], rows: readonly number[]): void {
    let at = 0;
    for (const row of rows) {
      if (this.#number(row) > 0) continue;
      while (at < games.length && games[at] !== undefined) at++;
      games[at] = row;
    }
  }

  /** The row that stands for a game which one source has twice. */
  #again(row: number, first: number): number {
    const book = this.#book;
    if (!book.hasScore(row)) return first;
    if (!book.hasScore(first)) return row;
    this.follow(row, first);
    if (this.of(row) !== 'known' || !this.counts(first)) {
      this.#verdict.set(row, CONFLICT);
      this.#verdict.set(first, CONFLICT);
    }
    return first;
  }

  /** A score sheet or a file may leave out the team, and then an equal score is the only link. */
  #twinWithoutTeam(held: Map<string, SeriesRows>, series: SeriesRows): SeriesRows | undefined {
    const book = this.#book;
    const source = book.source(rowsOf(series)[0]!);
    const scores = new Set(rowsOf(series).map((row) => book.score(row)));
    const candidates =
      series.team === 0 ? [...held.values()] : [held.get(keyOf({ ...series, team: 0 }))];
    return candidates.find(
      (other) =>
        other?.repeat === series.repeat &&
        rowsOf(other).some((row) => book.source(row) < source && scores.has(book.score(row))),
    );
  }

  /** For each of a later source's rows, the earlier row of the same game, if there is one. */
  #pair(held: SeriesRows, later: SeriesRows): Map<number, number> {
    const book = this.#book;
    const [rows, free] = [rowsOf(later), new Set(rowsOf(held))];
    const isWholeCopy = rows.length >= free.size;
    const sameLength = rows.length === free.size;
    const pairs = new Map<number, number>();
    const pairEach = (find: (row: number) => number | undefined) => {
      for (const row of rows) {
        const twin = pairs.has(row) ? undefined : find(row);
        if (twin !== undefined && free.delete(twin)) pairs.set(row, twin);
      }
    };
    const inSamePlace = (row: number) => held.games[this.#number(row) - 1];

    pairEach((row) =>
      [inSamePlace(row)].find((twin) => twin !== undefined && this.#number(twin) > 0),
    );
    // Stacks with the earliest game on top: of all the free rows, and of those without a number.
    const stacks = new Map<number, number[]>();
    for (const row of [...free].reverse()) {
      for (const key of this.#number(row) > 0
        ? [book.score(row)]
        : [book.score(row), ~book.score(row)])
        if (!stacks.get(key)?.push(row)) stacks.set(key, [row]);
    }
    pairEach((row) => {
      const stack = stacks.get(this.#number(row) > 0 ? ~book.score(row) : book.score(row)) ?? [];
      while (stack.length > 0 && !free.has(stack.at(-1)!)) stack.pop();
      return stack.pop();
    });
    if (isWholeCopy && (sameLength || pairs.size > 0)) {
      pairEach(inSamePlace);
      const rest = [...free].reverse();
      pairEach((row) => (this.#number(row) > 0 ? undefined : rest.pop()));
    }
    const guessed = rows.find(
      (row) => !pairs.has(row) && this.#number(row) === 0 && this.counts(row),
    );
    if (free.size > 0 && guessed !== undefined) this.unsure.push(guessed);
    return pairs;
  }

  #merge(held: SeriesRows, later: SeriesRows): void {
    const pairs = this.#pair(held, later);
    const standing = new Map<number, number>();
    for (const [row, twin] of pairs) {
      if (this.counts(row) && this.counts(twin)) this.follow(row, twin);
      // A contradiction is reported, and leaves the game as the earlier source has it.
      const winner = this.counts(row) || !this.counts(twin) ? row : twin;
      this.#inherited.set(winner, this.#number(twin) || this.#number(row));
      standing.set(row, winner).set(twin, winner);
    }
    const [before, after] = [rowsOf(held), rowsOf(later)];
    const order = pairs.size === before.length ? after : [...before, ...after];
    const rows = [...new Set(order.map((row) => standing.get(row) ?? row))];
    held.team ||= later.team;
    const games: (number | undefined)[] = [];
    for (const row of rows) if (this.#number(row) > 0) games[this.#number(row) - 1] = row;
    this.#fillGaps(games, rows);
    held.games = games;
  }
}

const keyOf = ({ team, repeat }: SeriesRows) => `${team} ${repeat}`;
