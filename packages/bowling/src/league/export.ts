import Papa from 'papaparse';
import { checkOptions, isList, isRecord, unexpected } from '../arguments.js';
import { framesOf, writeFrames, type GameInput } from '../game.js';
import type { RulesOption } from '../rules.js';
import { totalOf } from '../scorecard.js';
import { checkEntering, checkWhole, HIGHEST_SCORE } from './averages.js';
import { FRAGILE } from './cells.js';
import { UNNAMED, type Labels } from './entry.js';
import type { Rate } from './statistics.js';
import type { BowlerStanding, Standing, Table } from './table.js';

/** A game to write: its balls, or else its total. */
export interface GameRow extends Labels {
  readonly game?: GameInput | undefined;
  readonly total?: number;
}

type Cell = string | number | null | undefined;

/** The byte-order mark tells Excel that the file is UTF-8. */
function csv(titles: string[], rows: readonly Record<string, Cell>[]): string {
  const cells = [titles, ...rows.map((row) => titles.map((title) => row[title]))];
  return `\ufeff${Papa.unparse(cells, { escapeFormulae: FRAGILE })}\r\n`;
}

function cellsOf(row: GameRow, options: RulesOption): Record<string, Cell> {
  const given: unknown = row;
  if (!isRecord(given)) throw unexpected('a game and its labels', row);
  const { bowler, team, night, variant, entering, game, total = NaN } = row;
  for (const label of [bowler, team, night, variant]) {
    if (label !== undefined && typeof label !== 'string')
      throw unexpected('text as a label', label);
  }
  if (entering !== undefined) checkEntering(entering);
  const frames =
    game === undefined ? undefined : framesOf(game, variant ? { rules: variant } : options);
  return {
    Bowler: bowler,
    Team: team,
    Date: night,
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
  const titles = Object.keys(rows[0] ?? { Score: 0 }).filter(
    (title) => title === 'Score' || rows.some((row) => row[title] !== undefined),
  );
  return csv(titles, rows);
}

const rate = (title: string, { made, chances }: Rate) => ({
  [`${title}s made`]: made,
  [`${title} chances`]: chances,
});

function standingCells(kind: string, line: Standing): Record<string, Cell> {
  return {
    Kind: kind,
    Rank: line.rank,
    Name: line.name,
    Games: line.games,
    Pins: line.pins,
    Average: line.average,
    'High game': line.highGame,
    'High series': line.highSeries,
  };
}

function bowlerCells(line: BowlerStanding): Record<string, Cell> {
  const { statistics } = line;
  return {
    ...standingCells('bowler', line),
    Teams: line.teams.join(', '),
    Handicap: line.handicap,
    'High game with handicap': line.highGameWithHandicap,
    'High series with handicap': line.highSeriesWithHandicap,
    ...rate('Strike', statistics.strikes),
    ...rate('Spare', statistics.spares),
    ...rate('Single pin', statistics.singlePins),
    ...rate('Split', statistics.splits),
    'First ball': statistics.firstBallAverage?.toFixed(2),
    'Clean games': statistics.cleanGames,
    Fouls: statistics.fouls,
    // With the word before them, no spreadsheet takes pins 4-7 for a date.
    'Common leaves': statistics.leaves
      .slice(0, 3)
      .map(({ pins }) => `leave ${pins.join('-')}`)
      .join(', '),
    Trend: line.trend.join(' '),
  };
}

/** The standings as CSV that is safe to open in a spreadsheet: the bowlers, then the teams. */
export function formatTable(table: Table): string {
  const given: unknown = table;
  if (!isRecord(given) || !isList(given.bowlers) || !isList(given.teams))
    throw unexpected("a league's table", table);
  const rows = [
    ...table.bowlers.map(bowlerCells),
    ...table.teams.map((team) => standingCells('team', team)),
  ];
  const titles = Object.keys(rows[0] ?? { Name: '' });
  return csv(titles, rows);
}
