import { checkHostOptions, checkSeat, checkSeed, refusalOf, type Game } from '@games/core';
import { read } from '@games/core/schema';
import { checkKeys } from '../checks.js';
import { BowlingError } from '../errors.js';
import { apply, type Action } from '../game/actions.js';
import { winners } from '../game/scoreboard.js';
import type { Seat } from '../game/seats.js';
import { hasLeft, sheetOf } from '../game/sheet.js';
import { createGame, type State } from '../game/state.js';
import { gameOver, isOver, nextBall } from '../game/turn.js';
import { limits } from '../limits.js';
import { createSave, type SavedGame } from '../save/saved-game.js';
import { actionSchema, rulesSchema } from '../save/schema.js';
import type { Rules, Variant } from '../scoring/rules.js';

const seatRange = { min: 1, max: limits.bowlers };

const readAction = (action: unknown): Action =>
  read(BowlingError, 'action', action, actionSchema, 'invalid-action');

const seatOf = (state: State, seat: unknown) =>
  checkSeat(BowlingError, seat, sheetOf(state).seats.length);

function applyOwn(state: State, seat: number, sent: unknown): State {
  const action = readAction(sent);
  if (action.type === 'add' || action.type === 'forfeit') {
    throw new BowlingError('invalid-action', 'Only the host adds and removes bowlers.');
  }
  if (action.player !== seat || hasLeft(sheetOf(state), seat)) {
    const message = 'A bowler can act only for their own seat, and only while in the game.';
    throw new BowlingError('wrong-bowler', message, { player: seat });
  }
  // Only a scorer corrects a finished game, or a loser could rewrite the result.
  if (isOver(state)) throw gameOver();
  return apply(state, action);
}

/**
 * Bowling as a host sees it. Nothing is secret, so every view is the state. A bowler may also
 * correct their own balls out of turn until the end, and the others bowl on after a forfeit.
 */
export const game: Game<State, Action, State, Rules | Variant, Seat, SavedGame> = {
  name: 'bowling',
  seats: seatRange,
  create(options) {
    const { seats, rules, seed, setup = {} } = checkHostOptions(BowlingError, options, seatRange);
    checkSeed(BowlingError, seed);
    const state = createGame({ ...checkKeys('setup', setup, ['night']), seats, rules });
    // A hosted game must fit in a save, which limits the name of its rules.
    read(BowlingError, 'rules', state.rules, rulesSchema);
    return state;
  },
  toAct(state) {
    const next = nextBall(state);
    return next ? [next.player] : [];
  },
  remaining(state) {
    const sheet = sheetOf(state);
    return [...sheet.seats.keys()].filter((seat) => !hasLeft(sheet, seat));
  },
  view(state, seat) {
    if (seat === null) sheetOf(state);
    else seatOf(state, seat);
    return state;
  },
  readAction,
  whyIllegal(state, seat, action) {
    seatOf(state, seat);
    return refusalOf(BowlingError, () => applyOwn(state, seat, action));
  },
  apply: (state, seat, action) => applyOwn(state, seatOf(state, seat), action),
  applyAsScorer: (state, action) => apply(state, readAction(action)),
  lineup: (state) => sheetOf(state).seats,
  forfeit: (state, seat, reason, message) =>
    apply(state, { type: 'forfeit', player: seatOf(state, seat), reason, message }),
  isOver,
  winners,
  save({ start, steps, id, savedAt }) {
    const { rules, seats, games, night } = sheetOf(start).source;
    const actions = steps.map((step): Action => {
      if ('action' in step) return step.action;
      return { type: 'forfeit', player: step.seat, reason: step.forfeit, message: step.message };
    });
    const begun = games.some((frames) => frames.flat().length > 0);
    const setup = { seats, ...(begun && { games }), ...(night && { night }) };
    return createSave({ rules, setup, actions, id, savedAt });
  },
};
