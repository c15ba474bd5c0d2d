/* The two-player game: how it starts, which actions are legal, and what each does. */
import { checkKeys, isRecord, refusalOf, unexpected, within } from '@games/core';
import { BattleshipError, type Refusal } from '../errors.js';
import { checkFit } from '../fleet/fit.js';
import type { Fleet } from '../fleet/ship.js';
import { checkPlayer, opponent, readAction, type Action, type Player } from './action.js';
import {
  afloatOn,
  arrangeFleet,
  checkComplete,
  createBoard,
  deployFleet,
  freshCell,
  strike,
  type Board,
} from './board.js';
import { nameAt, parseCell, type Cell, type Point } from './cell.js';
import { frozenRules, RULE_KEYS, type PresetName, type Rules } from './rules.js';
import {
  isPair,
  readState,
  type GameEvent,
  type Pair,
  type Progress,
  type State,
} from './state.js';
import { firesAgain } from './turn.js';
import { dueIn, spectatorView, type SpectatorView, type StateOrView } from './view.js';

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
export function apply(given: State, sent: Action): State {
  const state = readState(given);
  const action = readAction(sent);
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
      return fire(state, action.at);
    case 'forfeit': {
      const forfeit = { player, reason: action.reason };
      const turn = opponent(player);
      const events: GameEvent[] = [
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
  const view = spectatorView(game);
  const { rules } = view;
  return refusalOf(BattleshipError, () => {
    const action = readAction(sent);
    const { player } = action;
    checkTiming(view, action);
    if (action.type === 'place') arrangeFleet(rules, action.fleet);
    if (action.type === 'ready') checkComplete(rules, ownBoard(game, player));
    if (action.type !== 'fire') return;
    calledCells(rules, firedAt(game, view, player), view.shotsDue, action.at);
  });
}

function ownBoard(game: StateOrView, player: Player): Board {
  if ('boards' in game) return game.boards[player];
  if ('own' in game && game.player === player) return game.own;
  const message = `This view does not show whether player ${player} has placed every ship.`;
  throw new BattleshipError('invalid-action', message, { path: 'player' });
}

/** The cells that a player has shot at, in the form of a board's `fired`. */
function firedAt(game: StateOrView, view: SpectatorView, player: Player): Board['fired'] {
  if ('boards' in game) return game.boards[opponent(player)].fired;
  const rows = new Array<number>(view.rules.height).fill(0);
  for (const { x, y } of view.shots[player].map(({ at }) => parseCell(at))) rows[y]! |= 1 << x;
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

/**
 * The called cells. A salvo is checked whole before any shot lands, or a refusal
 * could tell what it had hit.
 */
function calledCells(
  rules: Rules,
  fired: Board['fired'],
  due: number,
  at: Cell | readonly Cell[],
): Point[] {
  const count = typeof at === 'string' ? 1 : at.length;
  if (count !== due) {
    const message = `This turn takes ${due} ${due === 1 ? 'shot' : 'shots'}, not ${count}.`;
    throw new BattleshipError('wrong-shot-count', message);
  }
  if (typeof at === 'string') return [freshCell(rules, fired, at)];
  const called = new Set<Cell>();
  return at.map((text) => {
    const point = freshCell(rules, fired, text);
    const cell = nameAt(point.x, point.y);
    if (called.size < called.add(cell).size) return point;
    const message = `${cell} is called twice in this salvo: choose another cell.`;
    throw new BattleshipError('repeated-shot', message, { cell });
  });
}

function fire(state: State, at: Cell | readonly Cell[]): State {
  const { rules, ready, turn: player } = state;
  const defender = opponent(player);
  let board = state.boards[defender];
  const cells = calledCells(rules, board.fired, dueIn(state), at);
  // A list that is made at its full length is several times smaller than one that has grown.
  const events = new Array<GameEvent>(cells.length);
  let count = 0;
  let again = false;
  while (count < cells.length && afloatOn(board) > 0) {
    board = strike(board, cells[count]!);
    const { at, result, ship } = board.shots[board.shots.length - 1]!;
    const type = 'shot';
    events[count++] =
      ship === undefined ? { type, player, at, result } : { type, player, at, result, ship };
    again = firesAgain(rules, result);
  }
  const won = afloatOn(board) === 0;
  if (won) events.splice(count, Infinity, { type: 'won', player });
  const latest = withFire(state.latest, player, count);
  return {
    rules,
    phase: won ? 'over' : 'firing',
    turn: won || again ? player : defender,
    ready,
    boards: replace(state.boards, defender, board),
    events,
    latest,
  };
}

/** The latest turns after `count` more shots. A player who fires twice running is in one turn. */
function withFire(latest: State['latest'], player: Player, count: number): State['latest'] {
  const last = latest?.[latest.length - 1];
  if (!last) return [{ player, count }];
  if (last.player !== player) return [last, { player, count }];
  return latest.with(-1, { player, count: last.count + count });
}

function replace<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}
