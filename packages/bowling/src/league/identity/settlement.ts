// Goes through a scorebook night by night, and settles each bowler's rows into series.
import { quote } from '@games/core';
import type { Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import { UNNAMED } from '../entry.js';
import { placeholderOf } from '../names.js';
import { bowlersIn, type Bowlers } from './bowlers.js';
import type { Night } from './calendar.js';
import type { Scorebook } from './scorebook.js';
import type { Fault, Rename } from './source.js';
import { Verdicts, type SeriesRows } from './verdicts.js';

/** What was found on the way to the games that count. */
export interface Findings {
  /** The games kept out for being unfinished, wrong or contradicted. */
  readonly leftOut: number;
  /** The rows that repeat a game, and those that correct one. */
  readonly known: number;
  readonly corrected: number;
  /** Why rows were left out, in the order read, once a row. There are at most 10,000. */
  readonly faults: readonly Fault[];
  /** What has to be answered before the figures can be trusted, such as how dates are written. */
  readonly questions: readonly Refusal[];
  /** Sentences on what was counted as written but may be a slip. The questions are among them. */
  readonly doubts: readonly string[];
}

/** Fewer contradictions than this are slips, whatever their share. */
const MANY = 10;

export class Settlement {
  readonly nights: readonly Night[];
  readonly bowlers: Bowlers;
  readonly verdicts: Verdicts;
  readonly #book: Scorebook;
  readonly #nightOfLabel: readonly number[];
  readonly #questions: readonly Refusal[];
  /** Whether each bowler's name is nobody's. */
  readonly isPlaceholder: readonly boolean[];
  /** Each night's last row, and each row's predecessor in its night, plus 1. */
  readonly #lastRow: Int32Array;
  readonly #previous: Int32Array;
  readonly #settled = new Set<number>();
  /** The rows that are faults, and stand for their game. */
  readonly #bad: number[] = [];

  constructor(book: Scorebook, renames: readonly Rename[]) {
    const { nights, nightOf, questions } = book.calendar.resolve();
    this.#book = book;
    this.nights = nights;
    this.#nightOfLabel = nightOf;
    this.#questions = questions;
    this.bowlers = bowlersIn(book, renames, (row) => this.#nightOf(row));
    this.isPlaceholder = this.bowlers.names.map((name) => placeholderOf(name) !== undefined);
    this.verdicts = new Verdicts(book);
    this.#lastRow = new Int32Array(nights.length);
    this.#previous = new Int32Array(book.size);
    for (let row = 0; row < book.size; row++) {
      const replaced = book.replaces.get(row);
      if (replaced > 0) this.verdicts.follow(row, replaced - 1);
      if (book.isReplaced.get(row)) continue;
      const night = this.#nightOf(row);
      this.#previous[row] = this.#lastRow[night]!;
      this.#lastRow[night] = row + 1;
    }
  }

  #nightOf(row: number): number {
    return this.#nightOfLabel[this.#book.label.get(row)]!;
  }

  /** Settles a night, and shows each of its bowlers' series to `visit`. Once for each night. */
  settle(night: number, visit: (bowler: number, series: SeriesRows[]) => void): void {
    const { names, bowlerOf } = this.bowlers;
    const byBowler = new Map<number, number[]>();
    for (let row = this.#lastRow[night]! - 1; row >= 0; row = this.#previous[row]! - 1) {
      const bowler = bowlerOf(row);
      if (!byBowler.get(bowler)?.push(row)) byBowler.set(bowler, [row]);
    }
    const { undated } = this.nights[night]!;
    for (const [bowler, rows] of byBowler) {
      const mayRepeat = undated || this.isPlaceholder[bowler]! || names[bowler] === UNNAMED;
      const all = this.verdicts.settle(rows.reverse(), mayRepeat);
      for (const row of rows)
        if (this.#book.error(row) && !this.#isMended(row, all)) this.#bad.push(row);
      visit(bowler, all);
    }
    this.#settled.add(night);
  }

  /** Whether a later source has put a bad row's game right. */
  #isMended(row: number, all: readonly SeriesRows[]): boolean {
    const book = this.#book;
    const isLater = (other: number | undefined) =>
      other !== undefined && book.source(other) > book.source(row);
    return (
      book.source(row) < book.calendar.sources.length - 1 &&
      all.some(({ games }) => games.some(isLater)) &&
      !all.some(({ games }) => games.includes(row))
    );
  }

  /** The first of a game's rows, from the one that stands back through those before, that passes a test. */
  find(row: number, test: (row: number) => boolean): number | undefined {
    let at: number | undefined = row;
    while (at !== undefined && !test(at)) at = this.verdicts.earlier(at);
    return at;
  }

  /** The row that has a game's balls: its own, or an earlier one with the same score. */
  ballsOf(row: number): number | undefined {
    const book = this.#book;
    if (book.hasBalls(row)) return row;
    const found = this.find(row, (at) => book.hasBalls(at) || book.score(at) !== book.score(row));
    return found !== undefined && book.score(found) === book.score(row) ? found : undefined;
  }

  #conflict(row: number): Refusal | undefined {
    const book = this.#book;
    const isOther = (at: number) =>
      book.score(at) !== book.score(row) || book.handicap(at) !== book.handicap(row);
    const other = this.find(row, isOther);
    if (other === undefined) return undefined;
    const sameScore = book.total.get(row) === book.total.get(other);
    const shown = (at: number) =>
      `${['', 'a blind ', 'a vacancy '][book.kind.get(at)]!}${book.total.get(at)}` +
      (sameScore && book.handicap(at) !== undefined ? ` + ${book.handicap(at)!}` : '');
    const { name, week } = this.nights[this.#nightOf(row)]!;
    const game = `Game ${book.number.get(row)} of ${week === undefined ? quote(name) : `week ${week}`}`;
    const there = book.line.get(other) > 0 ? `in line ${book.line.get(other)}` : 'before';
    const message = `${game} is ${shown(row)} here and ${shown(other)} ${there}, so neither counts.`;
    return { code: 'conflict', message };
  }

  #faults(rows: readonly number[]): Fault[] {
    const book = this.#book;
    const faults: Fault[] = [];
    for (const row of rows) {
      const error = book.error(row) ?? this.#conflict(row);
      if (!error) continue;
      const source = book.calendar.sources[book.source(row)]!.name;
      const line = book.line.get(row) || undefined;
      const name = book.names.names[book.name.get(row)];
      const last = faults.at(-1);
      const isSameRow = line !== undefined && last?.line === line && last.source === source;
      if (isSameRow && (error.code === 'conflict' || last.error.message === error.message))
        continue;
      const bowler = name === UNNAMED ? undefined : name;
      if (faults.push({ source, line, bowler, error: { ...error, line } }) === limits.faults) break;
    }
    return faults;
  }

  /** What the nights that have been settled hold besides games. */
  findings(): Findings {
    const book = this.#book;
    const counts = book.calendar.sources.map(() => ({
      new: 0,
      known: 0,
      correction: 0,
      conflict: 0,
      skipped: 0,
      rescored: 0,
    }));
    const out = [...this.#bad];
    const isSettled = this.nights.map((_, night) => this.#settled.has(night));
    for (let row = 0; row < book.size; row++) {
      if (!isSettled[this.#nightOf(row)]) continue;
      const verdict = this.verdicts.of(row);
      const count = counts[book.source(row)]!;
      if (verdict === 'new') count.new++;
      else count[verdict]++;
      if (verdict === 'conflict') out.push(row);
      if (verdict !== 'correction' || book.calendar.namesSeason(book.label.get(row))) continue;
      const earlier = this.verdicts.earlier(row)!;
      if (book.replaces.get(row) === 0 && book.score(row) !== book.score(earlier)) count.rescored++;
    }

    const questions = [...this.#questions];
    for (const [source, count] of counts.entries()) {
      const name = book.calendar.sources[source]!.name ?? 'The file';
      const reason =
        count.conflict >= 2 * MANY && count.conflict > count.new
          ? `${name} gives most of its games two different scores`
          : count.rescored >= MANY && count.rescored > count.known
            ? `${name} changes more of the games that it repeats than it keeps`
            : undefined;
      const message = `${reason ?? ''}, as another season or league would. Add a Season or League column, or keep them apart.`;
      if (reason) questions.push({ code: 'mixed-seasons', message });
    }
    const doubts = questions.map(({ message }) => message);
    const [unsure] = this.verdicts.unsure;
    if (unsure !== undefined) {
      const who = quote(this.bowlers.names[this.bowlers.bowlerOf(unsure)]);
      doubts.push(
        `The ${book.total.get(unsure)} of ${who} on ${quote(this.nights[this.#nightOf(unsure)]!.name)} has no game number, and counts as a further game. To correct a game, give its number or the whole series.`,
      );
    }
    return {
      leftOut: out.length,
      known: counts.reduce((all, { known }) => all + known, 0),
      corrected: counts.reduce((all, { correction }) => all + correction, 0),
      faults: this.#faults(out.sort((a, b) => a - b)),
      questions,
      doubts,
    };
  }
}
