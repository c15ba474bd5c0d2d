// A state, checked and with its frames worked out. Every function that takes a state starts here.
import { FORFEIT_MESSAGE_LENGTH, forfeitReasons, isList, isRecord } from '@games/core';
import { checkKeys, unexpected } from '../checks.js';
import { blankGame } from '../scoring/blank-game.js';
import type { Frame } from '../scoring/frame.js';
import { gameOf, readGame } from '../scoring/frames.js';
import { checkPlayer, checkSeats, type Seat } from './seats.js';
import { checkNight, type Forfeit, type State } from './state.js';

export interface Sheet {
  /** The state that it was read from. Actions change the fields below, and not this. */
  readonly source: State;
  /** The ten frames before the first ball. */
  readonly blank: readonly Frame[];
  seats: readonly Seat[];
  /** Each seat's ten frames. */
  readonly frames: Frame[][];
  skipped: readonly number[];
  forfeits: readonly Forfeit[];
}

const STATE_KEYS = ['rules', 'seats', 'games', 'night', 'skipped', 'forfeits'] as const;

/** A clean copy of the forfeit at `path`, whose keys have been checked. */
export function checkForfeit(
  path: string,
  { player, reason, message }: Forfeit,
  code: 'invalid-action' | 'invalid-state',
): Forfeit {
  if (!forfeitReasons.includes(reason)) {
    throw unexpected(`${path}.reason`, `one of ${forfeitReasons.join(', ')}`, reason, code);
  }
  if (message === undefined) return { player, reason };
  if (typeof message === 'string' && message.length <= FORFEIT_MESSAGE_LENGTH) {
    return { player, reason, message };
  }
  const expected = `text of at most ${FORFEIT_MESSAGE_LENGTH} characters`;
  throw unexpected(`${path}.message`, expected, message, code);
}

function checkAbsences({ seats, skipped, forfeits }: Sheet): void {
  const code = 'invalid-state';
  if (!isList(skipped)) throw unexpected('skipped', 'a list of seats', skipped, code);
  if (!isList(forfeits)) throw unexpected('forfeits', 'a list', forfeits, code);
  for (const player of skipped) checkPlayer('skipped', player, seats, code);
  for (const forfeit of forfeits) {
    checkKeys('forfeits', forfeit, ['player', 'reason', 'message'], code);
    checkPlayer('forfeits', checkForfeit('forfeits', forfeit, code).player, seats, code);
  }
}

/** Reads a state, and throws if it is none that `createGame` and `apply` could have made. */
export function sheetOf(state: State): Sheet {
  if (!isRecord(state) || !isRecord(state.rules) || !isList(state.games)) {
    throw unexpected('state', 'a state from createGame or apply', state, 'invalid-state');
  }
  checkKeys('state', state, STATE_KEYS, 'invalid-state');
  const { rules, seats, games, night, skipped = [], forfeits = [] } = state as State;
  if (games.length !== checkSeats(seats).length) {
    throw unexpected('games', 'a list of one game for each seat', games, 'invalid-state');
  }
  if (night !== undefined) checkNight(night);
  const blank = blankGame(rules);
  const frames = [...games].map((game) => readGame(game, blank));
  const sheet = { source: state, blank, seats, frames, skipped, forfeits };
  checkAbsences(sheet);
  return sheet;
}

/** A sheet as a state. With `changed`, every other seat's game is the source's own. */
export function stateOf(sheet: Sheet, changed?: number): State {
  const { source, seats, frames, skipped, forfeits } = sheet;
  const games = frames.map((game, player) =>
    changed === undefined || changed === player ? gameOf(game) : source.games[player]!,
  );
  const state: { -readonly [Key in keyof State]: State[Key] } = {
    rules: source.rules,
    seats,
    games,
  };
  if (source.night !== undefined) state.night = source.night;
  if (skipped.length > 0) state.skipped = skipped;
  if (forfeits.length > 0) state.forfeits = forfeits;
  return state;
}

/** Whether a bowler has left the game. */
export const hasLeft = ({ forfeits }: Sheet, player: number): boolean =>
  forfeits.some((forfeit) => forfeit.player === player);
