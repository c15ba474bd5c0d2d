/*
 * Games that a later source repeats under another name. A name has been respelled, or the games
 * were put down to the wrong bowler, and either way they must not count twice.
 *
 * Equal scores alone may be chance. So games pass to the new name only if the later source also
 * repeats the rest of the line-up, or if the two names are alike. What falls short of that is a doubt.
 */
import { groupBy } from '../groups.js';
import { nameKey } from '../names.js';
import type { Bowlers } from './bowlers.js';
import { BOWLED, type Scorebook } from './scorebook.js';

/** A name that a later source lacks on some night, and one that it has in its place. */
export interface Replacement {
  readonly from: string;
  readonly to: string;
  /** The first of the later source's rows. */
  readonly row: number;
  /**
   * `moved`: the games are now the other bowler's. `same-scores` and `same-place`: both bowlers
   * count, though that much speaks against it. `other-team`: the names are those of two teams, for
   * which one bowler has the same scores.
   */
  readonly kind: 'moved' | 'same-scores' | 'same-place' | 'other-team';
}

/** A bowler's games for a team on one night. */
interface Line {
  readonly bowler: number;
  readonly team: number;
  readonly rows: readonly number[];
  /** As the latest source has them. */
  readonly scores: readonly number[];
  readonly bowled: number;
}

/** Whether two names begin and end alike for most of the shorter one, as `Jon Lee` and `John Lee` do. */
export function areAlike(one: string, other: string): boolean {
  const [a, b] = [nameKey(one), nameKey(other)];
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return 3 * (start + end) >= 2 * shorter && a.replace(/\D/g, '') === b.replace(/\D/g, '');
}

const placeOf = ({ bowler, team }: Line) => `${bowler} ${team}`;

/** Each of `gone` with the one of `fresh` that has its key, where no third line has it too. */
function pairedBy(gone: readonly Line[], fresh: readonly Line[], keyOf: (line: Line) => string) {
  const others = groupBy(fresh, keyOf);
  return [...groupBy(gone, keyOf)].flatMap(([key, own]) =>
    own.length === 1 && others.get(key)?.length === 1
      ? [[own[0]!, others.get(key)![0]!] as const]
      : [],
  );
}

const mostlyAgree = (old: Line, line: Line) =>
  2 * old.scores.filter((score, game) => score === line.scores[game]).length > old.scores.length;

export class Replacements {
  readonly found: Replacement[] = [];
  readonly #book: Scorebook;
  readonly #bowlers: Bowlers;

  constructor(book: Scorebook, bowlers: Bowlers) {
    this.#book = book;
    this.#bowlers = bowlers;
  }

  /** Among a night's rows of named bowlers, in the order read, each that passes to another bowler. */
  among(rows: readonly number[]): Map<number, number> {
    const held = new Map<string, Line>();
    for (const own of groupBy(rows, (row) => this.#book.source(row)).values()) {
      const later = this.#linesIn(own);
      const heirs = held.size > 0 ? this.#heirsAmong(later, [...held.values()]) : undefined;
      for (const line of later) {
        const old = heirs?.get(line) ?? held.get(placeOf(line));
        if (old) held.delete(placeOf(old));
        // A source that corrects one game says less of the series than the one before it.
        const fullest = old && old.scores.length > line.scores.length ? old : line;
        const rows = [...(old?.rows ?? []), ...line.rows];
        held.set(placeOf(line), { ...fullest, bowler: line.bowler, rows });
      }
    }
    const moved = new Map<number, number>();
    for (const { bowler, rows } of held.values())
      for (const row of rows) if (this.#bowlers.bowlerOf(row) !== bowler) moved.set(row, bowler);
    return moved;
  }

  #linesIn(all: readonly number[]): Line[] {
    const book = this.#book;
    const { bowlerOf } = this.#bowlers;
    const byPlace = groupBy(all, (row) => `${bowlerOf(row)} ${book.team.get(row)}`);
    return Array.from(byPlace.values(), (rows) => {
      const games = rows.filter((row) => book.hasScore(row));
      games.sort((a, b) => book.number.get(a) - book.number.get(b));
      return {
        bowler: bowlerOf(rows[0]!),
        team: book.team.get(rows[0]!),
        rows,
        scores: games.map((row) => book.score(row)),
        bowled: games.filter((row) => book.kind.get(row) === BOWLED).length,
      };
    });
  }

  /** Each of a later source's lines that takes over an earlier one of another name. */
  #heirsAmong(later: readonly Line[], earlier: readonly Line[]): Map<Line, Line> {
    const lacking = (lines: readonly Line[], others: readonly Line[]) => {
      const places = new Set(others.map(placeOf));
      return lines.filter((line) => line.scores.length > 0 && !places.has(placeOf(line)));
    };
    const [gone, fresh] = [lacking(earlier, later), lacking(later, earlier)];
    const teams = this.#book.teams.names;
    for (const [old, line] of pairedBy(gone, fresh, (at) => `${at.bowler} ${at.scores.join()}`)) {
      if (old.team === 0 || line.team === 0 || old.bowled < 2) continue;
      const [from, to] = [teams[old.team]!, teams[line.team]!];
      this.found.push({ from, to, row: line.rows[0]!, kind: 'other-team' });
    }
    const byTeam = (lines: readonly Line[]) => groupBy(lines, ({ team }) => team);
    const [lineups, arrivals] = [byTeam(earlier), byTeam(fresh)];
    return new Map(
      [...byTeam(gone)].flatMap(([team, own]) =>
        this.#heirsInTeam(own, arrivals.get(team) ?? [], lineups.get(team)!.length),
      ),
    );
  }

  #heirsInTeam(gone: readonly Line[], fresh: readonly Line[], size: number): [Line, Line][] {
    const pairs = pairedBy(gone, fresh, ({ scores }) => scores.join());
    const paired = new Set(pairs.flat());
    const rest = (lines: readonly Line[]) => lines.filter((line) => !paired.has(line));
    const repeated = size - gone.length + pairs.filter(([{ bowled }]) => bowled > 0).length;
    // With one line over on each side, the later one may have a corrected score as well.
    const last = pairedBy(rest(gone), rest(fresh), () => '');
    return [...pairs, ...last].flatMap(([old, line]): [Line, Line][] => {
      const [from, to] = [this.#bowlers.names[old.bowler]!, this.#bowlers.names[line.bowler]!];
      const others = repeated - Number(paired.has(old) && old.bowled > 0);
      const isCopy = 2 * others >= Math.max(1, size - 1);
      const agrees = mostlyAgree(old, line);
      const [isLong, isAlike] = [old.bowled > 1, areAlike(from, to)];
      const isSure = agrees && (isCopy || (isLong && isAlike));
      const kind = isSure ? 'moved' : agrees ? 'same-scores' : 'same-place';
      if (isCopy || (agrees && (isLong || isAlike)))
        this.found.push({ from, to, row: line.rows[0]!, kind });
      return isSure ? [[line, old]] : [];
    });
  }
}
