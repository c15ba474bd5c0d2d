// A game's result in words.
import { describeForfeit } from '@games/core';
import { scoreboard, type Result } from './scoreboard.js';
import type { State } from './state.js';

function verdictOn(results: readonly Result[]): string[] {
  const best = results.filter(({ winner }) => winner);
  if (best.length === 0) return [];
  const names = new Intl.ListFormat('en-GB').format(best.map(({ name }) => name));
  const verb = results.length === 1 ? 'finishes with' : best.length > 1 ? 'tie at' : 'wins with';
  return [`${names} ${verb} ${best[0]!.total}.`];
}

/**
 * The sentences that end a game: who won, which team won if there are two or more, and who left.
 * There are none until the game is over.
 *
 * @example
 * describeResult(state); // ['Ann wins with 212.', 'Owls and Larks tie at 540.', 'Bo left the game.']
 */
export function describeResult(state: State): string[] {
  const { bowlers, teams, over } = scoreboard(state);
  if (!over) return [];
  const leavers = bowlers.flatMap(({ name, forfeit }) =>
    forfeit
      ? [`${name} ${forfeit === 'resigned' ? 'left the game' : describeForfeit(forfeit)}.`]
      : [],
  );
  return [...verdictOn(bowlers), ...(teams.length > 1 ? verdictOn(teams) : []), ...leavers];
}
