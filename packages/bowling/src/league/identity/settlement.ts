// Goes through a scorebook night by night, and settles each bowler's rows into series.
import { quote } from '@games/core';
import type { Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import { UNNAMED } from '../entry.js';
import { placeholderOf } from '../names.js';
import { bowlersIn, type Bowlers } from './bowlers.js';
import type { Night } from './calendar.js';
import { copiesAmong } from './copies.js';
import { notesOn } from './replacement-notes.js';
import { Replacements } from './replacements.js';
import type { Scorebook } from './scorebook.js';
import type { Fault, Rename } from './source.js';
import { Verdicts, type SeriesRows } from './verdicts.js';

/** What was found on the way to the games that count. */
export interface Findings {
  /** The games kept out for being unfinished, wrong or contradicted. */
  readonly leftOut: number;
  /** How many rows repeat a game. */
  readonly known: number;
  /** How many rows correct a game. */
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
  readonly replacements: Replacements;
  readonly #book: Scorebook;
  readonly #nightOfLabel: readonly number[];
  readonly #questions: readonly Refusal[];
  readonly #doubts: readonly string[];
  /** Whether each bowler's name is nobody's. */
  readonly isPlaceholder: readonly boolean[];
  /** Whether several may go by each name. `Vacant 2` is one place, and `Vacant` any. */
  readonly #isAnybody: readonly boolean[];
  /** Each night's last row, and each row's predecessor in its night, plus 1. */
  readonly #lastRows: Int32Array;
  readonly #links: Int32Array;
  /** Each bowler's first row in the night that is being settled, and how many there are. */
  readonly #firstRows: Int32Array;
  readonly #counts: Int32Array;
  readonly #settled = new Set<number>();
  /** The rows that are faults, and stand for their game. */
  readonly #bad: number[] = [];

  constructor(book: Scorebook, renames: readonly Rename[]) {
    const { nights, nightOf, questions, doubts } = book.calendar.resolve();
    this.#book = book;
    this.nights = nights;
    this.#nightOfLabel = nightOf;
    this.#questions = questions;
    this.#doubts = doubts;
    this.bowlers = bowlersIn(book, renames, (row) => this.#nightOf(row));
    this.isPlaceholder = this.bowlers.names.map((name) => placeholderOf(name) !== undefined);
    this.#isAnybody = this.bowlers.names.map(
      (name, i) => name === UNNAMED || (this.isPlaceholder[i]! && !/\d/.test(name)),
    );
    this.verdicts = new Verdicts(book);
    this.replacements = new Replacements(book, this.bowlers);
    this.#lastRows = new Int32Array(nights.length);
    this.#links = new Int32Array(book.size);
    this.#firstRows = new Int32Array(this.bowlers.names.length);
    this.#counts = new Int32Array(this.bowlers.names.length);
    for (let row = 0; row < book.size; row++) {
      const replaced = book.replaces.get(row);
      if (replaced > 0) this.verdicts.follow(row, replaced - 1);
      if (book.isReplaced.get(row)) continue;
      const night = this.#nightOf(row);
      this.#links[row] = this.#lastRows[night]!;
      this.#lastRows[night] = row + 1;
    }
  }

  #nightOf(row: number): number {
    return this.#nightOfLabel[this.#book.label.get(row)]!;
  }

  /** Settles a night, and shows each of its bowlers' series to `visit`. Once for each night. */
  settle(night: number, visit: (bowler: number, series: SeriesRows[]) => void): void {
    const { bowlerOf } = this.bowlers;
    const moved = this.#movedIn(night);
    const [links, firstRows, counts] = [this.#links, this.#firstRows, this.#counts];
    // The night's chain, which runs backwards, is relinked into a forward chain for each bowler.
    const present: number[] = [];
    for (let link = this.#lastRows[night]!; link > 0;) {
      const row = link - 1;
      const bowler = moved?.get(row) ?? bowlerOf(row);
      if (counts[bowler]!++ === 0) present.push(bowler);
      link = links[row]!;
      links[row] = firstRows[bowler]!;
      firstRows[bowler] = row;
    }
    const { undated } = this.nights[night]!;
    const copies = undated ? undefined : this.#copiesAmong(present);
    for (const bowler of present) {
      let rows = this.#rowsOf(bowler);
      counts[bowler] = 0;
      if (copies?.size) rows = rows.filter((row) => !copies.has(row));
      const mayRepeat = undated || this.#isAnybody[bowler]!;
      const all = this.verdicts.settle(rows, mayRepeat);
      if (this.#book.hasErrors) this.#noteFaults(rows, all);
      visit(bowler, all);
    }
    this.#settled.add(night);
  }

  /** The rows of a night that a later source gives to another bowler. */
  #movedIn(night: number): Map<number, number> | undefined {
    const book = this.#book;
    if (book.source(0) === book.source(book.size - 1)) return undefined;
    const rows: number[] = [];
    for (let link = this.#lastRows[night]!; link > 0; link = this.#links[link - 1]!) {
      const bowler = this.bowlers.bowlerOf(link - 1);
      if (!this.#isAnybody[bowler] && !this.isPlaceholder[bowler]) rows.push(link - 1);
    }
    const isShared = rows.length > 0 && book.source(rows[0]!) !== book.source(rows.at(-1)!);
    return isShared ? this.replacements.among(rows.reverse()) : undefined;
  }

  #rowsOf(bowler: number): number[] {
    const links = this.#links;
    const rows = new Array<number>(this.#counts[bowler]!);
    for (let i = 0, row = this.#firstRows[bowler]!; i < rows.length; row = links[row]!)
      rows[i++] = row;
    return rows;
  }

  /** Finds the night's rows of nameless places that were pasted again, and marks them as known. */
  #copiesAmong(present: readonly number[]): Map<number, number> {
    const rowsOf = (bowlers: number[]) => bowlers.map((bowler) => this.#rowsOf(bowler));
    const copies = copiesAmong(
      this.#book,
      rowsOf(present.filter((bowler) => this.#isAnybody[bowler]! && this.isPlaceholder[bowler])),
      () => rowsOf(present.filter((bowler) => !this.#isAnybody[bowler])),
    );
    for (const [row, original] of copies) this.verdicts.follow(row, original);
    return copies;
  }

  /** A bad row is a fault, unless a later source has put its game right. */
  #noteFaults(rows: readonly number[], all: readonly SeriesRows[]): void {
    const book = this.#book;
    const bad = rows.filter((row) => book.error(row));
    if (bad.length === 0) return;
    const standing = new Set(all.flatMap(({ games }) => games));
    const last = book.source(rows.at(-1)!);
    for (const row of bad) if (standing.has(row) || book.source(row) === last) this.#bad.push(row);
  }

  /** What a row says, or else the latest of those that it replaces. */
  recorded<Value>(row: number, read: (row: number) => Value | undefined): Value | undefined {
    for (let at: number | undefined = row; at !== undefined; at = this.verdicts.earlier(at)) {
      const value = read(at);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /** The row that has a game's balls: its own, or an earlier one with the same score. */
  ballsOf(row: number): number | undefined {
    const book = this.#book;
    let at: number | undefined = row;
    while (at !== undefined && !book.hasBalls(at)) at = this.verdicts.earlier(at);
    return at === row || (at !== undefined && book.score(at) === book.score(row)) ? at : undefined;
  }

  #nightInWords(row: number): string {
    const { name, week } = this.nights[this.#nightOf(row)]!;
    return week === undefined ? quote(name) : `week ${week}`;
  }

  #conflict(row: number): Refusal | undefined {
    const book = this.#book;
    const other = this.verdicts.earlier(row);
    if (other === undefined || this.verdicts.agree(row, other)) return undefined;
    const sameScore = book.total.get(row) === book.total.get(other);
    const shown = (at: number) =>
      `${['', 'a blind ', 'a vacancy '][book.kind.get(at)]!}${book.total.get(at)}` +
      (sameScore && book.handicap(at) !== undefined ? ` + ${book.handicap(at)!}` : '');
    const game = `Game ${book.number.get(row)} of ${this.#nightInWords(row)}`;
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
    for (let row = 0; row < book.size && this.verdicts.hasTwins; row++) {
      if (!isSettled[this.#nightOf(row)]) continue;
      const verdict = this.verdicts.of(row);
      const count = counts[book.source(row)]!;
      count[verdict]++;
      if (verdict === 'conflict') out.push(row);
      if (verdict !== 'correction' || book.calendar.namesSeason(book.label.get(row))) continue;
      const earlier = this.verdicts.earlier(row)!;
      if (book.replaces.get(row) === 0 && book.score(row) !== book.score(earlier)) count.rescored++;
    }

    const replaced = notesOn(this.replacements.found, (row) => ({
      source: book.calendar.sources[book.source(row)]!.name ?? 'a later file',
      night: this.#nightInWords(row),
    }));
    const questions = [...this.#questions, ...replaced.questions];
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
    const doubts = [
      ...questions.map(({ message }) => message),
      ...this.#doubts,
      ...replaced.doubts,
    ];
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
