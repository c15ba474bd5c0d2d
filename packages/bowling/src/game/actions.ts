import { refusalOf } from '@games/core';
import { read } from '@games/core/schema';
import { unexpected } from '../checks.js';
import { BowlingError, type Refusal } from '../errors.js';
import { limits } from '../limits.js';
import type { Ball } from '../scoring/ball.js';
import { bowl } from '../scoring/frame.js';
import { corrected, type CorrectAction } from './correction.js';
import { checkPlayer, checkSeat, type Seat } from './seats.js';
import { shapes } from './shapes.js';
import { hasLeft, sheetOf, stateOf, type Sheet } from './sheet.js';
import type { Forfeit, State } from './state.js';
import { gameOver, nextPlace } from './turn.js';

/** The next ball of the bowler whose turn it is. */
export interface BowlAction {
  /** A ball is bowled. */
  readonly type: 'bowl';
  /** The seat whose turn it is, from 0. */
  readonly player: number;
  /** What the ball did. */
  readonly result: Ball;
}

/** Passes over a bowler who is away (`skip`), or lets them catch up again (`resume`). */
export interface SkipAction {
  /** Whether the bowler goes or comes back. */
  readonly type: 'skip' | 'resume';
  /** The bowler's seat. */
  readonly player: number;
}

/** Seats a bowler who has come late. They catch up from the first frame. */
export interface AddAction {
  /** A bowler joins. */
  readonly type: 'add';
  /** The new seat's index, which is the number of seats so far. */
  readonly player: number;
  /** Who joins. */
  readonly seat: Seat;
}

/** Takes a bowler out for the rest of the game. */
export interface ForfeitAction extends Forfeit {
  /** A bowler leaves. */
  readonly type: 'forfeit';
}

/** What a scorer can do. */
export type Action = BowlAction | CorrectAction | SkipAction | AddAction | ForfeitAction;

const INVALID = 'invalid-action';

const readAction = (action: Action): Action =>
  read(BowlingError, 'action', action, shapes.actionWithAnyBall, INVALID);

function add(sheet: Sheet, { player, seat }: AddAction): void {
  const { length } = sheet.seats;
  if (player !== length)
    throw unexpected('action.player', `the new seat, ${length}`, player, INVALID);
  if (length === limits.bowlers) {
    throw new BowlingError('limit-exceeded', `A game has at most ${length} bowlers.`);
  }
  sheet.seats = [...sheet.seats, checkSeat('action.seat', seat)];
  sheet.frames.push(sheet.blank);
}

function changeAttendance(sheet: Sheet, action: SkipAction | ForfeitAction): void {
  const { type, player } = action;
  const refuse = (words: string) =>
    new BowlingError('wrong-bowler', `${sheet.seats[player]!.name} ${words}.`, { player });
  const skipped = sheet.skipped.includes(player);
  if (hasLeft(sheet, player)) throw refuse('has left the game');
  if (type === 'skip' && skipped) throw refuse('is already skipped');
  if (type === 'resume' && !skipped) throw refuse('is not skipped');
  if (action.type === 'forfeit') {
    const { reason, message } = action;
    sheet.forfeits = [...sheet.forfeits, { player, reason, ...(message && { message }) }];
  }
  const others = sheet.skipped.filter((other) => other !== player);
  sheet.skipped = type === 'skip' ? [...others, player] : others;
}

/** Writes an action of the right shape on a sheet. Throws if it is illegal. */
export function write(sheet: Sheet, action: Action): Sheet {
  const { player } = action;
  if (action.type !== 'add') checkPlayer('action.player', player, sheet.seats, INVALID);
  const next = nextPlace(sheet);
  const frames = sheet.frames[player]!;
  if (action.type === 'correct') {
    sheet.frames[player] = frames.with(action.frame - 1, corrected(sheet, action));
  } else if (!next) throw gameOver();
  else if (action.type === 'add') add(sheet, action);
  else if (action.type !== 'bowl') changeAttendance(sheet, action);
  else if (player === next.player) {
    const index = next.frame - 1;
    sheet.frames[player] = frames.with(index, bowl(frames[index]!, index, action.result));
  } else {
    const message = `It is ${sheet.seats[next.player]!.name}'s turn, in frame ${next.frame}.`;
    throw new BowlingError('out-of-turn', message, { player });
  }
  if (action.type !== 'bowl') sheet.settled = 0;
  return sheet;
}

/**
 * The state after an action. Throws a `BowlingError` if it is illegal.
 *
 * @example
 * apply(createGame(), { type: 'bowl', player: 0, result: 7 });
 */
export function apply(state: State, action: Action): State {
  return stateOf(write(sheetOf(state), readAction(action)), action.player);
}

/** Why {@link apply} would refuse an action, or `undefined` if it is legal. */
export function whyIllegal(state: State, action: Action): Refusal | undefined {
  const sheet = sheetOf(state);
  return refusalOf(BowlingError, () => write(sheet, readAction(action)));
}
