// A state, checked and with its frames worked out. Every function that takes a state starts here.
import { isList, isRecord, within } from '@games/core';
import { read } from '@games/core/schema';
import { checkKeys, unexpected, type Writable } from '../checks.js';
import { BowlingError } from '../errors.js';
import { blankGame } from '../scoring/blank-game.js';
import type { Frame } from '../scoring/frame.js';
import { gameOf, readGame, type Game } from '../scoring/frames.js';
import { FRAMES, resolveRules, type Rules, type RulesOption } from '../scoring/rules.js';
import { checkPlayer, checkSeats, type Seat } from './seats.js';
import { shapes } from './shapes.js';
import { checkNight, type Forfeit, type Setup, type State } from './state.js';

export interface Sheet {
  /** The state that it was read from. Actions change the fields below, and not this. */
  source: State;
  /** The ten frames before the first ball. */
  readonly blank: readonly Frame[];
  seats: readonly Seat[];
  /** Each seat's ten frames. */
  readonly frames: (readonly Frame[])[];
  skipped: readonly number[];
  forfeits: readonly Forfeit[];
  /** So many frames, in the order of play, are known to wait for no ball. */
  settled: number;
}

const STATE_KEYS = ['rules', 'seats', 'games', 'night', 'skipped', 'forfeits'] as const;

/** The frames of the last sheet. A program asks much of one state, and an action changes one game. */
let recent: Sheet['frames'] = [];

/** A frame's list of balls is frozen and its own, so the same list means the same frame. */
function framesIn(game: Game, known: readonly Frame[] | undefined, blank: readonly Frame[]) {
  let isSame = known?.[0]!.rules === blank[0]!.rules && isList(game) && game.length === FRAMES;
  for (let index = 0; isSame && index < FRAMES; index++)
    isSame = known![index]!.balls === game[index];
  return isSame ? known! : readGame(game, blank);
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
  const frames = (recent = [...games].map((game, i) => framesIn(game, recent[i], blank)));
  if (state.skipped !== undefined || state.forfeits !== undefined) {
    read(BowlingError, 'state', { skipped, forfeits }, shapes.absences, 'invalid-state');
    for (const player of [...skipped, ...forfeits.map(({ player }) => player)])
      checkPlayer('An absent bowler', player, seats, 'invalid-state');
  }
  return { source: state, blank, seats, frames, skipped, forfeits, settled: 0 };
}

/** The sheet of a new game, under rules that have been checked. */
export function startSheet(rules: Rules, setup: Partial<Setup>): Sheet {
  const { seats: given = [{ name: 'Bowler' }], games = [], night } = setup;
  const seats = checkSeats(given);
  if (!isList(games) || games.length > seats.length) {
    throw unexpected('games', 'a list of at most one game for each seat', games, 'invalid-setup');
  }
  if (night !== undefined) checkNight(night);
  const blank = blankGame(rules);
  const frames = seats.map(({ name }, player) =>
    player < games.length
      ? within(BowlingError, `${name}: `, { player }, () => readGame(games[player]!, blank))
      : blank,
  );
  const source = { rules, seats, games: [], night };
  return { source, blank, seats, frames, skipped: [], forfeits: [], settled: 0 };
}

/** A sheet as a state. With `changed`, every other seat's game is the source's own. */
export function stateOf(sheet: Sheet, changed?: number): State {
  const { source, seats, frames, skipped, forfeits } = sheet;
  const games = frames.map((game, player) =>
    changed === undefined || changed === player ? gameOf(game) : source.games[player]!,
  );
  const state: Writable<State> = { rules: source.rules, seats, games };
  if (source.night !== undefined) state.night = source.night;
  if (skipped.length > 0) state.skipped = skipped;
  if (forfeits.length > 0) state.forfeits = forfeits;
  return state;
}

/**
 * A new game. By default it is ten-pin for one bowler.
 *
 * @example
 * createGame({ rules: 'candlepin', seats: [{ name: 'Ann' }, { name: 'Bo', handicap: 12 }] });
 */
export function createGame(options: RulesOption & Partial<Setup> = {}): State {
  checkKeys('options', options, ['rules', 'seats', 'games', 'night']);
  return stateOf(startSheet(resolveRules(options.rules), options));
}

/** Whether a bowler has left the game. */
export const hasLeft = ({ forfeits }: Sheet, player: number): boolean =>
  forfeits.some((forfeit) => forfeit.player === player);
