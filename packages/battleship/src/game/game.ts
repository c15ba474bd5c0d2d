/* The two-player game: how it starts, which actions are legal, and what each does. */
import { checkKeys, isRecord, refusalOf, unexpected, within } from '@games/core';
import { BattleshipError, type Refusal } from '../errors.js';
import { checkFit } from '../fleet/fit.js';
import type { Fleet } from '../fleet/ship.js';
import { limits } from '../limits.js';
import { checkPlayer, opponent, readAction, type Action, type Player } from './action.js';
import {
  arrangeFleet,
  checkComplete,
  createBoard,
  deployFleet,
  finished,
  type Board,
} from './board.js';
import { parseCell } from './cell.js';
import { calledCells, fire } from './fire.js';
import { frozenRules, RULE_KEYS, type PresetName, type Rules } from './rules.js';
import type { Rows } from './seal.js';
import type { Shot } from './shot.js';
import { isPair, readState, replace, type Pair, type Progress, type State } from './state.js';
import { isView, spectatorView, type StateOrView } from './view.js';

/** How a game starts. */
export interface GameOptions {
  /** A rule set or a preset's name: `classic` by default. */
  readonly rules?: Rules | PresetName;
  /** Each player's fleet, or `null` for a player who is still to place it. */
  readonly fleets?: Pair<Fleet | null>;
  /** Who fires first: 0 by default. */
  readonly first?: Player;
}

/**
 * A new game.
 *
 * @example
 * const state = createGame({ fleets: [randomFleet('classic'), randomFleet('classic')] });
 * apply(state, { type: 'fire', player: 0, at: 'E5' }).events;
 */
export function createGame(options: GameOptions = {}): State {
  const stray = RULE_KEYS.find((key) => isRecord(options) && key in options);
  if (stray !== undefined) {
    const message = `${stray} is part of the rules: call createGame({ rules: { ...presets.classic, ${stray} } }).`;
    throw new BattleshipError('invalid-argument', message, { path: stray });
  }
  checkKeys(BattleshipError, 'options', options, ['rules', 'fleets', 'first']);
  const { rules: chosen = 'classic', fleets = [null, null], first = 0 } = options;
  const rules = frozenRules(chosen);
  const turn = checkPlayer(first, 'first');
  if (!isPair(fleets)) {
    const wanted = 'a list of two fleets, with null for one that is not placed yet';
    throw unexpected(BattleshipError, 'fleets', wanted, fleets);
  }
  const ready = [fleets[0] !== null, fleets[1] !== null] as const;
  if (!ready.includes(true)) checkFit(rules);
  const boardOf = (player: Player): Board => {
    const fleet = fleets[player];
    if (fleet === null) return createBoard(rules);
    const path = `fleets[${player}]`;
    return within(BattleshipError, '', { path }, () => deployFleet(rules, fleet));
  };
  const phase = ready.includes(false) ? 'placing' : 'firing';
  return { rules, phase, turn, ready, boards: [boardOf(0), boardOf(1)], events: [] };
}

/** The state after an action. Throws if it is illegal, in words that the actor may read. */
export function apply(state: State, action: Action): State {
  return advance(readState(state), readAction(action), false);
}

/** A draft as a state like any other. */
export function finish(draft: State): State {
  return { ...draft, boards: [finished(draft.boards[0]), finished(draft.boards[1])] };
}

/** `apply` for a state and an action that have been read. For `isDraft`, see `strike`. */
export function advance(state: State, action: Action, isDraft: boolean): State {
  checkTiming(state, action);
  const { rules, boards } = state;
  const { player } = action;
  switch (action.type) {
    case 'place': {
      const board = arrangeFleet(rules, action.fleet);
      return { ...state, boards: replace(boards, player, board), events: [] };
    }
    case 'ready': {
      checkComplete(rules, boards[player]);
      const ready = replace(state.ready, player, true);
      const phase = ready.includes(false) ? 'placing' : 'firing';
      return { ...state, phase, ready, events: [action] };
    }
    case 'fire':
      return fire(state, action.at, isDraft);
    case 'forfeit': {
      const forfeit = { player, reason: action.reason };
      const turn = opponent(player);
      const events: State['events'] = [
        { type: 'forfeit', ...forfeit },
        { type: 'won', player: turn },
      ];
      return { ...state, phase: 'over', turn, events, forfeit };
    }
  }
}

/**
 * Why `apply` would refuse the action, or `undefined` if it is legal. A view gives the same answer
 * as the state, except that it cannot vouch for the `ready` of a fleet that it does not show.
 */
export function whyIllegal(game: StateOrView, sent: Action): Refusal | undefined {
  if (!isView(game)) {
    const state = readState(game);
    return refusalOf(BattleshipError, () => advance(state, readAction(sent), false));
  }
  const view = spectatorView(game);
  const { rules, shots, shotsDue } = view;
  return refusalOf(BattleshipError, () => {
    const action = readAction(sent);
    const { type, player } = action;
    checkTiming(view, action);
    if (type === 'place') arrangeFleet(rules, action.fleet);
    if (type === 'fire') calledCells(rules, rowsOf(shots[player]), shotsDue, action.at);
    if (type !== 'ready') return;
    if ('own' in game && game.player === player) checkComplete(rules, game.own);
    else {
      const message = `This view does not show whether player ${player} has placed every ship.`;
      throw new BattleshipError('invalid-action', message, { path: 'player' });
    }
  });
}

function rowsOf(shots: readonly Shot[]): Rows {
  const rows = new Array<number>(limits.boardSide).fill(0);
  for (const { x, y } of shots.map(({ at }) => parseCell(at))) rows[y]! |= 1 << x;
  return rows;
}

/** Throws unless this is a moment for the player to take this kind of action. */
function checkTiming({ phase, turn, ready }: Progress, { type, player }: Action): void {
  if (phase === 'over') throw new BattleshipError('game-over', 'The game is over.');
  if (type === 'fire') {
    if (phase === 'placing') {
      throw new BattleshipError('wrong-phase', 'Nobody can fire until both fleets are ready.');
    }
    if (player === turn) return;
    throw new BattleshipError('out-of-turn', "It is the other player's turn to fire.");
  }
  if (type === 'forfeit' || !ready[player]) return;
  throw new BattleshipError('wrong-phase', 'Your fleet is at sea: its ships can no longer move.');
}
