import { replaySeason, type Season } from '../season/season.js';
import { standings, type StandingsOptions } from '../season/standings.js';
import { csv } from './csv.js';

const STANDINGS = [
  'Rank',
  'Team',
  'Points',
  'Lost',
  'Percent won',
  'Pins',
  'Pins with handicap',
  'Games',
  'Average',
  'High game',
  'High series',
];

/** The teams' standings as CSV that is safe to open in a spreadsheet. */
export function formatStandings(season: Season, options: StandingsOptions = {}): string {
  const { teams, parts, weeks } = standings(season, options);
  const rows = [{ from: 1, to: weeks, teams }, ...parts].flatMap(({ from, to, teams }) =>
    teams.map((team) => ({
      Weeks: `${from} to ${to}`,
      Rank: team.rank,
      Team: team.name,
      Points: team.points,
      Lost: team.lost,
      'Percent won': team.share === null ? null : Number((100 * team.share).toFixed(1)),
      Pins: team.pins,
      'Pins with handicap': team.pinsWithHandicap,
      Games: team.games,
      Average: team.average,
      'High game': team.highGame,
      'High series': team.highSeries,
    })),
  );
  return csv(parts.length > 0 ? ['Weeks', ...STANDINGS] : STANDINGS, rows);
}

/** A season's schedule as CSV, with a row for each match. A position round that is not paired has one. */
export function formatSchedule(season: Season): string {
  const rows = replaySeason(season).weeks.flatMap(({ date, label, positionRound, matches }, i) => {
    const note = [label, positionRound && 'Position round'].filter(Boolean).join(', ');
    const week = { Week: i + 1, Date: date, Note: note };
    if (matches.length === 0) return week;
    return matches.map(({ teams: [team, opponent = 'BYE'], lane, games }) => ({
      ...week,
      Games: games?.join(' '),
      Lane: lane,
      Team: team,
      Opponent: opponent,
    }));
  });
  const hasGames = rows.some((row) => 'Games' in row && row.Games !== undefined);
  return csv(
    ['Week', 'Date', ...(hasGames ? ['Games'] : []), 'Lane', 'Team', 'Opponent', 'Note'],
    rows,
  );
}
