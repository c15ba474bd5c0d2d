import {
  changeSeason,
  createSeason,
  formatGames,
  formatSeason,
  importScores,
  makeSchedule,
  openSheets,
  parseSeason,
  readScores,
  renderWeeklySheet,
  replaySeason,
  seasonGames,
  standings,
  type Line,
  type Season,
  type SeasonAction,
} from '@games/bowling/league';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { workbookOf } from '../test/workbook.js';
import { bestOf, timeInTurn } from './timing.js';

const TEAM_SIZE = 4;

const teamsOf = (count: number) => Array.from({ length: count }, (_, i) => `Team ${i + 1}`);

/** A season with a position round every 16 weeks, and one bowler in twenty absent. */
function seasonOf(count: number, length: number): Season {
  const generator = xoroshiro128plus(1);
  const teams = teamsOf(count);
  const namesIn = (team: string) =>
    Array.from({ length: TEAM_SIZE }, (_, i) => `${team} bowler ${i + 1}`);
  const lineOf = (bowler: string): Line => {
    const isAbsent = uniformInt(generator, 1, 20) === 1;
    return {
      bowler,
      games: [1, 2, 3].map(() => (isAbsent ? 'blind' : uniformInt(generator, 110, 230))),
    };
  };
  const positionRounds = Array.from({ length: length / 16 }, (_, i) => 16 * (i + 1));
  const nights = Array.from({ length }, (_, i): SeasonAction => ({
    type: 'batch',
    actions: teams.map((team) => ({
      type: 'scores',
      week: i + 1,
      team,
      lines: namesIn(team).map(lineOf),
    })),
  }));
  const bowlers = teams.flatMap((team) => namesIn(team).map((name) => ({ name, team })));
  const weeks = makeSchedule({ teams, weeks: length, positionRounds });
  return nights.reduce(changeSeason, createSeason({ teams, bowlers, weeks }));
}

function jobsFor(count: number, weeks: number): Record<string, () => unknown> {
  const season = seasonOf(count, weeks);
  const text = formatSeason(season);
  const file = formatGames(seasonGames(season));
  const { entries } = readScores(file);
  const lastWeek = entries.filter(({ night }) => night === String(weeks));
  const lines = [{ bowler: 'Team 1 bowler 1', games: [150, 160, 170] }];
  return {
    standings: () => standings(season),
    renderWeeklySheet: () => renderWeeklySheet(season),
    changeSeason: () => changeSeason(season, { type: 'scores', week: 3, team: 'Team 1', lines }),
    parseSeason: () => parseSeason(text),
    formatSeason: () => formatSeason(season),
    readScores: () => readScores(file),
    'importScores, all': () => importScores(createSeason(), [{ entries }]),
    'importScores, a week': () => importScores(season, [{ entries: lastWeek }]),
    makeSchedule: () => makeSchedule({ teams: teamsOf(count), weeks }),
  };
}

/** Workbooks of a row for each bowler and week, on one sheet and on a sheet for each week. */
export async function benchWorkbooks(): Promise<void> {
  const titles = ['Week', 'Team', 'Bowler', 'Game 1', 'Game 2', 'Game 3'];
  const results = [];
  for (const weeks of [32, 320]) {
    const rows = replaySeason(seasonOf(12, weeks)).weeks.map(({ lineups }, i) =>
      lineups.flatMap(({ team, lines }) =>
        lines.map(({ bowler = '', games }) => [
          i + 1,
          team,
          bowler,
          ...(games as (number | 'blind')[]),
        ]),
      ),
    );
    const layouts = {
      'one sheet': { Scores: [titles, ...rows.flat()] },
      'a sheet a week': Object.fromEntries(
        rows.map((own, i) => [`Week ${i + 1}`, [titles, ...own]]),
      ),
    };
    for (const [layout, sheets] of Object.entries(layouts)) {
      const bytes = workbookOf(sheets);
      const seconds = await bestOf(async () =>
        (await openSheets(bytes)).map(({ content }) => readScores(content)),
      );
      results.push({ weeks, layout, 'openSheets and readScores, ms': Math.round(seconds * 1000) });
    }
  }
  console.table(results);
}

export function benchSeasons(): void {
  const sizes = [
    [12, 32],
    [12, 320],
    [48, 80],
  ] as const;
  const all = sizes.map(([teams, weeks]) => jobsFor(teams, weeks));
  console.log(
    'Seasons, ms (target: standings of 12 × 32 in 10 ms, and of ten times that in 12 times as long)',
  );
  console.table(
    Object.fromEntries(
      Object.keys(all[0]!).map((name) => {
        const seconds = timeInTurn(all.map((jobs) => jobs[name]!));
        const cells = sizes.map(
          ([teams, weeks], i) =>
            [
              `${teams} teams, ${weeks} weeks`,
              Number((seconds[i]! * 1000).toPrecision(3)),
            ] as const,
        );
        return [name, Object.fromEntries(cells)];
      }),
    ),
  );
}
