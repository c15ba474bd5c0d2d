// A team's week as rows of text, as the secretary types it, and its way to and from a line-up.
import {
  formatScore,
  parseScore,
  type LeagueRules,
  type Line,
  type Lineup,
  type ScoresAction,
  type SeasonState,
} from '@games/bowling/league';
import { attempt } from '../../../shell/index.js';

export interface Row extends Omit<Line, 'games'> {
  /** For an empty place, what a file called it. `bowler` is always somebody on the roster. */
  readonly placeholder?: string | undefined;
  /** The first game of a substitute who comes in late, counted from 0. */
  readonly from?: number | undefined;
  readonly cells: readonly string[];
}

export const isBlank = (cell: string) => cell.trim() === '';

/** Whether a cell is meant as a game that was bowled. */
export const isPins = (cell = '') => /^\s*\d/.test(cell);

export function lineupOf(state: SeasonState, week: number, team: string): Lineup | undefined {
  return state.weeks[week - 1]?.lineups.find((lineup) => lineup.team === team);
}

/** For each place, the member who had it last time, or else one who has none. */
function usualBowlers(state: SeasonState, week: number, team: string): (string | undefined)[] {
  const members = new Set(state.bowlers.flatMap((one) => (one.team === team ? one.name : [])));
  const last = state.weeks.findLastIndex(
    (_, i) => i < week - 1 && lineupOf(state, i + 1, team)?.lines.length,
  );
  const { lines = [] } = lineupOf(state, last + 1, team) ?? {};
  const places = Array.from({ length: state.rules.teamSize }, (_, place) =>
    lines.find(
      ({ bowler = '', position }, i) => (position ?? i + 1) === place + 1 && members.delete(bowler),
    ),
  );
  const others = [...members];
  return places.map((line) => line?.bowler ?? others.shift());
}

/** The lines that a team has in a week, and its usual bowlers in the places that are left. */
export function rowsOf(state: SeasonState, week: number, team: string): Row[] {
  const { lines = [] } = lineupOf(state, week, team) ?? {};
  const length = Math.max(state.rules.games, ...lines.map(({ games }) => games.length));
  const cellsOf = (games: Line['games']) =>
    Array.from({ length }, (_, game) => formatScore(games[game] ?? null));
  const rows = lines.map(({ games, bowler, ...line }): Row => {
    const isPerson = state.bowlers.some(({ name }) => name === bowler);
    return { ...line, [isPerson ? 'bowler' : 'placeholder']: bowler, cells: cellsOf(games) };
  });

  const usual = usualBowlers(state, week, team);
  const isFree = (bowler: string | undefined) =>
    !bowler || rows.every((row) => row.bowler !== bowler);
  // Lines from a file may have no positions, and then their order counts.
  if (rows.some(({ position }) => position === undefined)) {
    const more = usual.filter(isFree).slice(0, Math.max(0, usual.length - rows.length));
    return [...rows, ...more.map((bowler) => ({ bowler, cells: cellsOf([]) }))];
  }
  const taken = new Set(rows.map(({ position }) => position));
  const more = usual
    .map((bowler, i) => ({
      bowler: isFree(bowler) ? bowler : undefined,
      position: i + 1,
      cells: cellsOf([]),
    }))
    .filter(({ position }) => !taken.has(position))
    .slice(0, Math.max(0, usual.length - taken.size));
  return [...rows, ...more].sort((a, b) => a.position! - b.position!);
}

/** A cell's score, or why it is none. */
export function readCell(row: Row, game: number, rules: LeagueRules) {
  return attempt(() => {
    const score = parseScore(row.cells[game]!, rules.variant);
    if (typeof score === 'number' && !row.bowler)
      throw new Error(`Nobody is in this place. Choose who bowled ${score}.`);
    return score;
  });
}

/** Whether a row is the one for its place in a game: the one with a score, or the last to come in. */
export function hasPlace(rows: readonly Row[], row: Row, game: number): boolean {
  const sharing = rows.filter(
    (other) => other === row || (row.position !== undefined && other.position === row.position),
  );
  const scoring = sharing.find(({ cells }) => !isBlank(cells[game]!));
  return row === (scoring ?? sharing.findLast(({ from = 0 }) => from <= game));
}

/** Gives an empty place the vacancy score in each game that the team has newly begun. */
export function withVacancies(
  state: SeasonState,
  week: number,
  team: string,
  rows: readonly Row[],
): Row[] {
  const { lines = [] } = lineupOf(state, week, team) ?? {};
  const hasScore = (row: Row, game: number) =>
    (readCell(row, game, state.rules).value ?? null) !== null;
  const isNewlyBegun = (game: number) =>
    lines.every(({ games }) => (games[game] ?? null) === null) &&
    rows.some((row) => row.bowler && hasScore(row, game));
  return rows.map((row) => {
    const isVacant = (cell: string, game: number) =>
      !row.bowler && isBlank(cell) && isNewlyBegun(game) && hasPlace(rows, row, game);
    return { ...row, cells: row.cells.map((cell, game) => (isVacant(cell, game) ? 'v' : cell)) };
  });
}

/** The action that stores some rows. A cell that is no score stays as it was stored. */
export function scoresAction(
  state: SeasonState,
  week: number,
  team: string,
  rows: readonly Row[],
): ScoresAction {
  const { lines: stored = [], forfeit } = lineupOf(state, week, team) ?? {};
  const lines = withVacancies(state, week, team, rows).map((row): Line => {
    const { cells, placeholder, bowler = placeholder, position, handicap } = row;
    const old = stored.find((old) => old.bowler === bowler && old.position === position);
    const games = cells.map((_, game) => {
      const { value: score = old?.games[game] ?? null } = readCell(row, game, state.rules);
      return score;
    });
    return { bowler, position, handicap, games };
  });
  return { type: 'scores', week, team, lines, forfeit };
}

/** Writes a block of cells, as a spreadsheet copies it, from one cell on. What does not fit is dropped. */
export function pasted(rows: readonly Row[], top: number, left: number, text: string): Row[] {
  const block = text.replace(/[\r\n]+$/, '').split(/\r\n?|\n/);
  return rows.map((row, i) => {
    const line = block[i - top];
    const words = line?.includes('\t') ? line.split('\t') : line?.trim().split(/ +/);
    return { ...row, cells: row.cells.map((cell, game) => words?.[game - left]?.trim() ?? cell) };
  });
}

/**
 * Gives a row blinds from a game on, where the place is its own and not a substitute's: in its empty
 * cells, as for a late arrival, or else in all.
 */
export function absent(rows: readonly Row[], index: number, from: number): Row[] {
  const row = rows[index]!;
  const own = [...row.cells.keys()].filter((game) => game >= from && hasPlace(rows, row, game));
  const gaps = own.filter((game) => isBlank(row.cells[game]!));
  const missed = gaps.length > 0 ? gaps : own;
  const cells = row.cells.map((cell, game) => (missed.includes(game) ? 'b' : cell));
  return rows.with(index, { ...row, cells });
}

/**
 * Gives a row's place to another bowler, or to nobody, from a game on. The pins typed there go to
 * a new bowler. One who is in the line-up already changes places instead, with their own scores.
 */
export function replaced(
  rows: readonly Row[],
  index: number,
  from: number,
  bowler: string | undefined,
): Row[] {
  const row = rows[index]!;
  const { position } = row;
  const other = rows.find((other) => bowler !== undefined && other.bowler === bowler);
  if (other && (from === 0 || other === row)) {
    return rows
      .with(rows.indexOf(other), { ...row, position: other.position })
      .with(index, { ...other, position });
  }
  const cells = row.cells.map((cell, game) => {
    if (game < from) return '';
    return bowler === undefined ? 'v' : isPins(cell) ? cell : '';
  });
  if (from === 0) return rows.with(index, { bowler, position, cells });
  const before = { ...row, cells: row.cells.map((cell, game) => (game < from ? cell : '')) };
  return rows.toSpliced(index, 1, before, { bowler, position, from, cells });
}
