import { UsageError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import type { ArenaGame, Terms } from './arena-game.js';
import { namedApart, parseEntrant } from './entrant.js';
import { checkPrograms, checkTable } from './inspection.js';
import { playKnockOut } from './knock-out.js';
import { playRoundRobin } from './round-robin.js';
import { Run, type RunOptions } from './run.js';

export interface TournamentOptions extends RunOptions {
  readonly knockOut?: boolean;
}

const MOST_ENTRANTS = 500;
const USUAL_GAMES = { roundRobin: 24, knockOut: 1 };

/** `games … tournament`: a round robin, or a knock-out. */
export async function tournament(
  game: ArenaGame,
  terms: Terms,
  words: readonly string[],
  options: TournamentOptions,
  terminal: Terminal,
): Promise<void> {
  const count = words.length;
  if (count < 2 || count > MOST_ENTRANTS) {
    throw new UsageError(`A tournament is for 2 to ${MOST_ENTRANTS} players, not ${count}.`);
  }
  const entrants = namedApart(words.map((word) => parseEntrant(word, game.builtIns)));
  const { knockOut = false } = options;
  const { games = USUAL_GAMES[knockOut ? 'knockOut' : 'roundRobin'] } = options;
  const largestTable = knockOut ? Math.min(count, game.host.seats.max) : 2;
  for (let players = 2; players <= largestTable; players++)
    checkTable(game, terms, players, options.seed);
  await checkPrograms(game, terms, entrants);

  const settings = { kind: knockOut ? 'knock-out' : 'round robin', players: entrants, games };
  const most = games * (knockOut ? count : (count * (count - 1)) / 2);
  const run = new Run({ game, terms, settings, most }, options, terminal);
  await (knockOut ? playKnockOut : playRoundRobin)(run, entrants, games, terminal.out);
}
