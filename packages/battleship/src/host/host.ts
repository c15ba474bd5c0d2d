import {
  checkHostOptions,
  checkKeys,
  checkSeat,
  checkSeed,
  refusalOf,
  type Game,
} from '@games/core';
import { read } from '@games/core/schema';
import { BattleshipError } from '../errors.js';
import { readAction, type Action, type Player } from '../game/action.js';
import { apply, createGame } from '../game/game.js';
import type { PresetName, Rules } from '../game/rules.js';
import { isOver, winners } from '../game/standing.js';
import { readState, type State } from '../game/state.js';
import { playerView, spectatorView, type PlayerView, type SpectatorView } from '../game/view.js';
import {
  createSave,
  withoutOldPlaces,
  type SavedGame,
  type Seat,
  type Setup,
} from '../save/saved-game.js';
import * as schema from '../save/schema.js';

const PLAYERS = [0, 1] as const;

function playerAt(seat: number): Player {
  return checkSeat(BattleshipError, seat, PLAYERS.length) as Player;
}

/** An action that a seat may send, which a forfeit is not. */
function readSent(sent: unknown): Action {
  const action = readAction(sent);
  if (action.type !== 'forfeit') return action;
  throw new BattleshipError('invalid-action', 'Only the host can record a forfeit.', {
    path: 'type',
  });
}

function applyFrom(state: State, player: Player, sent: unknown): State {
  const action = readSent(sent);
  if (action.player === player) return apply(state, action);
  const message = `Seat ${player} can act only as player ${player}.`;
  throw new BattleshipError('invalid-action', message, { path: 'player' });
}

/** How a game was dealt, from its state before any action. */
function dealOf({ boards, ready, turn, forfeit }: State): Omit<Setup, 'seats'> {
  const isDealt = (player: Player) =>
    boards[player].shots.length === 0 && (ready[player] || boards[player].fleet.length === 0);
  if (forfeit || !PLAYERS.every(isDealt)) {
    const message = 'start must be the state before the first step.';
    throw new BattleshipError('invalid-argument', message, { path: 'start' });
  }
  return {
    fleets: [ready[0] ? boards[0].fleet : null, ready[1] ? boards[1].fleet : null],
    first: turn,
  };
}

/**
 * The hosted game. It starts with both seats placing their fleets, and seat 0 fires first unless
 * `setup` is `{ first: 1 }`. Nothing is dealt, so a seed changes nothing.
 *
 * @example
 * const state = game.create({ seats: [{ name: 'Ann' }, { name: 'Bo' }], rules: 'salvo' });
 * game.toAct(state); // [0, 1]
 */
export const game: Game<
  State,
  Action,
  PlayerView | SpectatorView,
  Rules | PresetName,
  Seat,
  SavedGame
> = {
  name: 'battleship',
  seats: { min: 2, max: 2 },

  create(options) {
    const {
      seats,
      rules,
      seed,
      setup = {},
    } = checkHostOptions(BattleshipError, options, game.seats);
    read(BattleshipError, 'seats', seats, schema.seats);
    checkSeed(BattleshipError, seed);
    const { first } = checkKeys(BattleshipError, 'setup', setup, ['first']);
    return createGame({ rules, first: first as Player | undefined });
  },

  toAct(state) {
    const { phase, turn, ready } = readState(state);
    if (phase === 'placing') return PLAYERS.filter((player) => !ready[player]);
    return phase === 'firing' ? [turn] : [];
  },

  remaining(state) {
    const { forfeit } = readState(state);
    return PLAYERS.filter((player) => player !== forfeit?.player);
  },

  view: (state, seat) =>
    seat === null ? spectatorView(readState(state)) : playerView(state, playerAt(seat)),

  readAction: readSent,

  isSecret: (action) => action.type === 'place',

  whyIllegal(given, seat, action) {
    const state = readState(given);
    const player = playerAt(seat);
    return refusalOf(BattleshipError, () => applyFrom(state, player, action));
  },

  apply: (state, seat, action) => applyFrom(state, playerAt(seat), action),

  forfeit: (state, seat, reason, message) =>
    apply(state, { type: 'forfeit', player: playerAt(seat), reason, message }),

  isOver,
  winners,

  save({ seats, start, steps, id, savedAt }) {
    const state = readState(start);
    const actions = steps.map((step): Action => {
      if (!('forfeit' in step)) return step.action;
      const { seat, forfeit: reason, message } = step;
      return { type: 'forfeit', player: playerAt(seat), reason, message };
    });
    const setup = { seats: seats as Setup['seats'], ...dealOf(state) };
    // The other player is given this save, and need not see where the ships were tried first.
    return withoutOldPlaces(createSave({ id, savedAt, rules: state.rules, setup, actions }));
  },
};
