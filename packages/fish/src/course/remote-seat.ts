import type { Contestant } from '@games/core';
import { checkInteger } from '../check.js';
import { colors, type Action, type State } from '../game/state.js';
import { seat as seated } from '../referee/contestant.js';
import { remoteContestant, type Call } from './protocol.js';

/**
 * As `remoteContestant`, for a host that numbers its seats as `@games/fish/host` does. Its `act`
 * takes the state and the game's steps so far, and skips by itself when the seat is stuck.
 */
export function remoteSeat(seat: number, send: (call: Call) => unknown): Contestant<State, Action> {
  const color = colors[checkInteger('seat', seat, 0, colors.length - 1)]!;
  return seated(color, remoteContestant(send));
}
