/** The game by numbered seats, as a host or a referee sees it. A seat's number is its colour's. */
import { FishError } from '../errors.js';
import { readAction } from './shapes.js';
import { colors, type Color, type Move, type Place, type Skip } from './state.js';

/** What a player may send. Removals and forfeits are the host's. */
export type PlayerAction = Place | Move | Skip;

export const seatOf = (color: Color): number => colors.indexOf(color);

export function readOwnAction(unchecked: unknown): PlayerAction {
  const action = readAction(unchecked);
  if (!('reason' in action)) return action;
  throw new FishError('invalid-action', 'Only the referee can put a player out of the game.');
}
