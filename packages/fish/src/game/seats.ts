/** The game by numbered seats, as a host or a referee sees it. A seat's number is its colour's. */
import { forfeitReasons, refusalOf, type ForfeitReason } from '@games/core';
import { checkOneOf, unexpected } from '../check.js';
import { checkState } from './check-state.js';
import { FishError, type Refusal } from '../errors.js';
import { apply, isOver, whoseTurn } from './play.js';
import { readAction } from './shapes.js';
import { winners } from './standings.js';
import { colors, type Color, type Move, type Place, type Skip, type State } from './state.js';

/** What a player may send. Removals and forfeits are the host's. */
export type PlayerAction = Place | Move | Skip;

export const seatOf = (color: Color): number => colors.indexOf(color);

/** The colour of a seat that is at the table, or was. */
export function colorOf(state: State, seat: number): Color {
  checkState(state);
  const color = colors.find((_, index) => index === seat);
  if (state.players.some((each) => each.color === color)) return color!;
  if (state.removed.some((each) => each.player === color)) return color!;
  throw unexpected('seat', 'the number of a seat in this game', seat);
}

function readOwnAction(unchecked: unknown): PlayerAction {
  const action = readAction(unchecked);
  if (!('reason' in action)) return action;
  throw new FishError('invalid-action', 'Only the referee can put a player out of the game.');
}

function applyAs(state: State, seat: number, unchecked: unknown): State {
  const color = colorOf(state, seat);
  const action = readOwnAction(unchecked);
  const next = apply(state, action);
  if (action.player === color) return next;
  throw new FishError('out-of-turn', `It is ${action.player}'s turn, not ${color}'s.`);
}

/** The members of `Game` that play a game which has begun. */
export const bySeat = {
  toAct(state: State): number[] {
    const player = whoseTurn(state);
    return player ? [seatOf(player)] : [];
  },
  remaining(state: State): number[] {
    checkState(state);
    return state.players.map(({ color }) => seatOf(color));
  },
  view(state: State, seat: number | null): State {
    if (seat === null) checkState(state);
    else colorOf(state, seat);
    return state;
  },
  readAction: readOwnAction,
  whyIllegal(state: State, seat: number, action: unknown): Refusal | undefined {
    checkState(state);
    return refusalOf(FishError, () => applyAs(state, seat, action));
  },
  apply: applyAs,
  forfeit(state: State, seat: number, reason: ForfeitReason, message?: string): State {
    checkOneOf('reason', reason, forfeitReasons);
    return apply(state, { type: 'forfeit', player: colorOf(state, seat), reason, message });
  },
  isOver,
  winners: (state: State): number[] => winners(state).map(seatOf),
};
