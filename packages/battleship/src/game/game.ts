import {
  allSunk,
  arrangeFleet,
  attack,
  checkComplete,
  createBoard,
  deployFleet,
  freshCell,
  shipsAfloat,
  type Board,
} from './board.js';
import { cellName, type Cell } from './cell.js';
import {
  BattleshipError,
  checkOptions,
  isList,
  isObject,
  quote,
  refusalOf,
  within,
  type Refusal,
} from '../errors.js';
import { checkFit } from '../fleet/fit.js';
import { presets, readRules, type PresetName, type Rules } from './rules.js';
import type { Fleet } from '../fleet/ship.js';
import type { Shot } from './shot.js';

/** A seat's index. */
export type Player = 0 | 1;

/** One value for each player. */
export type Pair<T> = readonly [T, T];

/** What a player does. */
export type Action =
  /** Arranges the player's first ships, or all, in place of any earlier arrangement. */
  | { readonly type: 'place'; readonly player: Player; readonly fleet: Fleet }
  /** Commits to the arrangement. Firing starts when both players have. */
  | { readonly type: 'ready'; readonly player: Player }
  /** Fires at one cell, or at a salvo's list of cells. */
  | { readonly type: 'fire'; readonly player: Player; readonly at: Cell | readonly Cell[] };

/** Something that happened. Both players may know of every event. */
export type GameEvent =
  | { readonly type: 'ready'; readonly player: Player }
  | ({ readonly type: 'shot'; readonly player: Player } & Shot)
  | { readonly type: 'won'; readonly player: Player };

/** A whole game, both fleets included. Show a player `playerView(state, player)`, never this. */
export interface State {
  readonly rules: Rules;
  readonly phase: 'placing' | 'firing' | 'over';
  /** Who fires next; at the end, who fired last. */
  readonly turn: Player;
  readonly ready: Pair<boolean>;
  /** Each player's own board. */
  readonly boards: Pair<Board>;
  /** What the last action caused. */
  readonly events: readonly GameEvent[];
}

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
 * const rules = presets.classic;
 * const state = createGame({ rules, fleets: [randomFleet(rules), randomFleet(rules)] });
 * apply(state, { type: 'fire', player: 0, at: 'E5' }).events;
 */
export function createGame(options: GameOptions = {}): State {
  checkOptions(options);
  const stray = Object.keys(presets.classic).find((field) => field in options);
  if (stray !== undefined) {
    // Passed over in silence, it would give a game by the classic rules.
    const message = `${stray} is part of the rules: call createGame({ rules: { ...presets.classic, ${stray} } }).`;
    throw new BattleshipError('invalid-argument', message, { path: stray });
  }
  const { rules: chosen = 'classic', fleets = [null, null], first = 0 } = options;
  const rules = readRules(chosen);
  checkPlayer(first, 'first');
  if (!isList(fleets) || (fleets.length as number) !== 2) {
    const message =
      'fleets must be a list of two fleets, with null for one that is not placed yet.';
    throw new BattleshipError('invalid-argument', message, { path: 'fleets' });
  }
  const ready = [fleets[0] !== null, fleets[1] !== null] as const;
  if (!ready.includes(true)) checkFit(rules);
  const boardOf = (player: Player): Board => {
    const fleet = fleets[player];
    if (fleet === null) return createBoard(rules);
    return within('', { path: `fleets[${player}]` }, () => deployFleet(rules, fleet));
  };
  return {
    rules,
    phase: ready.includes(false) ? 'placing' : 'firing',
    turn: first,
    ready,
    boards: [boardOf(0), boardOf(1)],
    events: [],
  };
}

/** The state after an action. Throws if it is illegal, in words that the actor may read. */
export function apply(state: State, action: Action): State {
  checkState(state);
  if (!isObject(action)) {
    const message = `An action must be an object with a type and a player, not ${quote(action)}.`;
    throw new BattleshipError('invalid-action', message);
  }
  checkPlayer(action.player, 'player', 'invalid-action');
  if (state.phase === 'over') throw new BattleshipError('game-over', 'The game is over.');
  const type: unknown = action.type;
  switch (action.type) {
    case 'place':
      return place(state, action.player, action.fleet);
    case 'ready':
      return declareReady(state, action.player);
    case 'fire':
      return fire(state, action.player, action.at);
    default: {
      const message = `An action's type must be place, ready or fire, not ${quote(type)}.`;
      throw new BattleshipError('invalid-action', message, { path: 'type' });
    }
  }
}

/** Why `apply` would refuse the action, or `undefined` if it is legal. */
export function whyIllegal(state: State, action: Action): Refusal | undefined {
  return refusalOf(() => apply(state, action));
}

/** Whether a fleet has been sunk. */
export function isOver(state: State): boolean {
  checkState(state);
  return state.phase === 'over';
}

/** The winner, in a list that is empty until the game is over. */
export function winners(state: State): Player[] {
  return isOver(state) ? [state.turn] : [];
}

/** Who acts next where players share a device: the first who is not ready, or else who fires. */
export function whoseTurn(state: State): Player {
  checkState(state);
  if (state.phase !== 'placing') return state.turn;
  return state.ready[0] ? 1 : 0;
}

/** The other player. */
export function opponent(player: Player): Player {
  checkPlayer(player, 'player');
  return player === 0 ? 1 : 0;
}

/** How many cells the next `fire` must name: 0 while nobody may fire. */
export function shotsDue(state: State): number {
  checkState(state);
  const { rules, boards, turn } = state;
  if (state.phase !== 'firing') return 0;
  if (rules.turn !== 'salvo') return 1;
  const untried = rules.width * rules.height - boards[opponent(turn)].shots.length;
  return Math.min(shipsAfloat(boards[turn]), untried);
}

function place(state: State, player: Player, fleet: Fleet): State {
  checkStillPlacing(state, player);
  const boards = replace(state.boards, player, arrangeFleet(state.rules, fleet));
  return { ...state, boards, events: [] };
}

function declareReady(state: State, player: Player): State {
  checkStillPlacing(state, player);
  checkComplete(state.rules, state.boards[player]);
  const ready = replace(state.ready, player, true);
  const phase = ready.includes(false) ? 'placing' : 'firing';
  return { ...state, phase, ready, events: [{ type: 'ready', player }] };
}

function checkStillPlacing(state: State, player: Player): void {
  if (!state.ready[player]) return;
  throw new BattleshipError('wrong-phase', 'Your fleet is at sea: its ships can no longer move.');
}

function fire(state: State, player: Player, at: Cell | readonly Cell[]): State {
  if (state.phase === 'placing') {
    throw new BattleshipError('wrong-phase', 'Nobody can fire until both fleets are ready.');
  }
  if (player !== state.turn) {
    throw new BattleshipError('out-of-turn', "It is the other player's turn to fire.");
  }
  const { rules, ready } = state;
  const defender = opponent(player);
  let board = state.boards[defender];
  const events: GameEvent[] = [];
  for (const cell of calledCells(state, board, at)) {
    board = attack(board, cell);
    events.push({ type: 'shot', player, ...board.shots.at(-1)! });
    if (allSunk(board)) break;
  }
  const won = allSunk(board);
  if (won) events.push({ type: 'won', player });
  const again = rules.turn === 'again' && board.shots.at(-1)!.result !== 'miss';
  return {
    rules,
    phase: won ? 'over' : 'firing',
    turn: won || again ? player : defender,
    ready,
    boards: replace(state.boards, defender, board),
    events,
  };
}

/** A salvo is checked whole before any shot lands, or a refusal could tell what it had hit. */
function calledCells(state: State, target: Board, at: Cell | readonly Cell[]): readonly Cell[] {
  if (typeof at !== 'string' && !isList(at)) {
    const message = `The action's at must be a cell such as "B7", or a list of cells, not ${quote(at)}.`;
    throw new BattleshipError('invalid-cell', message, { path: 'at' });
  }
  const called = isList(at) ? at : [at];
  const due = shotsDue(state);
  if (called.length !== due) {
    const message = `This turn takes ${due} ${due === 1 ? 'shot' : 'shots'}, not ${called.length}.`;
    throw new BattleshipError('wrong-shot-count', message);
  }
  if (due === 1) return called;
  const cells = new Set<Cell>();
  for (const text of called) {
    const cell = cellName(target, freshCell(target, text));
    if (cells.has(cell)) {
      const message = `${cell} is called twice in this salvo: choose another cell.`;
      throw new BattleshipError('repeated-shot', message, { cell });
    }
    cells.add(cell);
  }
  return called;
}

function replace<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}

function checkPlayer(
  player: unknown,
  path: string,
  code: 'invalid-argument' | 'invalid-action' = 'invalid-argument',
): void {
  if (player === 0 || player === 1) return;
  throw new BattleshipError(code, `${path} must be 0 or 1, not ${quote(player)}.`, { path });
}

/** Throws if a caller's value is plainly no state. */
export function checkState(state: State): void {
  if (isObject(state) && isObject(state.rules) && isList(state.boards)) return;
  const message = `Expected a state from createGame or apply, not ${quote(state)}.`;
  throw new BattleshipError('invalid-state', message);
}
