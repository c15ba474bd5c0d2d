import type {
  BowlerStanding,
  Leave,
  Rate,
  Series,
  Standing,
  Statistics,
  Table,
} from '@games/bowling/league';
import { quantity } from '../shell/quantity.js';
import { table as grid } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Output } from '../shell/terminal.js';
import { drawTable, percentOf, statisticsColumns, type Column } from './columns.js';
import type { StatsOptions } from './league-options.js';

const BARS = '▁▂▃▄▅▆▇█';
const GAMES_SHOWN = 6;

/** Bars from a bowler's own lowest figure to the highest. */
function sparkline(figures: readonly number[]): string {
  if (figures.length < 2) return '';
  const low = Math.min(...figures);
  const range = Math.max(...figures) - low;
  return figures
    .map(
      (figure) =>
        BARS[Math.round((range === 0 ? 0.5 : (figure - low) / range) * (BARS.length - 1))],
    )
    .join('');
}

const nameColumn = (title: string): Column<{ name: string }> => ({
  title,
  kind: 'name',
  cell: ({ name }) => name,
});
const RANK: Column<Standing> = { title: '#', cell: ({ rank }) => rank ?? '-' };

const FIGURES: Column<Standing>[] = [
  { title: 'Games', cell: ({ games }) => games },
  { title: 'Pins', cell: ({ pins }) => pins },
  { title: 'Avg', cell: ({ average }) => average },
  { title: 'High game', cell: ({ highGame }) => highGame },
  { title: 'High series', cell: ({ highSeries }) => highSeries },
];

function gamesOf({ games }: Series): string {
  const shown = games.slice(0, GAMES_SHOWN).map((game) => String(game).padStart(3));
  return shown.join(' ') + (games.length > GAMES_SHOWN ? ' …' : '');
}

const SERIES: Column<Series>[] = [
  { title: 'Games', kind: 'text', cell: gamesOf },
  { title: 'Series', cell: ({ scratch }) => scratch },
  { title: 'Hdcp', cell: ({ handicap }) => handicap },
  { title: 'With hdcp', cell: ({ total }) => total },
];

const leavesOf = (leaves: readonly Leave[], most: number) =>
  leaves
    .slice(0, most)
    .map(({ pins, made, chances }) => `${pins.join('-')} (${made} of ${chances})`)
    .join(', ');

/** The league table, the teams, the last night and each bowler's figures. */
export function drawLeague(table: Table, options: StatsOptions, out: Output): string[] {
  const { bowlers, teams, nights, counted, leftOut } = table;
  const section = <Row>(title: string, rows: readonly Row[], columns: Column<Row>[]) =>
    rows.length === 0 ? [] : ['', out.colors.bold(plain(title)), ...drawTable(rows, columns, out)];
  const bowler = nameColumn('Bowler');
  const lastNight = nights.at(-1)!;
  const lastSeries = bowlers
    .filter(({ latest }) => latest.night === lastNight)
    .map(({ name, latest }) => ({ name, ...latest }))
    .sort((a, b) => b.total - a.total);

  return [
    `${quantity(counted, 'game')} counted, ${leftOut} left out, on ${quantity(nights.length, 'night')}. Handicap: ${options.percent}% of ${options.basis}.`,
    ...section<BowlerStanding>('Bowlers', bowlers, [
      RANK,
      bowler,
      { title: 'Team', kind: 'name', cell: (line) => line.teams.join(', ') },
      ...FIGURES,
      { title: 'Hdcp', cell: ({ handicap }) => handicap },
    ]),
    ...section<Standing>('Teams', teams, [RANK, nameColumn('Team'), ...FIGURES]),
    ...section(lastNight === '' ? 'Series' : `Last night (${lastNight})`, lastSeries, [
      bowler,
      ...SERIES,
    ]),
    ...section<BowlerStanding>(
      'Figures',
      bowlers.filter(({ statistics, trend }) => statistics.games > 0 || trend.length > 1),
      [
        bowler,
        ...statisticsColumns(percentOf),
        {
          title: 'Clean',
          cell: ({ statistics }) => (statistics.games > 0 ? statistics.cleanGames : null),
        },
        { title: 'Trend', kind: 'text', cell: ({ trend }) => sparkline(trend) },
      ],
    ),
    ...section<BowlerStanding>(
      'Most common leaves',
      bowlers.filter(({ statistics }) => statistics.leaves.length > 0),
      [
        bowler,
        {
          title: 'Leave (picked up)',
          kind: 'text',
          cell: ({ statistics }) => leavesOf(statistics.leaves, 3),
        },
      ],
    ),
  ];
}

function statisticsRows(statistics: Statistics): string[][] {
  const rate = (figure: Rate) =>
    figure.chances === 0 ? '' : `${figure.made} of ${figure.chances} (${percentOf(figure) ?? ''})`;
  return [
    ['Strikes', rate(statistics.strikes)],
    ['Spares', rate(statistics.spares)],
    ['  single pins', rate(statistics.singlePins)],
    ['  splits', rate(statistics.splits)],
    ['  without splits', rate(statistics.sparesWithoutSplits)],
    ['First ball', statistics.firstBallAverage?.toFixed(2) ?? ''],
    ['Clean games', `${statistics.cleanGames} of ${statistics.games}`],
    ['Fouls', String(statistics.fouls)],
    ['Common leaves', leavesOf(statistics.leaves, 3)],
  ];
}

/** One bowler's season, night by night. */
export function drawBowler(
  bowler: BowlerStanding,
  series: readonly Series[],
  out: Output,
): string[] {
  const rows = [
    ['Average', `${bowler.average} (${bowler.pins} pins in ${quantity(bowler.games, 'game')})`],
    ['Next handicap', String(bowler.handicap)],
    ['High game', `${bowler.highGame}; with handicap ${bowler.highGameWithHandicap}`],
    ['High series', `${bowler.highSeries}; with handicap ${bowler.highSeriesWithHandicap}`],
    ['Trend', sparkline(bowler.trend)],
    ...(bowler.statistics.games > 0 ? statisticsRows(bowler.statistics) : []),
  ];
  return [
    out.colors.bold(plain([bowler.name, ...bowler.teams].join(' · '))),
    ...grid(rows.filter(([, value]) => value !== '')),
    '',
    ...drawTable<Series>(
      series,
      [
        { title: 'Night', kind: 'name', cell: ({ night }) => night },
        ...SERIES,
        { title: 'Avg', cell: ({ average }) => average },
      ],
      out,
    ),
  ];
}
