// Turns a team's games of one week back into lines.
import type { SettledGame } from '../../identity/reconcile.js';
import { compact } from '../draft.js';
import { scoreOf } from '../score.js';
import type { Line, Score } from '../state.js';

/** A bowler has one line, and another where the position or the recorded handicap changes. */
export function linesOf(games: readonly SettledGame[]): Line[] {
  const lines = new Map<string, Line & { games: Score[] }>();
  for (const { entry, repeat } of games) {
    const { bowler, position, handicap, gameNumber = 0 } = entry;
    const key = JSON.stringify([bowler, repeat, position, handicap]);
    const line =
      lines.get(key) ??
      compact({ bowler: bowler === 'Vacant' ? undefined : bowler, position, handicap, games: [] });
    lines.set(key, line);
    while (line.games.length < gameNumber) line.games.push(null);
    line.games[gameNumber - 1] = scoreOf(entry);
  }
  return [...lines.values()];
}
