// Turns line-ups into games, which can be judged beside those of files, and games back into lines.
import { scorecard } from '../../../scoring/scorecard.js';
import type { ScoreEntry } from '../../entry.js';
import type { SettledGame } from '../../identity/reconcile.js';
import { nameKey, placeholderOf } from '../../names.js';
import { compact } from '../draft.js';
import { partsOf, scoreOf } from '../score.js';
import type { Line, Score, SeasonState } from '../state.js';

const placeOf = (night: string | undefined, team: string | undefined) => [night, team].join();

/** What some rows call each line-up's empty places, once for each place. */
function emptyPlacesIn(rows: readonly ScoreEntry[]): Map<string, string[]> {
  const places = new Map<string, string[]>();
  const counts = new Map<string, number>();
  for (const { bowler, night, team, gameNumber } of rows.filter(({ bowler }) =>
    placeholderOf(bowler!),
  )) {
    const key = JSON.stringify([night, team, bowler, gameNumber]);
    const names = places.get(placeOf(night, team)) ?? [];
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (names.filter((name) => name === bowler).length < counts.get(key)!) names.push(bowler!);
    places.set(placeOf(night, team), names);
  }
  return places;
}

/**
 * A season's scores in the weeks of the `incoming` rows, as they were entered. An empty place that was
 * entered without a name takes the one that those rows have for it, so that the two are one.
 */
export function enteredGames(
  { weeks }: SeasonState,
  incoming: readonly ScoreEntry[],
): ScoreEntry[] {
  const emptyPlaces = emptyPlacesIn(incoming);
  const nights = new Set(incoming.map(({ night }) => night));
  return weeks.flatMap(({ lineups }, i) =>
    (nights.has(String(i + 1)) ? lineups : []).flatMap(({ team, lines }) => {
      const night = String(i + 1);
      const isFree = (name: string) =>
        !lines.some(({ bowler = '' }) => nameKey(bowler) === nameKey(name));
      const names = emptyPlaces.get(placeOf(night, team))?.filter(isFree) ?? [];
      return lines.flatMap(({ bowler = names.shift() ?? 'Vacant', position, handicap, games }) =>
        games.flatMap((score, game) => {
          if (score === null) return [];
          const labels = { bowler, team, night, gameNumber: game + 1, position, handicap };
          // In a file, a total of 0 is a game only with its balls.
          const card = score === 0 ? scorecard('-'.repeat(20)) : undefined;
          return { ...labels, ...partsOf(score), card } as ScoreEntry;
        }),
      );
    }),
  );
}

/** A bowler has one line, and another where the position or the recorded handicap changes. */
export function linesOf(games: readonly SettledGame[]): Line[] {
  const lines = new Map<string, Line & { games: Score[] }>();
  for (const { entry, repeat } of games) {
    const { bowler, position, handicap } = entry;
    const key = JSON.stringify([bowler, repeat, position, handicap]);
    const line = lines.get(key) ?? compact({ bowler, position, handicap, games: [] });
    lines.set(key, line);
    while (line.games.length < entry.gameNumber!) line.games.push(null);
    line.games[entry.gameNumber! - 1] = scoreOf(entry);
  }
  return [...lines.values()];
}

/** Whether two line-ups are the same, whatever they call their empty places and in whatever order. */
export function sameLines(a: readonly Line[], b: readonly Line[]): boolean {
  const [one, other] = [a, b].map((lines) =>
    lines
      .map(({ bowler = 'Vacant', ...line }) =>
        JSON.stringify([placeholderOf(bowler) ? null : bowler, line]),
      )
      .sort(),
  );
  return one!.join() === other!.join();
}
