/* What a game is at one moment, and the checks that a caller's value really is one. */
import { isList, isRecord, isWhole, quote, within } from '@games/core';
import { BattleshipError } from '../errors.js';
import { checkPlayer, checkReason, type Forfeit, type Player } from './action.js';
import { hasShipAfloat, readBoard, type Board } from './board.js';
import { frozenRules, type Rules } from './rules.js';
import type { Shot } from './shot.js';

/** One value for each player. */
export type Pair<T> = readonly [T, T];

/** Something that happened. Both players may know of every event. */
export type GameEvent =
  | { readonly type: 'ready'; readonly player: Player }
  | ({ readonly type: 'shot'; readonly player: Player } & Shot)
  | ({ readonly type: 'forfeit' } & Forfeit)
  | { readonly type: 'won'; readonly player: Player };

/** How far a game has come. Anyone may know this, so a state and every view have it. */
export interface Progress {
  readonly rules: Rules;
  readonly phase: 'placing' | 'firing' | 'over';
  /** Who fires next; at the end, who won. */
  readonly turn: Player;
  readonly ready: Pair<boolean>;
  /** What the last action caused. */
  readonly events: readonly GameEvent[];
  /** Once shots have been fired, how many each player's latest turn had: see `latestFire`. */
  readonly latest?: readonly { readonly player: Player; readonly count: number }[];
  /** Who left, if the game ended in that way. */
  readonly forfeit?: Forfeit;
}

/** A whole game, both fleets included. Show a player `playerView(state, player)`, never this. */
export interface State extends Progress {
  /** Each player's own board. */
  readonly boards: Pair<Board>;
}

const EVENT_TYPES: unknown[] = ['shot', 'ready', 'forfeit', 'won'];

/** Whether a caller's value is a list of two. */
export function isPair(value: unknown): value is Pair<unknown> {
  return isList(value) && value.length === 2;
}

/** Throws unless the field at `path` of a state or a view is `sound`. */
export function checkField(sound: boolean, path: string): void {
  if (sound) return;
  throw new BattleshipError('invalid-state', `Its ${quote(path)} and the rest disagree.`, { path });
}

/** Runs the checks of a state or a view, so that any fault is an `invalid-state`. */
export function checking<T>(check: () => T): T {
  return within(BattleshipError, 'No play leads to this game. ', { code: 'invalid-state' }, check);
}

/** A caller's state, with boards that are the engine's own. Throws if it is nonsense. */
export function readState(state: State): State {
  if (!isRecord(state) || !isRecord(state.rules) || !isPair(state.boards)) {
    const message = `Expected a state from createGame or apply, not ${quote(state)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  const first = readBoard(state.boards[0]);
  const second = readBoard(state.boards[1]);
  return checking(() => {
    const rules = frozenRules(state.rules);
    checkProgress(state, second.shots.length, first.shots.length, isSunk(second), isSunk(first));
    checkField(follows(first, rules, state.ready[0]), 'boards[0]');
    checkField(follows(second, rules, state.ready[1]), 'boards[1]');
    const isOwn = rules === state.rules && first === state.boards[0] && second === state.boards[1];
    return isOwn ? state : { ...state, rules, boards: [first, second] };
  });
}

function isSunk(board: Board): boolean {
  return board.shots.length > 0 && !hasShipAfloat(board);
}

/** Whether a board has the rules' options and the first ships of their fleet, or if `ready` all. */
export function follows(board: Board, rules: Rules, ready: boolean): boolean {
  const { fleet } = board;
  if (fleet.length > rules.fleet.length || (ready && fleet.length < rules.fleet.length)) {
    return false;
  }
  for (let ship = fleet.length - 1; ship >= 0; ship--) {
    const { name, length } = rules.fleet[ship]!;
    if (fleet[ship]!.name !== name || fleet[ship]!.length !== length) return false;
  }
  return (
    board.width === rules.width &&
    board.height === rules.height &&
    board.touching === rules.touching &&
    board.announce === rules.announce
  );
}

/** Throws unless a game's progress fits the shots that each player has fired, and who sank a fleet. */
export function checkProgress(
  { phase, turn, ready, events, latest, forfeit }: Progress,
  fired0: number,
  fired1: number,
  won0: boolean,
  won1: boolean,
): void {
  checkPlayer(turn, 'turn');
  const isPlain = isPair(ready) && typeof ready[0] === 'boolean' && typeof ready[1] === 'boolean';
  checkField(isPlain, 'ready');
  const started = ready[0] && ready[1];
  checkField(started || fired0 + fired1 === 0, 'ready');
  const won = won0 || won1;
  if (forfeit !== undefined) {
    checkField(isRecord(forfeit) && forfeit.player === 1 - turn && !won, 'forfeit');
    checkReason(forfeit.reason);
  }
  checkField(phase === (won || forfeit ? 'over' : started ? 'firing' : 'placing'), 'phase');
  checkField(!(turn === 0 ? won1 : won0), 'turn');
  checkField(isList(events), 'events');
  for (const event of events) {
    const isEvent = isRecord(event) && isWhole(event.player, 0, 1);
    checkField(isEvent && EVENT_TYPES.includes(event.type), 'events');
  }
  if (latest === undefined) return;
  checkField(isList(latest) && isWhole(latest.length, 1, 2), 'latest');
  for (const fire of latest) {
    checkField(isRecord(fire) && isWhole(fire.player, 0, 1), 'latest');
    checkField(isWhole(fire.count, 1, fire.player === 0 ? fired0 : fired1), 'latest');
  }
}
