/** Finds, before any game is played, what would spoil the whole run. */
import type { ArenaGame, Terms } from './arena-game.js';
import type { Entrant } from './entrant.js';
import { Program } from './program.js';

function startOf(game: ArenaGame, terms: Terms, players: number, seed = 0): unknown {
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `Player ${seat + 1}` }));
  return game.start(terms, seats, seed);
}

/** Throws if so many cannot play on these terms. */
export function checkTable(game: ArenaGame, terms: Terms, players: number, seed?: number): void {
  startOf(game, terms, players, seed);
}

/** Starts each program once, and throws for the first that cannot. Its first game may be far off. */
export async function checkPrograms(
  game: ArenaGame,
  terms: Terms,
  entrants: readonly Entrant[],
): Promise<void> {
  const view = game.host.view(startOf(game, terms, game.host.seats.min), 0);
  for (const { name, command } of entrants) {
    if (command === undefined) continue;
    const program = new Program(command, game.environment(terms));
    const send = (call: unknown) => program.askWithin(call, terms.time + terms.grace);
    try {
      await game.remote(send, { seat: 0, seed: 0 }, []).start?.(view, 0);
    } catch {
      // One that starts and then misbehaves loses its games, and is reported there.
    }
    await program.stop();
    program.checkStarted(name);
  }
}
