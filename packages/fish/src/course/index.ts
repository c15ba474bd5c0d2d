/**
 * The course's five test harnesses and its player protocol, as functions on JSON values.
 *
 * @module
 */
export { xboard, xstate, xtree, type CourseAction } from './harnesses.js';
export { answerCall, remoteContestant, type Call, type ProtocolOptions } from './protocol.js';
export { xref, xstrategy } from './strategy-harnesses.js';
export { remoteSeat } from './remote-seat.js';
export {
  knockOut,
  runTournament,
  type Failure,
  type RemotePlayer,
  type Tournament,
  type TournamentOptions,
} from './tournament.js';
export type { Contestant as SeatedContestant, KnockOut, Round } from '@games/core';
