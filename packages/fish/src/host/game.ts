import { checkHostOptions, type Game } from '@games/core';
import { checkRecord, read } from '../check.js';
import { courseState } from '../course/state-json.js';
import { FishError } from '../errors.js';
import type { Rules, RulesName } from '../game/rules.js';
import { bySeat, colorOf, seatOf, type PlayerAction } from '../game/seats.js';
import { createGame } from '../game/setup.js';
import { colors, type Action, type Board, type State } from '../game/state.js';
import { createSave } from '../save/file.js';
import { setupOf } from '../save/replay.js';
import { seatsSchema, type SavedGame, type Seat } from '../save/saved-game.js';

const SEATS = { min: 2, max: colors.length };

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
  ...bySeat,

  create(options) {
    const { seats, rules, seed, setup = {} } = checkHostOptions(FishError, options, SEATS);
    const players = read(seatsSchema, seats, 'seats').length;
    const board = checkRecord('setup', setup, ['board']).board as Board | undefined;
    return createGame({ rules, players, board, seed });
  },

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
