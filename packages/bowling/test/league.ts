// What the league's tests build their seasons and files with.
import {
  changeSeason,
  createLeague,
  createSeason,
  importScores,
  readScores,
} from '../src/league/index.js';

/** Files as sources. A file is its text, or `{ text, ...source }`. */
export const sourcesOf = (files) =>
  files.map((file) => {
    const { text, ...source } = typeof file === 'string' ? { text: file } : file;
    return { ...source, entries: readScores(text).entries };
  });

export function leagueOf(files, options) {
  const league = createLeague(options);
  for (const { entries, ...source } of sourcesOf(files)) {
    league.begin(source);
    for (const entry of entries) league.add(entry);
  }
  return league;
}

/** A season after one import of some files. */
export function imported(files, season = createSeason(), options = undefined) {
  const { action } = importScores(season, sourcesOf(files), options);
  return action ? changeSeason(season, action) : season;
}

/** A `scores` action from lines such as `['Ann', 150, 160, 'blind']`. */
export const scores = (week, team, ...lines) => ({
  type: 'scores',
  week,
  team,
  lines: lines.map((line) =>
    Array.isArray(line) ? { bowler: line[0], games: line.slice(1) } : line,
  ),
});

export const after = (season, ...actions) => actions.reduce(changeSeason, season);
