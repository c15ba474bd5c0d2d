import { isRecord, refusalOf } from '@games/core';
import { checkKeys, unexpected } from '../checks.js';
import { BowlingError, type Refusal } from '../errors.js';
import { limits } from '../limits.js';
import type { Ball } from '../scoring/ball.js';
import { bowl } from '../scoring/frame.js';
import { corrected, type CorrectAction } from './correction.js';
import { checkPlayer, checkSeat, type Seat } from './seats.js';
import { checkForfeit, hasLeft, sheetOf, stateOf, type Sheet } from './sheet.js';
import type { Forfeit, State } from './state.js';
import { gameOver, nextPlace } from './turn.js';

/** The next ball of the bowler whose turn it is. */
export interface BowlAction {
  readonly type: 'bowl';
  readonly player: number;
  readonly result: Ball;
}

/** Passes over a bowler who is away (`skip`), or lets them catch up again (`resume`). */
export interface SkipAction {
  readonly type: 'skip' | 'resume';
  readonly player: number;
}

/** Seats a bowler who has come late. They catch up from the first frame. */
export interface AddAction {
  readonly type: 'add';
  /** The new seat's index, which is the number of seats so far. */
  readonly player: number;
  readonly seat: Seat;
}

/** Takes a bowler out for the rest of the game. */
export interface ForfeitAction extends Forfeit {
  readonly type: 'forfeit';
}

/** What a scorer can do. */
export type Action = BowlAction | CorrectAction | SkipAction | AddAction | ForfeitAction;

const KEYS = new Map<unknown, readonly string[]>([
  ['bowl', ['type', 'player', 'result']],
  ['correct', ['type', 'player', 'frame', 'ball', 'result', 'drop', 'keepSpare']],
  ['skip', ['type', 'player']],
  ['resume', ['type', 'player']],
  ['add', ['type', 'player', 'seat']],
  ['forfeit', ['type', 'player', 'reason', 'message']],
]);

const INVALID = 'invalid-action';

function checkAction({ seats }: Sheet, action: unknown): void {
  if (!isRecord(action)) throw unexpected('action', 'an object', action, INVALID);
  const { type, player, drop = false, keepSpare = false } = action;
  const keys = KEYS.get(type);
  if (!keys)
    throw unexpected('action.type', `one of ${[...KEYS.keys()].join(', ')}`, type, INVALID);
  checkKeys('action', action, keys, INVALID);
  if (typeof drop !== 'boolean') throw unexpected('action.drop', 'true or false', drop, INVALID);
  if (typeof keepSpare !== 'boolean') {
    throw unexpected('action.keepSpare', 'true or false', keepSpare, INVALID);
  }
  if (type !== 'add') checkPlayer('action.player', player, seats, INVALID);
}

function add(sheet: Sheet, { player, seat }: AddAction): void {
  const { length } = sheet.seats;
  if (player !== length)
    throw unexpected('action.player', `the new seat, ${length}`, player, INVALID);
  if (length === limits.bowlers) {
    throw new BowlingError('limit-exceeded', `A game has at most ${length} bowlers.`);
  }
  sheet.seats = [...sheet.seats, checkSeat('action.seat', seat)];
  sheet.frames.push([...sheet.blank]);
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
    sheet.forfeits = [...sheet.forfeits, checkForfeit('action', action, INVALID)];
  }
  const others = sheet.skipped.filter((other) => other !== player);
  sheet.skipped = type === 'skip' ? [...others, player] : others;
}

/** Checks an action and writes it on a sheet. */
export function write(sheet: Sheet, action: Action): void {
  checkAction(sheet, action);
  const frames = sheet.frames[action.player]!;
  if (action.type === 'correct') {
    const frame = corrected(sheet, action);
    frames[action.frame - 1] = frame;
    return;
  }
  const next = nextPlace(sheet);
  if (!next) throw gameOver();
  if (action.type === 'add') add(sheet, action);
  else if (action.type !== 'bowl') changeAttendance(sheet, action);
  else if (action.player === next.player) {
    frames[next.frame - 1] = bowl(frames[next.frame - 1]!, next.frame - 1, action.result);
  } else {
    const message = `It is ${sheet.seats[next.player]!.name}'s turn, in frame ${next.frame}.`;
    throw new BowlingError('out-of-turn', message, { player: action.player });
  }
}

/**
 * The state after an action. Throws a `BowlingError` if it is illegal.
 *
 * @example
 * apply(createGame(), { type: 'bowl', player: 0, result: 7 });
 */
export function apply(state: State, action: Action): State {
  const sheet = sheetOf(state);
  write(sheet, action);
  return stateOf(sheet, action.player);
}

/** Why {@link apply} would refuse an action, or `undefined` if it is legal. */
export function whyIllegal(state: State, action: Action): Refusal | undefined {
  const sheet = sheetOf(state);
  return refusalOf(BowlingError, () => write(sheet, action));
}
