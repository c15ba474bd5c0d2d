import type { LeagueRules } from '../rules.js';
import { open, type Season } from '../season.js';
import { commonest } from './newcomers.js';

/**
 * The `teamSize` and `games` that most of a season's line-ups have. A season that is made from
 * files alone can take these as its rules. Without scores, they are those that it has.
 */
export function usualLineup(season: Season): Pick<LeagueRules, 'teamSize' | 'games'> {
  const { rules, weeks } = open(season).state;
  const counts = weeks.flatMap(({ lineups }) =>
    lineups.flatMap(({ lines }) => {
      // Vacancies that are written in advance say nothing of a line-up's size.
      if (!lines.some(({ games }) => games.some(Number.isInteger))) return [];
      const numbers = lines.flatMap(({ games }) =>
        games.flatMap((score, i) => (score === null ? [] : i)),
      );
      const games = new Set(numbers).size;
      return { games, teamSize: Math.round(numbers.length / games) };
    }),
  );
  const usual = (key: 'teamSize' | 'games') =>
    commonest(counts.map((count) => count[key]).sort((a, b) => b - a)) ?? rules[key];
  return { teamSize: usual('teamSize'), games: usual('games') };
}
