// The one contract between an engine and a program that hosts its game.
import { checkKeys, isList, isWhole, unexpected } from './arguments.js';
import type { ErrorClass, Refusal } from './errors.js';
import type { Envelope, Identity } from './stored.js';

/** Why a player can be out of a game before its end. */
export const forfeitReasons = ['resigned', 'timed-out', 'failed', 'cheated'] as const;

/** Why a player is out of a game before its end. */
export type ForfeitReason = (typeof forfeitReasons)[number];

const FORFEIT_WORDS: Readonly<Record<ForfeitReason, string>> = {
  resigned: 'resigned',
  'timed-out': 'ran out of time',
  failed: 'stopped working',
  cheated: 'broke the rules',
};

/** What follows a player's name to say why they are out: "resigned", "ran out of time". */
export const describeForfeit = (reason: ForfeitReason): string => FORFEIT_WORDS[reason];

/** The most characters in the message of a forfeit. */
export const FORFEIT_MESSAGE_LENGTH = 1_000;

/** Who sits in a seat. An engine's own seats may say more, such as a bot's level or a team. */
export interface HostSeat {
  /** What the others call this player. */
  readonly name: string;
}

/** How a hosted game starts. */
export interface HostOptions<Rules = unknown, Seat = HostSeat> {
  /** In the order of play. A seat's number is its index. */
  readonly seats: readonly Seat[];
  /** Rules, or a preset's name. */
  readonly rules?: Rules | undefined;
  /** Makes whatever is dealt repeatable. */
  readonly seed?: number | undefined;
  /** What else the engine lets a host choose: Fish's `board`, Battleship's `first`, bowling's `night`. */
  readonly setup?: Readonly<Record<string, unknown>> | undefined;
}

/** A seat's action, as a host records it. */
export interface ActionStep<Action = unknown> {
  /** Who acted. */
  readonly seat: number;
  /** The action, as `readAction` gives it. */
  readonly action: Action;
}

/** A seat's forfeit, as a host records it. */
export interface ForfeitStep {
  /** Who was put out. */
  readonly seat: number;
  /** Why they were. */
  readonly forfeit: ForfeitReason;
  /** What happened, as a sentence. */
  readonly message?: string | undefined;
}

/** One thing that happened in a hosted game. */
export type Step<Action = unknown> = ActionStep<Action> | ForfeitStep;

/** A hosted game so far. */
export interface HostRecord<State, Action, Seat = HostSeat> extends Identity {
  /** The seats that `create` was given. */
  readonly seats: readonly Seat[];
  /** The state before the first step. */
  readonly start: State;
  /** Every action and forfeit since, in order. */
  readonly steps: readonly Step<Action>[];
}

/**
 * What a program needs in order to host a game for people or bots that it does not trust. Seats
 * are numbers from 0. The state is the host's secret: everyone else gets a view.
 *
 * The members are methods, so that any engine's game is also a plain `Game`.
 */
export interface Game<
  State = unknown,
  Action = unknown,
  View = unknown,
  Rules = unknown,
  Seat extends HostSeat = HostSeat,
  Save extends Envelope = Envelope,
> {
  /** `bowling`, `fish` or `battleship`. */
  readonly name: string;
  /** How many can play. */
  readonly seats: { readonly min: number; readonly max: number };
  /** A new game. */
  create(options: HostOptions<Rules, Seat>): State;
  /** The seats that the game waits for. There are none at the end. */
  toAct(state: State): number[];
  /** The seats that have not been put out of the game. */
  remaining(state: State): number[];
  /** What a seat may know, or with `null` what a spectator may. */
  view(state: State, seat: number | null): View;
  /** A clean copy of an action from outside, fit to be stored. Throws if it is malformed. */
  readAction(action: unknown): Action;
  /** Only in a game with secrets: whether the other seats may not learn what an action was. */
  isSecret?(action: Action): boolean;
  /** Why `apply` would refuse, in words that this seat may read, or `undefined` if it would not. */
  whyIllegal(state: State, seat: number, action: unknown): Refusal | undefined;
  /** The state after a seat's action. A seat can send only its own, and never a forfeit. */
  apply(state: State, seat: number, action: unknown): State;
  /** Only in a game whose score one person may keep for all: takes any action, of any seat. */
  applyAsScorer?(state: State, action: unknown): State;
  /** Only in such a game, since a scorer can add players: who sits in each seat now. */
  lineup?(state: State): readonly Seat[];
  /** The state after a seat is put out, in turn or not. A board game ends when one player is left. */
  forfeit(state: State, seat: number, reason: ForfeitReason, message?: string): State;
  /** Whether the game has ended. */
  isOver(state: State): boolean;
  /** The seats that have won. There are none until the game is over. */
  winners(state: State): number[];
  /** The game as an ordinary save, secrets included, which the engine's `/save` reads. */
  save(record: HostRecord<State, Action, Seat>): Save;
}

/** The state after a recorded step. */
export function applyStep<State>(
  game: Pick<Game<State>, 'apply' | 'forfeit'>,
  state: State,
  step: Step,
): State {
  return 'forfeit' in step
    ? game.forfeit(state, step.seat, step.forfeit, step.message)
    : game.apply(state, step.seat, step.action);
}

/** Returns the options of `create` if they have the right keys and a number of seats in `range`. */
export function checkHostOptions<Options extends HostOptions>(
  EngineError: ErrorClass,
  options: Options,
  { min, max }: Game['seats'],
): Options {
  const { seats } = checkKeys(EngineError, 'options', options, ['seats', 'rules', 'seed', 'setup']);
  if (isList(seats) && isWhole(seats.length, min, max)) return options;
  const count = min === max ? min : `${min} to ${max}`;
  throw unexpected(EngineError, 'seats', `a list of ${count} seats`, seats);
}

/** Returns `seat` if it is one of `count` seats. */
export function checkSeat(EngineError: ErrorClass, seat: unknown, count: number): number {
  if (isWhole(seat, 0, count - 1)) return seat;
  throw unexpected(EngineError, 'seat', `a whole number from 0 to ${count - 1}`, seat);
}
