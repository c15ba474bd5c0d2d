import * as v from 'valibot';
import { unexpected } from '../../checks.js';
import { csv, type Cell } from './csv.js';
import type { Rate } from '../statistics.js';
import type { BowlerStanding, Standing, Table } from '../table/table.js';

const all = <Schema>(schema: Schema, keys: readonly string[]) =>
  Object.fromEntries(keys.map((key) => [key, schema]));

/** Whether a value has what is written here. */
function isTable(value: unknown): boolean {
  const number = v.number();
  const standing = {
    rank: v.nullable(number),
    name: v.string(),
    ...all(number, ['games', 'pins', 'average', 'highGame', 'highSeries']),
  };
  const bowler = v.object({
    ...standing,
    ...all(number, ['handicap', 'highGameWithHandicap', 'highSeriesWithHandicap']),
    teams: v.array(v.string()),
    trend: v.array(number),
    statistics: v.object({
      ...all(v.object({ made: number, chances: number }), [
        'strikes',
        'spares',
        'singlePins',
        'splits',
      ]),
      ...all(number, ['cleanGames', 'fouls']),
      firstBallAverage: v.nullable(number),
      leaves: v.array(v.object({ pins: v.array(number) })),
    }),
  });
  return v.is(v.object({ bowlers: v.array(bowler), teams: v.array(v.object(standing)) }), value);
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
  if (!isTable(table)) throw unexpected('table', "a league's table", table);
  const rows = [
    ...table.bowlers.map(bowlerCells),
    ...table.teams.map((team) => standingCells('team', team)),
  ];
  const titles = Object.keys(rows[0] ?? { Name: '' });
  return csv(titles, rows);
}
