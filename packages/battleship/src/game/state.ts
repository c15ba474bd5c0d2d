/* What a game is at one moment, and the checks that a caller's value really is one. */
import { forfeitReasons, isList, isRecord, isWhole, quote, within } from '@games/core';
import { BattleshipError } from '../errors.js';
import type { Forfeit, Player } from './action.js';
import { afloatOn, readBoard, type Board } from './board.js';
import { frozenRules, type Rules, type ShipClass } from './rules.js';
import { Adopter, isSealed } from './seal.js';
import type { Shot } from './shot.js';

/** One value for each player. */
export type Pair<T> = readonly [T, T];

/** Something that happened. Both players may know of every event. */
export type GameEvent =
  | {
      /** A player has committed to a fleet. */
      readonly type: 'ready';
      /** Who is ready. */
      readonly player: Player;
    }
  | {
      /** The game has ended. */
      readonly type: 'won';
      /** The winner. */
      readonly player: Player;
    }
  | (Shot & {
      /** A shot has been answered. */
      readonly type: 'shot';
      /** Who fired it. */
      readonly player: Player;
    })
  | (Forfeit & {
      /** A player has left. */
      readonly type: 'forfeit';
    });

/** How far a game has come. Anyone may know this, so a state and every view have it. */
export interface Progress {
  /** They stay the same for the whole game. */
  readonly rules: Rules;
  /** Whether fleets are being placed or shot at, or the game is over. */
  readonly phase: 'placing' | 'firing' | 'over';
  /** Who fires next; at the end, who won. */
  readonly turn: Player;
  /** Whether each player has committed to a fleet. */
  readonly ready: Pair<boolean>;
  /** What the last action caused. */
  readonly events: readonly GameEvent[];
  /** Once shots have been fired, how many each player's latest turn had: see `latestFire`. */
  readonly latest?: readonly {
    /** Who fired. */
    readonly player: Player;
    /** How many shots. */
    readonly count: number;
  }[];
  /** Who left, if the game ended in that way. */
  readonly forfeit?: Forfeit;
}

/** A whole game, both fleets included. Show a player `playerView(state, player)`, never this. */
export interface State extends Progress {
  /** Each player's own board. */
  readonly boards: Pair<Board>;
}

/** Whether a caller's value is a list of two. */
export function isPair(value: unknown): value is Pair<unknown> {
  return isList(value) && value.length === 2;
}

/** A pair with one player's value replaced. */
export function replace<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}

const NONSENSE = 'No play leads to this game. ';

/** The error for the field of a state or a view that does not fit its other fields. */
export function misfit(path: string): Error {
  const message = `${NONSENSE}Its "${path}" and the rest disagree.`;
  return new BattleshipError('invalid-state', message, { path });
}

/** Reads a part of a state or a view. Whatever is wrong with it makes the whole nonsense. */
export function readPart<Part>(read: () => Part): Part {
  return within(BattleshipError, NONSENSE, { code: 'invalid-state' }, read);
}

/** The rules of a caller's state or view, frozen. A preset's name will not do there. */
export function rulesIn({ rules }: Progress): Rules {
  if (!isRecord(rules)) throw misfit('rules');
  return readPart(() => frozenRules(rules));
}

/**
 * A state after a shot, which remembers its fields as a board does: see `seal.ts`. Its `ready`,
 * `events` and `latest` must be frozen.
 */
export class SealedState extends Adopter<State> {
  readonly #made: State;
  readonly #first: Board;
  readonly #second: Board;

  constructor(made: State) {
    const { rules, phase, turn, ready, boards, events, latest } = made;
    super({ rules, phase, turn, ready, boards, events, latest });
    this.#made = made;
    this.#first = boards[0];
    this.#second = boards[1];
  }

  /** Whether a caller's value is a state that is still as it was sealed. */
  static isIntact(state: State | null | undefined): boolean {
    if (typeof state !== 'object' || state === null || !(#made in state)) return false;
    const { rules, phase, turn, ready, boards, events, latest } = state.#made;
    return (
      rules === state.rules &&
      phase === state.phase &&
      turn === state.turn &&
      ready === state.ready &&
      events === state.events &&
      latest === state.latest &&
      state.forfeit === undefined &&
      boards === state.boards &&
      isPair(boards) &&
      boards[0] === state.#first &&
      boards[1] === state.#second &&
      isSealed(boards[0]) &&
      isSealed(boards[1])
    );
  }
}

/** A caller's state, with boards that are the engine's own. Throws if it is nonsense. */
export function readState(state: State): State {
  return SealedState.isIntact(state) ? state : checkState(state);
}

function checkState(state: State): State {
  if (!isRecord(state) || !isRecord(state.rules) || !isPair(state.boards)) {
    const message = `Expected a state from createGame or apply, but got ${quote(state)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  const first = readBoard(state.boards[0]);
  const second = readBoard(state.boards[1]);
  const rules = rulesIn(state);
  const isSunk = (board: Board) => board.shots.length > 0 && afloatOn(board) === 0;
  checkProgress(state, [second.shots.length, first.shots.length], [isSunk(second), isSunk(first)]);
  if (!follows(first, rules, state.ready[0])) throw misfit('boards[0]');
  if (!follows(second, rules, state.ready[1])) throw misfit('boards[1]');
  return { ...state, rules, boards: [first, second] };
}

const OPTIONS = ['width', 'height', 'touching', 'announce'] as const;

/** Whether a checked board has the options of some rules, and their first ships or if `ready` all. */
export function follows(board: Board, rules: Rules, ready: boolean): boolean {
  const isListed = ({ name, length }: ShipClass, ship: number) =>
    name === rules.fleet[ship]?.name && length === rules.fleet[ship].length;
  if (ready && board.fleet.length < rules.fleet.length) return false;
  return OPTIONS.every((option) => board[option] === rules[option]) && board.fleet.every(isListed);
}

/** Throws unless a game's progress fits the shots that each player has fired, and who sank a fleet. */
export function checkProgress(game: Progress, fired: Pair<number>, hasWon: Pair<boolean>): void {
  const { phase, turn, ready, events, latest, forfeit } = game;
  if (!isWhole(turn, 0, 1)) throw misfit('turn');
  if (!isPair(ready) || typeof ready[0] !== 'boolean' || typeof ready[1] !== 'boolean')
    throw misfit('ready');
  const started = ready[0] && ready[1];
  if (!started && fired[0] + fired[1] > 0) throw misfit('ready');
  const won = hasWon.includes(true);
  if (forfeit !== undefined && (won || !isForfeitTo(turn, forfeit))) throw misfit('forfeit');
  if (phase !== (won || forfeit ? 'over' : started ? 'firing' : 'placing')) throw misfit('phase');
  if (hasWon[1 - turn]) throw misfit('turn');
  if (!isList(events) || !events.every(isEvent)) throw misfit('events');
  if (latest === undefined) return;
  const isTurn = (fire: unknown) => hasPlayer(fire) && isWhole(fire.count, 1, fired[fire.player]);
  if (!isList(latest) || !isWhole(latest.length, 1, 2) || ![...latest].every(isTurn))
    throw misfit('latest');
}

function isForfeitTo(winner: Player, forfeit: Forfeit): boolean {
  return (
    isRecord(forfeit) && forfeit.player === 1 - winner && forfeitReasons.includes(forfeit.reason)
  );
}

function hasPlayer(value: unknown): value is Record<string, unknown> & { player: Player } {
  return isRecord(value) && (value.player === 0 || value.player === 1);
}

function isEvent(event: unknown): boolean {
  const type = hasPlayer(event) && event.type;
  return type === 'shot' || type === 'ready' || type === 'forfeit' || type === 'won';
}
