import { checkOptions, isList, isRecord, unexpected } from '../arguments.js';
import { framesOf, writeFrames, type GameInput } from '../scoring/frames.js';
import type { RulesOption } from '../scoring/rules.js';
import { totalOf } from '../scoring/scorecard.js';
import { checkEntering, checkWhole, HIGHEST_SCORE } from './averages.js';
import { csv, type Cell } from './csv.js';
import { UNNAMED, type Labels } from './entry.js';
import { checkGameNumber } from './team-games.js';

/** A game to write: its balls, or else its total. */
export interface GameRow extends Labels {
  readonly game?: GameInput | undefined;
  readonly total?: number;
}

function cellsOf(row: GameRow, options: RulesOption): Record<string, Cell> {
  const given: unknown = row;
  if (!isRecord(given)) throw unexpected('a game and its labels', row);
  const { bowler, team, night, gameNumber, variant, entering, game, total = NaN } = row;
  for (const label of [bowler, team, night, variant]) {
    if (label !== undefined && typeof label !== 'string')
      throw unexpected('text as a label', label);
  }
  if (entering !== undefined) checkEntering(entering);
  checkGameNumber(gameNumber);
  const frames =
    game === undefined ? undefined : framesOf(game, variant ? { rules: variant } : options);
  return {
    Bowler: bowler,
    Team: team,
    Date: night,
    'Game number': gameNumber,
    Variant: variant ?? (typeof options.rules === 'string' ? options.rules : undefined),
    'Entering average': entering?.average,
    'Entering games': entering?.games,
    Notation: frames && writeFrames(frames),
    Score: frames
      ? totalOf(frames)
      : checkWhole(total, HIGHEST_SCORE, 'the total of a game without balls'),
  };
}

/**
 * Games as CSV that is safe to open in a spreadsheet, and that `readGames` reads back whole.
 * It has only the columns that some game fills.
 */
export function formatGames(games: readonly GameRow[], options: RulesOption = {}): string {
  const given: unknown = games;
  if (!isList(given)) throw unexpected('a list of games', games);
  checkOptions(options);
  const rows = Array.from(games, (game) => cellsOf(game, options));
  if (rows.some((row) => row.Bowler !== undefined)) for (const row of rows) row.Bowler ??= UNNAMED;
  // A blank night would read back as the one above it.
  if (rows.some((row) => row.Date !== undefined)) for (const row of rows) row.Date ??= '(undated)';
  const titles = Object.keys(rows[0] ?? { Score: 0 }).filter(
    (title) => title === 'Score' || rows.some((row) => row[title] !== undefined),
  );
  return csv(titles, rows);
}
