import {
  checkKeys,
  FORFEIT_MESSAGE_LENGTH,
  forfeitReasons,
  isList,
  isRecord,
  unexpected,
  type ForfeitReason,
} from '@games/core';
import { BattleshipError, mustBe, type ErrorCode } from '../errors.js';
import { readFleet, type Fleet } from '../fleet/ship.js';
import { limits } from '../limits.js';
import { isCellText, type Cell } from './cell.js';

/** A seat's index. */
export type Player = 0 | 1;

/** Who left a game before its end, and why. */
export interface Forfeit {
  /** Who leaves. */
  readonly player: Player;
  /** `resigned`, `timed-out`, `failed` or `cheated`. */
  readonly reason: ForfeitReason;
}

/** What a player does. */
export type Action =
  | {
      /** Arranges ships, in place of any earlier arrangement. */
      readonly type: 'place';
      /** Whose ships they are. */
      readonly player: Player;
      /** The first ships of the rules' fleet, or all of them. */
      readonly fleet: Fleet;
    }
  | {
      /** Commits to the arrangement. Firing starts when both players have. */
      readonly type: 'ready';
      /** Who is ready. */
      readonly player: Player;
    }
  | {
      /** Fires at the other player's board. */
      readonly type: 'fire';
      /** Who fires. */
      readonly player: Player;
      /** One cell, or a salvo's list of `shotsDue` cells. */
      readonly at: Cell | readonly Cell[];
    }
  | (Forfeit & {
      /** Leaves the game to the other player, at any time. */
      readonly type: 'forfeit';
      /** A host's note of what happened. */
      readonly message?: string;
    });

const KEYS = {
  place: ['type', 'player', 'fleet'],
  ready: ['type', 'player'],
  fire: ['type', 'player', 'at'],
  forfeit: ['type', 'player', 'reason', 'message'],
};

/** The other player. */
export function opponent(player: Player): Player {
  return checkPlayer(player, 'player') === 0 ? 1 : 0;
}

/** Returns a caller's value, found at `path`, if it is a player. */
export function checkPlayer(player: unknown, path: string, code?: ErrorCode): Player {
  if (player === 0 || player === 1) return player;
  throw unexpected(BattleshipError, path, '0 or 1', player, code);
}

function malformed(path: string, wanted: string, value: unknown): Error {
  return unexpected(BattleshipError, path, wanted, value, 'invalid-action');
}

/** A clean copy of a caller's action. Throws unless it is well formed, whether or not it is legal. */
export function readAction(action: unknown): Action {
  if (!isRecord(action))
    throw mustBe('invalid-action', 'An action', 'an object with a type and a player', action);
  const read = readFields(action);
  // Nearly every action is a shot, whose three keys have all just been read.
  if (read.type === 'fire' && Object.keys(action).length === 3) return read;
  checkKeys(BattleshipError, 'action', action, KEYS[read.type], 'invalid-action');
  return read;
}

function readFields(action: Readonly<Record<string, unknown>>): Action {
  const { type } = action;
  const player = checkPlayer(action.player, 'player', 'invalid-action');
  switch (type) {
    case 'place':
      return { type, player, fleet: readFleet(action.fleet) };
    case 'ready':
      return { type, player };
    case 'fire':
      return { type, player, at: readCells(action.at) };
    case 'forfeit': {
      const { message } = action;
      const reason = forfeitReasons.find((word) => word === action.reason);
      if (!reason) throw malformed('reason', `one of ${forfeitReasons.join(', ')}`, action.reason);
      if (message === undefined) return { type, player, reason };
      if (typeof message === 'string' && message.length <= FORFEIT_MESSAGE_LENGTH) {
        return { type, player, reason, message };
      }
      throw malformed('message', `text of at most ${FORFEIT_MESSAGE_LENGTH} characters`, message);
    }
    default:
      throw malformed('type', `one of ${Object.keys(KEYS).join(', ')}`, type);
  }
}

function readCells(at: unknown): Cell | Cell[] {
  if (isCellText(at)) return at;
  if (isList(at) && at.length <= limits.ships) {
    const cells = [...at];
    if (cells.every(isCellText)) return cells;
  }
  const wanted = `a cell such as "B7", or a list of up to ${limits.ships} cells`;
  throw unexpected(BattleshipError, 'at', wanted, at, 'invalid-cell');
}
