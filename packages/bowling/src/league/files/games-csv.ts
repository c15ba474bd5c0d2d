import { isList } from '@games/core';
import { checkKeys, unexpected } from '../../checks.js';
import { framesOf, writeFrames, type GameInput } from '../../scoring/frames.js';
import type { RulesOption } from '../../scoring/rules.js';
import { totalOf } from '../../scoring/scorecard.js';
import { checkWhole, HIGHEST_SCORE } from '../averages.js';
import {
  checkEntering,
  checkLabels,
  UNDATED,
  UNNAMED,
  type Labels,
  type Unbowled,
} from '../entry.js';
import { csv, type Cell } from './csv.js';

/** A game to write: its balls, or else its total, or a blind or vacancy score. */
export interface GameRow extends Labels {
  /** The balls, from which the score is worked out. */
  readonly game?: GameInput | undefined;
  /** The score of a row that has no `game`. */
  readonly total?: number | undefined;
  /** Marks a score that nobody bowled. It needs no `total`. */
  readonly unbowled?: Unbowled | undefined;
}

function scoreOf({ total, unbowled }: GameRow, path: string): Cell {
  if (unbowled && total === undefined) return unbowled;
  const pins = checkWhole(`${path}.total`, total, HIGHEST_SCORE);
  return unbowled ? unbowled[0]! + String(pins).padStart(2, '0') : pins;
}

function cellsOf(row: GameRow, path: string, options: RulesOption): Record<string, Cell> {
  checkLabels(path, row);
  const { night, date, variant, entering, game } = row;
  if (entering !== undefined) checkEntering(`${path}.entering`, entering);
  const frames =
    game === undefined ? undefined : framesOf(game, variant ? { rules: variant } : options);
  return {
    Bowler: row.bowler,
    'Bowler ID': row.bowlerId,
    Team: row.team,
    League: row.league,
    Season: row.season,
    Week: undefined,
    Date: night ?? date,
    Opponent: row.opponent,
    Lane: row.lane,
    Position: row.position,
    'Game number': row.gameNumber,
    Variant: variant ?? (typeof options.rules === 'string' ? options.rules : undefined),
    'Entering average': entering?.average,
    'Entering games': entering?.games,
    Handicap: row.handicap,
    Notation: frames && writeFrames(frames),
    Score: frames ? totalOf(frames) : scoreOf(row, path),
  };
}

/** What a cell says where a blank would read back as the one above it, or as a slip. */
const FILLERS = { Bowler: UNNAMED, League: 'none', Season: 'none', Week: UNDATED, Date: UNDATED };

/**
 * Games as CSV that is safe to open in a spreadsheet, and that `readScores` reads back whole, apart
 * from `gameId`. It has only the columns that some game fills.
 */
export function formatGames(games: readonly GameRow[], options: RulesOption = {}): string {
  const given: unknown = games;
  if (!isList(given)) throw unexpected('games', 'a list of games', games);
  checkKeys('options', options, ['rules']);
  const rows = Array.from(games, (game, i) => cellsOf(game, `games[${i}]`, options));
  const hasWeeks = games.some(({ night, date }) => night !== undefined && date !== undefined);
  if (hasWeeks) {
    for (const [i, row] of rows.entries()) [row.Week, row.Date] = [row.Date, games[i]!.date];
  }
  const filled = new Set(['Score']);
  for (const row of rows) for (const title in row) if (row[title] !== undefined) filled.add(title);
  for (const [title, filler] of Object.entries(FILLERS)) {
    if ((hasWeeks && title === 'Date') || !filled.has(title)) continue;
    for (const row of rows) row[title] ??= filler;
  }
  const titles = Object.keys(rows[0] ?? { Score: 0 }).filter((title) => filled.has(title));
  return csv(titles, rows);
}
