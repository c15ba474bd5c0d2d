// The first event of a new game, and of a rematch.
import { randomInt } from 'node:crypto';
import type { NewGame, NewSeat } from '@games/client/protocol';
import { games } from '../games.js';
import { Refused } from '../refusal.js';
import type { Seat, StartEvent } from './events.js';
import type { Match } from './match.js';

const newSeed = () => randomInt(2 ** 48 - 1);

function named(seat: NewSeat, index: number): Seat {
  const standIn = seat.bot ? `Bot ${index + 1} (${seat.bot})` : `Player ${index + 1}`;
  const { name = '' } = seat;
  return { ...seat, name: name.trim() === '' ? standIn : name };
}

/** `token` and `invite` are hashes. */
export function startOf(request: NewGame, token: string, invite: string): StartEvent {
  const { game, rules, setup, moveSeconds, shared = false } = request;
  const asked: readonly NewSeat[] =
    typeof request.seats === 'number' ? new Array<NewSeat>(request.seats).fill({}) : request.seats;
  const refuse = (message: string) => new Refused('invalid-argument', message);
  if (asked[0]?.bot) throw refuse('The first seat is yours, so it cannot be a bot.');
  const isScored = games.get(game)?.applyAsScorer !== undefined;
  if (shared && !isScored) throw refuse(`A game of ${game} cannot be shared.`);
  // Whoever enters their own score could stop the clock by correcting it.
  if (moveSeconds && isScored) throw refuse(`A game of ${game} has no time for each move.`);
  const seats = asked.map(named);
  const tokens = seats.map((_, seat) => (seat === 0 ? token : null));
  const seed = newSeed();
  return { type: 'start', game, seats, rules, setup, seed, moveSeconds, shared, invite, tokens };
}

/** The same people play again, and whoever was second begins. */
export function rematchOf(match: Match): StartEvent {
  const { start, game, state, seats, tokens } = match;
  const next = { ...start, seed: newSeed() };
  const turned = <Item>(items: Item[]) => [...items.slice(1), items[0]!];
  if (!start.shared) return { ...next, seats: turned(seats), tokens: turned(tokens) };
  // A shared sheet keeps its order and its latecomers, without those who have gone home.
  const staying = game.remaining(state).map((seat) => match.lineup()[seat]!);
  return { ...next, seats: staying.length > 0 ? staying : seats };
}
