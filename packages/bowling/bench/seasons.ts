import {
  changeSeason,
  createSeason,
  formatGames,
  formatSeason,
  importScores,
  makeSchedule,
  parseSeason,
  readScores,
  renderWeeklySheet,
  seasonGames,
  standings,
  type Line,
  type Season,
  type SeasonAction,
} from '@games/bowling/league';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { timeInTurn } from './timing.js';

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
  const sources = [{ entries: readScores(formatGames(seasonGames(season))).entries }];
  const lines = [{ bowler: 'Team 1 bowler 1', games: [150, 160, 170] }];
  return {
    standings: () => standings(season),
    renderWeeklySheet: () => renderWeeklySheet(season),
    changeSeason: () => changeSeason(season, { type: 'scores', week: 3, team: 'Team 1', lines }),
    parseSeason: () => parseSeason(text),
    importScores: () => importScores(createSeason(), sources),
    makeSchedule: () => makeSchedule({ teams: teamsOf(count), weeks }),
  };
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
