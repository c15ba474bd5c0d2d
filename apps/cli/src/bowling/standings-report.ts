import {
  describeRules,
  type LeagueRules,
  type RosterLine,
  type Side,
  type Standings,
  type TeamStanding,
  type WeekResult,
} from '@games/bowling/league';
import { plain } from '../shell/plain.js';
import type { Output } from '../shell/terminal.js';
import { drawTable, type Column } from './columns.js';

const titleOf = ({ week, label, date, positionRound }: WeekResult) =>
  [`week ${week}`, label, date, positionRound && 'position round'].filter(Boolean).join(', ');

function teamColumns({ handicap }: LeagueRules): Column<TeamStanding>[] {
  return [
    { title: '#', cell: ({ rank }) => rank },
    { title: 'Team', kind: 'name', cell: ({ name }) => name },
    { title: 'Won', cell: ({ points }) => points },
    { title: 'Lost', cell: ({ lost }) => lost },
    { title: '% won', cell: ({ share }) => (share === null ? null : (100 * share).toFixed(1)) },
    { title: 'Pins', cell: ({ pins }) => pins },
    { title: 'With hdcp', cell: ({ pinsWithHandicap }) => handicap && pinsWithHandicap },
  ];
}

/** A row for each team in each of its matches. */
function resultRows({ matches, unmatched }: WeekResult) {
  const row = (side: Side, opponent: string, isBowled: boolean, round?: string) => ({
    round,
    ...side,
    opponent,
    isBowled,
  });
  return [
    ...matches.flatMap(({ sides, status, games }) =>
      sides.map((side, i) =>
        row(side, sides[1 - i]?.team ?? '(bye)', status !== 'pending', games?.join()),
      ),
    ),
    ...unmatched.map((side) => row(side, '', false)),
  ];
}

const RESULTS: Column<ReturnType<typeof resultRows>[number]>[] = [
  { title: 'Game', cell: ({ round }) => round ?? null },
  { title: 'Lane', cell: ({ lane }) => lane },
  { title: 'Team', kind: 'name', cell: ({ team }) => team },
  { title: 'Against', kind: 'name', cell: ({ opponent }) => opponent },
  {
    title: 'Pins',
    kind: 'text',
    cell: ({ games, forfeit }) =>
      forfeit
        ? 'forfeit'
        : games.map(({ total }) => String(total).padStart(4)).join(' ') || 'not bowled',
  },
  { title: 'Total', cell: ({ games, total }) => (games.length > 1 ? total : null) },
  { title: 'Won', cell: ({ points, isBowled }) => (isBowled ? points : null) },
];

const PAIRINGS: Column<WeekResult['matches'][number]>[] = [
  {
    title: 'Lanes',
    cell: ({ lanes }) => lanes?.join('-') ?? null,
  },
  { title: 'Team', kind: 'name', cell: ({ sides }) => sides[0]!.team },
  { title: 'Against', kind: 'name', cell: ({ sides }) => sides[1]?.team ?? '(bye)' },
];

function rosterColumns({ handicap }: LeagueRules): Column<RosterLine>[] {
  return [
    { title: 'Team', kind: 'name', cell: ({ team }) => team ?? '(substitute)' },
    { title: 'Bowler', kind: 'name', cell: ({ name }) => name },
    { title: 'Games', cell: ({ games }) => games },
    { title: 'Pins', cell: ({ pins }) => pins },
    { title: 'Avg', cell: ({ average }) => average },
    { title: 'Hdcp', cell: (line) => handicap && line.handicap },
    { title: 'High game', cell: ({ games, highGame }) => (games > 0 ? highGame : null) },
    { title: 'High series', cell: ({ games, highSeries }) => (games > 0 ? highSeries : null) },
  ];
}

/** The standings, the last week's results, the next week's lanes and the rosters. */
export function drawStandings(table: Standings, rules: LeagueRules, out: Output): string[] {
  const { name, through, weeks, teams, parts, bowlers, lastWeek, nextWeek } = table;
  const section = <Row>(title: string, rows: readonly Row[], columns: Column<Row>[]) =>
    rows.length === 0 ? [] : ['', out.colors.bold(plain(title)), ...drawTable(rows, columns, out)];
  const waiting = table.outstanding.filter((match) => match.teams.length === 2);
  const roster = [...teams.map((team) => team.name), null].flatMap((team) =>
    bowlers.filter((line) => line.team === team),
  );
  return [
    plain(`${name}, ${through === 0 ? 'before week 1' : `after week ${through} of ${weeks}`}.`),
    describeRules(rules),
    ...(parts.length === 1 ? [] : section('Standings', teams, teamColumns(rules))),
    ...parts.flatMap((part) =>
      section(`Weeks ${part.from} to ${part.to}`, part.teams, teamColumns(rules)),
    ),
    ...(lastWeek
      ? section(
          `Results of ${titleOf(lastWeek)}${rules.handicap ? ', with handicap' : ''}`,
          resultRows(lastWeek),
          RESULTS,
        )
      : []),
    ...section('Still to be bowled', waiting, [
      { title: 'Week', cell: ({ week }) => week },
      { title: 'Teams', kind: 'name', cell: (match) => match.teams.join(' v ') },
    ]),
    ...(nextWeek ? section(`Next: ${titleOf(nextWeek)}`, nextWeek.matches, PAIRINGS) : []),
    ...section('Rosters', roster, rosterColumns(rules)),
  ];
}
