// What travels between the server and its clients. docs/server.md lists the requests.
import type { Step } from '@games/core';

/** A seat as the starter asks for it. An engine's seats may say more, such as a bowler's team. */
export interface NewSeat {
  /** Whoever joins brings their own. */
  readonly name?: string | undefined;
  /** The level of a bot that takes the seat. */
  readonly bot?: string | undefined;
}

/** The body of `POST /api/games`. */
export interface NewGame {
  readonly game: string;
  /** The seats, or how many there are. The first is the starter's. */
  readonly seats: number | readonly NewSeat[];
  readonly rules?: unknown;
  /** Fish's `board`, Battleship's `first`, or bowling's `night`. */
  readonly setup?: Readonly<Record<string, unknown>> | undefined;
  /** The time for each move, after which a player forfeits. There is no limit by default. */
  readonly moveSeconds?: number | undefined;
  /** Makes a bowling sheet on which everyone with the invitation enters everyone's balls. */
  readonly shared?: boolean | undefined;
}

/** The answer to `POST /api/games`. */
export interface Created {
  readonly id: string;
  readonly token: string;
  readonly invite: string;
}

/** The answer to `POST /api/games/:id/join`. */
export interface Joined {
  readonly seat: number;
  readonly token: string;
}

/** The answer to a request that changes a game, once the change is stored. */
export interface Stored {
  /** The first version of the game that has the change. */
  readonly version: number;
}

/** A seat as everyone sees it. */
export interface PublicSeat {
  readonly name: string;
  readonly bot?: string;
  /** Whether it still waits for someone to join. */
  readonly free: boolean;
}

/** A game as one receiver may see it: the answer to `GET /api/games/:id`, and each push. */
export interface Snapshot<View = unknown, Action = unknown> {
  readonly game: string;
  /** Rises with every change. */
  readonly version: number;
  /** The receiver's seat, or `null` for a spectator. Every scorer of a shared sheet has seat 0. */
  readonly seat: number | null;
  readonly seats: readonly PublicSeat[];
  readonly shared: boolean;
  readonly view: View;
  readonly toAct: readonly number[];
  /** The seats that have not been put out of the game. */
  readonly remaining: readonly number[];
  readonly over: boolean;
  readonly winners: readonly number[];
  /** In a game without secrets: how many steps there have been, and the latest. */
  readonly steps?: { readonly count: number; readonly last?: Step<Action> | undefined } | undefined;
  /** In a timed game: the time for each move, and what is left of it while the clock runs. */
  readonly clock?: { readonly moveSeconds: number; readonly msLeft?: number } | undefined;
  /** The seats that want a rematch and, once all do, its id. The same tokens hold there. */
  readonly rematch: { readonly wanted: readonly number[]; readonly id?: string | undefined };
}

/** Who is connected. A socket opened with `?presence` gets this on each change, and as a heartbeat. */
export interface Presence {
  readonly present: readonly number[];
}

/** The answer to `GET /api/health`. */
export interface Health {
  readonly ok: true;
  /** For a request to localhost: where other devices find the server, if they can. */
  readonly address?: string | undefined;
}

/** The body of every 4xx and 5xx answer. */
export interface Failure {
  readonly error: { readonly code: string; readonly message: string };
}

/** A browser cannot give a socket headers, so it offers this subprotocol and `bearer.TOKEN`. */
export const SUBPROTOCOL = 'games';

/** How often the server shows a socket that it is still there. */
export const HEARTBEAT_MS = 15_000;
