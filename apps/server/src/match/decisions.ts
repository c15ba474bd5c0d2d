// What each request does to a match: the event to store, or a refusal thrown. The rules are the
// engine's; these are the server's own.
import { isDeepStrictEqual } from 'node:util';
import type { Step } from '@games/core';
import { limits } from '../limits.js';
import { conflict } from '../refusal.js';
import { hashOf } from '../tokens.js';
import type { JoinEvent, PlayEvent } from './events.js';
import type { Match } from './match.js';

/** An event to store, and the state that it leads to if that is already known. */
export interface Decision<Event = PlayEvent> {
  readonly event: Event;
  readonly state?: unknown;
}

const REPEAT: Decision = { event: { type: 'repeat' } };

export function takeStep(match: Match, step: Step): Decision {
  return { event: { type: 'step', step }, state: match.after(step) };
}

/** Throws if a seat has done as much in one game as it may. */
export function checkAllowance(match: Match, seat: number): void {
  const { changes, characters } = match.accountOf(seat);
  const most = limits.changesPerGame / (match.start.shared ? 1 : match.seats.length);
  if (changes < most && characters < limits.charactersPerSeat) return;
  throw conflict('limit-exceeded', 'This seat has sent as much as one game can hold.');
}

const outdated = () =>
  conflict('outdated', 'Someone else has just changed the sheet. Look at it, and try again.');

/** `after` is the version that the sender was looking at, if the action holds only there. */
export function act(match: Match, seat: number, sent: unknown, after?: number): Decision {
  const step = { seat, action: match.game.readAction(sent) };
  if (match.steps.length >= limits.stepsBeforeFull && match.freeSeat() !== undefined) {
    throw conflict('not-full', 'The game waits for the other players to join.');
  }
  if (after === undefined || after === match.version) return takeStep(match, step);
  // Two people who saw the same sheet and entered the same ball have entered it once.
  const entered = match.steps[match.stepVersions.lastIndexOf(after + 1)];
  if (isDeepStrictEqual(entered, step)) return REPEAT;
  throw outdated();
}

export function resign(match: Match, seat: number): Decision {
  if (!match.start.shared) return takeStep(match, { seat, forfeit: 'resigned' });
  throw conflict('not-allowed', 'A shared sheet has no seat to resign. Remove the bowler instead.');
}

export function undo(match: Match, after?: number): Decision {
  if (!match.start.shared) throw conflict('not-allowed', 'Only a shared sheet has undo.');
  if (after !== undefined && after !== match.version) throw outdated();
  if (match.steps.length === 0) throw conflict('not-allowed', 'There is nothing to undo.');
  return { event: { type: 'undo' } };
}

/** The id of a match's rematch. Every process finds the same, and no spectator can guess it. */
const rematchId = ({ id, start }: Match): string =>
  Buffer.from(hashOf(id + start.invite), 'base64url').toString('hex', 0, 16);

export function wantRematch(match: Match, seat: number): Decision {
  if (!match.game.isOver(match.state)) throw conflict('not-over', 'The game is not over yet.');
  const { wanted } = match.rematch;
  if (wanted.includes(seat)) return REPEAT;
  const people = match.tokens.filter((token) => token !== null).length;
  const id = wanted.length + 1 === people ? rematchId(match) : undefined;
  return { event: { type: 'rematch', seat, id } };
}

/** `token` is the hash of the token that the seat is to have. */
export function join(match: Match, name: string, token: string): Decision<JoinEvent> {
  const seat = match.freeSeat();
  if (seat === undefined) {
    throw conflict('full', 'Every seat of this game is taken. You can still watch it.');
  }
  if (match.game.isOver(match.state)) throw conflict('game-over', 'The game is over.');
  // The engine has the last word on names.
  match.deal(match.seats.with(seat, { ...match.seats[seat], name }));
  return { event: { type: 'join', seat, name, token } };
}
