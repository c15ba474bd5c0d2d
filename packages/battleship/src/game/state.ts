/* What a game is at one moment, and the checks that a caller's value really is one. */
import { isList, isRecord, isWhole, quote } from '@games/core';
import { BattleshipError } from '../errors.js';
import { checkPlayer, checkReason, type Forfeit, type Player } from './action.js';
import { disagreement, readBoard, type Board } from './board.js';
import { frozenRules, type Rules, type ShipClass } from './rules.js';
import { factsOf } from './seal.js';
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

const OPTIONS = ['width', 'height', 'touching', 'announce'] as const;

/** Whether a caller's value is a list of two. */
export function isPair(value: unknown): value is Pair<unknown> {
  return isList(value) && value.length === 2;
}

/** Throws unless the field at `path` of a state or a view is `sound`. */
export function checkField(sound: boolean, path: string): void {
  if (!sound) throw disagreement(path);
}

/** What a check of a state or a view threw, as an `invalid-state`. */
export function nonsense(error: unknown): unknown {
  if (!(error instanceof BattleshipError)) return error;
  const message = `No play leads to this game. ${error.message}`;
  return new BattleshipError('invalid-state', message, error.toJSON());
}

/** A caller's state, with boards that are the engine's own. Throws if it is nonsense. */
export function readState(state: State): State {
  if (!isRecord(state) || !isRecord(state.rules) || !isPair(state.boards)) {
    const message = `Expected a state from createGame or apply, not ${quote(state)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  const first = readBoard(state.boards[0]);
  const second = readBoard(state.boards[1]);
  try {
    const facts0 = factsOf(first);
    const facts1 = factsOf(second);
    const rules = facts0.rules === state.rules ? state.rules : frozenRules(state.rules);
    const fired0 = second.shots.length;
    const fired1 = first.shots.length;
    checkProgress(
      state,
      fired0,
      fired1,
      fired0 > 0 && !facts1.afloat,
      fired1 > 0 && !facts0.afloat,
    );
    checkField(follows(first, rules, state.ready[0], facts0), 'boards[0]');
    checkField(follows(second, rules, state.ready[1], facts1), 'boards[1]');
    const isOwn = rules === state.rules && first === state.boards[0] && second === state.boards[1];
    return isOwn ? state : { ...state, rules, boards: [first, second] };
  } catch (error) {
    throw nonsense(error);
  }
}

/** Whether a checked board has the options of frozen rules, and their first ships or if `ready` all. */
export function follows(
  board: Board,
  rules: Rules,
  ready: boolean,
  facts = factsOf(board),
): boolean {
  if (facts.rules !== rules && isPrescribed(board, rules)) facts.rules = rules;
  return facts.rules === rules && (!ready || facts.hulls.length === rules.fleet.length);
}

function isPrescribed(board: Board, rules: Rules): boolean {
  const isListed = ({ name, length }: ShipClass, ship: number) =>
    name === rules.fleet[ship]?.name && length === rules.fleet[ship].length;
  return OPTIONS.every((option) => board[option] === rules[option]) && board.fleet.every(isListed);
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
  checkField(isList(events) && events.every(isEvent), 'events');
  if (latest === undefined) return;
  checkField(isList(latest) && latest.length > 0 && latest.length <= 2, 'latest');
  for (let i = latest.length - 1; i >= 0; i--) {
    const fire = latest[i];
    checkField(hasPlayer(fire) && isWhole(fire.count, 1, fire.player ? fired1 : fired0), 'latest');
  }
}

function hasPlayer(value: unknown): value is Readonly<Record<string, unknown>> {
  return isRecord(value) && (value.player === 0 || value.player === 1);
}

function isEvent(event: unknown): boolean {
  const type = hasPlayer(event) && event.type;
  return type === 'shot' || type === 'ready' || type === 'forfeit' || type === 'won';
}
