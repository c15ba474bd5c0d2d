import type { Contestant, Envelope, Game, HostSeat } from '@games/core';

/** What all the games of a run share. Each game adds its rules. It travels to workers as JSON. */
export interface Terms {
  /** Milliseconds for a move. */
  readonly time: number;
  /** The built-in bots' repeatable budget, in place of `time`. */
  readonly work?: number | undefined;
  /** Whether the built-in bots count `time` on the CPU's clock. */
  readonly cpuTime?: boolean | undefined;
  /** How many milliseconds past `time` a program may answer. */
  readonly grace: number;
}

/** Where one player sits in one game. */
export interface Place {
  readonly seat: number;
  /** The board's seed, which is the same for each game of one rotation of the seats. */
  readonly seed: number;
  /** Which of the board's games this is, from 0. */
  readonly rotation?: number;
}

/** The players that a game has built in. */
export interface BuiltIns {
  /** The proper spelling of a word that names one, or `undefined`. */
  read(word: string): string | undefined;
  /** All of them, in words. */
  readonly described: string;
}

/** What the arena needs to know of a game, beyond its engine's `game`. */
export interface ArenaGame<T extends Terms = Terms, State = unknown, View = unknown> {
  readonly host: Game<State, unknown, View>;
  /** The worker's file as built: `fish.worker.js` for `fish.worker.ts`. */
  readonly worker: string;
  readonly builtIns: BuiltIns;
  /** What a player gathers in a game: its heading, and its keys in JSON for one game and the mean. */
  readonly points: { readonly title: string; readonly key: string; readonly meanKey: string };
  /** What the engine calls each seat, and the key for that in JSON. */
  readonly players: { readonly key: string; readonly ids: readonly (string | number)[] };

  /** The rules, as a word for the report's first line. */
  rulesName(terms: T): string;
  /** The state before the first step. */
  start(terms: T, seats: readonly HostSeat[], seed: number): State;
  /** A seat as the game's saves hold it. */
  seatOf(name: string, builtIn: string | undefined): HostSeat;
  builtIn(kind: string, terms: T, place: Place, now: () => number): Contestant<View>;
  /** What a program finds in its environment. */
  environment(terms: T): Record<string, string>;
  /** A program as a contestant. `missed` holds the lessons of games before this process started. */
  remote(
    send: (call: unknown) => unknown,
    place: Place,
    missed: readonly unknown[],
  ): Contestant<View>;
  /**
   * What a finished game teaches a seat, as JSON. Where this is given, a program lives for all the
   * games of its pairing, which are played in order. Elsewhere it is started afresh for each game.
   */
  lessonOf?(view: View): unknown;
  /** A seat's place in a finished game, from 1, and its points. One that forfeited has no place. */
  standing(
    state: State,
    seat: number,
  ): { readonly rank: number | undefined; readonly points: number };
  formatSave(save: Envelope): string;
}
