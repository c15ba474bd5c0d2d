import { checkHostOptions, forfeitReasons, refusalOf, type Game } from '@games/core';
import { checkOneOf, checkRecord, read, unexpected } from '../check.js';
import { courseState } from '../course/state-json.js';
import { FishError } from '../errors.js';
import { checkState } from '../game/check-state.js';
import { apply, isOver, whoseTurn } from '../game/play.js';
import type { Rules, RulesName } from '../game/rules.js';
import { readOwnAction, seatOf, type PlayerAction } from '../game/seats.js';
import { createGame } from '../game/setup.js';
import { winners } from '../game/standings.js';
import { colors, type Action, type Board, type Color, type State } from '../game/state.js';
import { createSave } from '../save/file.js';
import { setupOf } from '../save/replay.js';
import { seatsSchema, type SavedGame, type Seat } from '../save/saved-game.js';

const SEATS = { min: 2, max: colors.length };

/** The colour of a seat that is at the table, or was. */
function colorOf(state: State, seat: number): Color {
  checkState(state);
  const color = colors.find((_, index) => index === seat);
  if (state.players.some((each) => each.color === color)) return color!;
  if (state.removed.some((each) => each.player === color)) return color!;
  throw unexpected('seat', 'the number of a seat in this game', seat);
}

function applyAs(state: State, seat: number, unchecked: unknown): State {
  const color = colorOf(state, seat);
  const action = readOwnAction(unchecked);
  const next = apply(state, action);
  if (action.player === color) return next;
  throw new FishError('out-of-turn', `It is ${action.player}'s turn, not ${color}'s.`);
}

/**
 * Fish, under the contract that all three engines keep. Seats 0 to 3 play red, white, brown and
 * black. Nothing is secret, so every view is the state. `setup` may have a `board`.
 *
 * @example
 * const state = game.create({ seats: [{ name: 'Ada' }, { name: 'Bo' }], rules: 'boxed' });
 * game.winners(game.forfeit(state, 0, 'resigned')); // [1]
 */
export const game: Game<State, PlayerAction, State, Rules | RulesName, Seat, SavedGame> = {
  name: 'fish',
  seats: SEATS,

  create(options) {
    const { seats, rules, seed, setup = {} } = checkHostOptions(FishError, options, SEATS);
    const players = read(seatsSchema, seats, 'seats').length;
    const board = checkRecord('setup', setup, ['board']).board as Board | undefined;
    return createGame({ rules, players, board, seed });
  },

  toAct(state) {
    const player = whoseTurn(state);
    return player ? [seatOf(player)] : [];
  },

  remaining(state) {
    checkState(state);
    return state.players.map(({ color }) => seatOf(color));
  },

  view(state, seat) {
    if (seat === null) checkState(state);
    else colorOf(state, seat);
    return state;
  },

  readAction: readOwnAction,
  whyIllegal(state, seat, action) {
    checkState(state);
    return refusalOf(FishError, () => applyAs(state, seat, action));
  },

  apply: applyAs,
  forfeit(state, seat, reason, message) {
    checkOneOf('reason', reason, forfeitReasons);
    return apply(state, { type: 'forfeit', player: colorOf(state, seat), reason, message });
  },

  isOver,
  winners: (state) => winners(state).map(seatOf),

  save({ seats, start, steps, id, savedAt }) {
    const inTurn = courseState(start).players.map(({ color }) => seats[seatOf(color)]!);
    const actions = steps.map((step): Action => {
      if ('action' in step) return step.action;
      const { seat, forfeit: reason, message } = step;
      return { type: 'forfeit', player: colorOf(start, seat), reason, ...(message && { message }) };
    });
    return createSave({ rules: start.rules, setup: setupOf(start, inTurn), actions, id, savedAt });
  },
};
