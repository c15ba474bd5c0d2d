import {
  formatSeason,
  parseSeason,
  replaySeason,
  standings,
  type Season,
  type Week,
} from '@games/bowling/league';
import type { Format } from '../../shell/index.js';
import { replayed } from './replayed.js';
import { lastBowled } from './weeks.js';

function isEveryMatchBegun({ matches, lineups }: Week): boolean {
  const begun = new Set(lineups.map(({ team }) => team));
  return matches.every(({ teams }) => teams.length < 2 || teams.some((team) => begun.has(team)));
}

export const seasonFormat: Format<Season> = {
  game: 'bowling',
  name: 'games/bowling-season',
  route: 'season',
  parse: parseSeason,
  format: (season) => formatSeason(replayed(season)),
  // The shell asks for this after every change, and `undoSeason` would replay the season each time.
  undo: (season) =>
    season.actions.length > 0 ? { ...season, actions: season.actions.slice(0, -1) } : undefined,
  summarize(save) {
    const season = replayed(save);
    const state = replaySeason(season);
    const [last, weeks] = [lastBowled(state), state.weeks.length];
    // The standings go through the whole season, which each save of the last night need not.
    const isAllIn = last > 0 && last === weeks && isEveryMatchBegun(state.weeks[last - 1]!);
    return {
      title: state.name,
      status: last === 0 ? 'League, before week 1' : `League, week ${last} of ${weeks}`,
      finished: isAllIn && standings(season).outstanding.length === 0,
    };
  },
};
