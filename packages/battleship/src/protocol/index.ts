/**
 * Both ends of the line protocol, by which a program in any language plays Battleship. Carrying the
 * JSON values is left to the caller.
 *
 * @module
 */
export type { Contestant } from '@games/core';
export type { Call, FiringView } from './calls.js';
export { answerCall, type ProtocolPlayer } from './player.js';
export {
  remoteSeat,
  revealedFleet,
  sinkRemotely,
  type RemoteOptions,
  type Send,
} from './referee.js';
