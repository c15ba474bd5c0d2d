// What is stored. A game is its list of events, which are only ever added to.
import type { ForfeitStep, ActionStep, HostSeat } from '@games/core';

/** A seat, with whatever else its engine takes. */
export interface Seat extends HostSeat {
  readonly bot?: string | undefined;
}

/** The request that caused an event. Each seat has keys of its own. */
export interface Sender {
  readonly seat: number;
  readonly key: string;
}

export interface StartEvent {
  readonly type: 'start';
  readonly game: string;
  readonly seats: readonly Seat[];
  readonly rules?: unknown;
  readonly setup?: Readonly<Record<string, unknown>> | undefined;
  readonly seed: number;
  readonly moveSeconds?: number | undefined;
  readonly shared: boolean;
  /** The hash of the invitation. */
  readonly invite: string;
  /** The hash of each seat's token, or `null` where nobody holds the seat. */
  readonly tokens: readonly (string | null)[];
}

export interface JoinEvent {
  readonly type: 'join';
  readonly seat: number;
  readonly name: string;
  /** The hash of the seat's token. */
  readonly token: string;
}

/** An event that a request, a bot or the clock can cause. */
export type PlayEvent = { readonly by?: Sender } & (
  | { readonly type: 'step'; readonly step: ActionStep | ForfeitStep }
  | { readonly type: 'undo' }
  | { readonly type: 'rematch'; readonly seat: number; readonly id?: string | undefined }
  // These two change nothing. They are stored so that the same key gets the same answer.
  | { readonly type: 'repeat' }
  | { readonly type: 'refusal'; readonly code: string; readonly message: string }
);

export type GameEvent = StartEvent | JoinEvent | PlayEvent;

/** An event in its place. */
export interface Entry {
  /** From 0, without gaps. */
  readonly seq: number;
  /** When it happened, in milliseconds since 1970. */
  readonly at: number;
  readonly event: GameEvent;
}
