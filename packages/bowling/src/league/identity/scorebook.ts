// Every row that was read, as it was read. Which of them are the same game is settled afterwards,
// since that can depend on rows still to come. Rows are numbers, and their fields are in columns,
// so that a million of them take some 20 MB and leave the garbage collector nothing to do.
import { BowlingError, type Refusal } from '../../errors.js';
import { limits } from '../../limits.js';
import { UNNAMED, type EnteringAverage, type Labels, type Unbowled } from '../entry.js';
import { Register } from '../names.js';
import { leavesIn, type Figures, type StatisticsCounter } from '../statistics.js';
import { Calendar } from './calendar.js';
import { Column } from './column.js';
import type { Source } from './source.js';

/** What a row holds. */
export const BOWLED = 0;
export const BLIND = 1;
const VACANT = 2;
/** These two hold a place in a series, and no score. */
const NOT_BOWLED = 3;
const BAD = 4;

/** What the book takes from an entry besides its labels. */
export interface Scored extends Labels {
  readonly total?: number | undefined;
  readonly unbowled?: Unbowled | undefined;
}

/** Stored handicaps are raised by this much, so that 0 is left to mean none. */
const HANDICAP_BIAS = 1000;
/** A row that is further down its file than this many bits can count is kept without its line. */
const LINE_BITS = 25;

export class Scorebook {
  size = 0;
  readonly calendar = new Calendar();
  readonly names = new Register('bowlers', limits.leagueBowlers);
  readonly ids = new Register('IDs', limits.leagueBowlers);
  readonly teams = new Register('teams', limits.leagueBowlers);

  // The widths are those that the limits allow.
  readonly name = new Column(16);
  readonly team = new Column(16, this.name);
  readonly label = new Column(17);
  /** 0 for a blind or vacancy score that the league's rules are to give. */
  readonly total = new Column(9, this.label);
  readonly kind = new Column(3, this.total);
  readonly isReplaced = new Column(1, this.kind);
  readonly line = new Column(LINE_BITS);
  readonly number = new Column(7, this.line);
  readonly id = new Column(16);
  readonly #handicap = new Column(11, this.id);
  readonly #position = new Column(7);
  /** For a row with the `gameId` of an earlier one, that row plus 1. */
  readonly replaces = new Column();
  readonly #enteringAverage = new Column(9);
  readonly #enteringGames = new Column(23, this.#enteringAverage);
  readonly #racks = new Column();
  readonly #others = new Column();
  readonly #firstLeave = new Column();
  readonly #leaves = new Column();
  #leaveCount = 0;
  readonly #errors = new Map<number, Refusal>();
  readonly #byGameId = new Map<string, number>();

  /** The rows that follow are from this source. */
  begin(source: Source): void {
    this.calendar.begin(source);
  }

  add(entry: Scored, figures: Figures | undefined, error: Refusal | undefined): void {
    if (this.size === limits.leagueGames) {
      throw new BowlingError('limit-exceeded', `A league has at most ${limits.leagueGames} games.`);
    }
    const { bowler = UNNAMED, bowlerId, team, gameId, line = 0 } = entry;
    const name = this.names.enter(bowler);
    const teamNumber = team === undefined ? 0 : this.teams.enter(team);
    const label = this.calendar.enter(entry);
    const row = this.size++;
    this.name.set(row, name);
    this.team.set(row, teamNumber);
    this.label.set(row, label);
    if (line >> LINE_BITS === 0) this.line.set(row, line);
    this.number.set(row, entry.gameNumber ?? 0);
    // More IDs than there can be bowlers are the numbers of rows.
    if (bowlerId !== undefined && !this.ids.isFull) this.id.set(row, this.ids.enter(bowlerId));
    if (error) {
      this.kind.set(row, BAD);
      this.#errors.set(row, error);
    } else this.#addScore(row, entry, figures);
    if (gameId !== undefined) this.#replace(row, gameId);
  }

  #addScore(row: number, entry: Scored, figures: Figures | undefined): void {
    const { total = 0, unbowled, handicap, entering, position } = entry;
    this.total.set(row, total);
    if (unbowled) this.kind.set(row, unbowled === 'blind' ? BLIND : VACANT);
    else if (total === 0 && !figures) this.kind.set(row, NOT_BOWLED);
    if (handicap !== undefined) this.#handicap.set(row, handicap + HANDICAP_BIAS);
    if (position !== undefined) this.#position.set(row, position + 1);
    if (entering) {
      this.#enteringAverage.set(row, entering.average + 1);
      this.#enteringGames.set(row, entering.games ?? 0);
    }
    if (!figures) return;
    this.#racks.set(row, figures.racks);
    this.#others.set(row, figures.others);
    if (!figures.leaves) return;
    this.#firstLeave.set(row, this.#leaveCount);
    for (const leave of figures.leaves) this.#leaves.set(this.#leaveCount++, leave);
  }

  #replace(row: number, gameId: string): void {
    const earlier = this.#byGameId.get(gameId);
    if (earlier !== undefined && this.hasScore(earlier) && !this.hasScore(row)) {
      this.isReplaced.set(row, 1);
      return;
    }
    this.#byGameId.set(gameId, row);
    if (earlier === undefined) return;
    this.isReplaced.set(earlier, 1);
    if (this.hasScore(earlier)) this.replaces.set(row, earlier + 1);
  }

  get hasErrors(): boolean {
    return this.#errors.size > 0;
  }

  /** Whether any row may have a handicap, and whether any has balls. Most files have neither. */
  get hasHandicaps(): boolean {
    return !this.#handicap.isEmpty;
  }

  get hasAnyBalls(): boolean {
    return !this.#racks.isEmpty;
  }

  source(row: number): number {
    return this.calendar.sourceOf(this.label.get(row));
  }

  hasScore(row: number): boolean {
    return this.kind.get(row) < NOT_BOWLED;
  }

  hasBalls(row: number): boolean {
    return this.#racks.get(row) !== 0;
  }

  /** A number that is the same for two rows only if their scores are. */
  score(row: number): number {
    return this.total.get(row) * 8 + this.kind.get(row);
  }

  error(row: number): Refusal | undefined {
    return this.kind.get(row) === BAD ? this.#errors.get(row) : undefined;
  }

  handicap(row: number): number | undefined {
    const stored = this.#handicap.get(row);
    return stored === 0 ? undefined : stored - HANDICAP_BIAS;
  }

  position(row: number): number | undefined {
    const stored = this.#position.get(row);
    return stored === 0 ? undefined : stored - 1;
  }

  entering(row: number): EnteringAverage | undefined {
    const stored = this.#enteringAverage.get(row);
    return stored === 0 ? undefined : { average: stored - 1, games: this.#enteringGames.get(row) };
  }

  /** Adds the figures of a row that has balls to some statistics. */
  count(row: number, counter: StatisticsCounter): void {
    const others = this.#others.get(row);
    counter.addGame(this.#racks.get(row), others);
    const leaves = leavesIn(others);
    for (let i = 0; i < leaves; i++)
      counter.addLeave(this.#leaves.get(this.#firstLeave.get(row) + i));
  }
}
