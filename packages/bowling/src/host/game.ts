import { checkHostOptions, checkSeat, checkSeed, refusalOf, type Game } from '@games/core';
import { read } from '@games/core/schema';
import { checkKeys } from '../checks.js';
import { BowlingError } from '../errors.js';
import { apply, write, type Action } from '../game/actions.js';
import { winners } from '../game/scoreboard.js';
import type { Seat } from '../game/seats.js';
import { shapes } from '../game/shapes.js';
import { createGame, hasLeft, sheetOf, stateOf, type Sheet } from '../game/sheet.js';
import type { State } from '../game/state.js';
import { gameOver, isOver, nextBall, nextPlace } from '../game/turn.js';
import { limits } from '../limits.js';
import { createSave, type SavedGame } from '../save/saved-game.js';
import type { Rules, Variant } from '../scoring/rules.js';

const seatRange = { min: 1, max: limits.bowlers };

const readAction = (action: unknown): Action =>
  read(BowlingError, 'action', action, shapes.action, 'invalid-action');

/** A state's sheet, once `seat` is known to be on it. */
function sheetFor(state: State, seat: number): Sheet {
  const sheet = sheetOf(state);
  checkSeat(BowlingError, seat, sheet.seats.length);
  return sheet;
}

function applyOwn(sheet: Sheet, seat: number, sent: unknown): State {
  const action = readAction(sent);
  if (action.type === 'add' || action.type === 'forfeit') {
    throw new BowlingError('invalid-action', 'Only the host adds and removes bowlers.');
  }
  if (action.player !== seat || hasLeft(sheet, seat)) {
    const message = 'A bowler can act only for their own seat, and only while in the game.';
    throw new BowlingError('wrong-bowler', message, { player: seat });
  }
  // Only a scorer corrects a finished game, or a loser could rewrite the result.
  if (!nextPlace(sheet)) throw gameOver();
  return stateOf(write(sheet, action), seat);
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
    read(BowlingError, 'rules', state.rules, shapes.rules);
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
    else sheetFor(state, seat);
    return state;
  },
  readAction,
  whyIllegal(state, seat, action) {
    const sheet = sheetFor(state, seat);
    return refusalOf(BowlingError, () => applyOwn(sheet, seat, action));
  },
  apply: (state, seat, action) => applyOwn(sheetFor(state, seat), seat, action),
  applyAsScorer: (state, action) => apply(state, readAction(action)),
  lineup: (state) => sheetOf(state).seats,
  forfeit(state, seat, reason, message) {
    sheetFor(state, seat);
    return apply(state, { type: 'forfeit', player: seat, reason, message });
  },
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
