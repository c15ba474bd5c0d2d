// Everything that leaves the server about a game is made here, for one receiver.
import type { Snapshot } from '@games/client/protocol';
import { conflict, Refused } from '../refusal.js';
import type { Match } from './match.js';

/** The game as a seat, or with `null` a spectator, may see it. */
export function snapshotOf(match: Match, seat: number | null, deadline?: number): Snapshot {
  const { game, state, steps, version, rematch } = match;
  const { shared, moveSeconds } = match.start;
  const over = game.isOver(state);
  const msLeft = deadline && Math.max(0, deadline - Date.now());
  return {
    game: game.name,
    version,
    seat,
    seats: match.lineup().map(({ name, bot }, index) => ({ name, bot, free: match.isFree(index) })),
    shared,
    view: game.view(state, seat),
    toAct: game.toAct(state),
    remaining: game.remaining(state),
    over,
    winners: over ? game.winners(state) : [],
    steps: game.isSecret ? undefined : { count: steps.length, last: steps.at(-1) },
    clock: moveSeconds ? { moveSeconds, msLeft } : undefined,
    rematch,
  };
}

/** The game as an ordinary save. One with secrets is only for its players, once it is over. */
export function saveOf(match: Match, seat: number | null): object {
  const { game, state, seats, steps, id, changedAt } = match;
  if (game.isSecret && seat === null) {
    throw new Refused('no-token', 'Only the players of this game can have its save.', 401);
  }
  if (game.isSecret && !game.isOver(state)) {
    throw conflict('not-over', 'This game has secrets, so it has a save only once it is over.');
  }
  const savedAt = new Date(changedAt).toISOString();
  return game.save({ seats, start: match.deal(), steps, id, savedAt });
}
