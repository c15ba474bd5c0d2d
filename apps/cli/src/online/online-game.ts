import type { Snapshot } from '@games/client';
import type { Contestant, Game } from '@games/core';
import type { BuiltIns } from '../arena/arena-game.js';
import type { Dialogue } from '../shell/dialogue.js';
import type { Screen } from '../shell/screen.js';
import type { Style, Terminal } from '../shell/terminal.js';

/** An online game at one moment. */
export interface Table<View = unknown, Save = unknown> extends Snapshot<View> {
  /** The game so far. Only a game without secrets has it. */
  readonly save: Save;
}

/** Actions to send in order, an undo, or that a finished game needs no more mending. */
export type Wish = readonly unknown[] | 'undo' | 'done';

/** What plays a seat in a person's place. */
export interface Bot<View = unknown> {
  /** Its next actions. */
  choose(table: Snapshot<View>): readonly unknown[] | Promise<readonly unknown[]>;
  /** Tells a program the result if there is one, and ends it. */
  leave?(table: Snapshot<View>): Promise<void>;
}

/** What `--bot` needs to know of a game. */
export interface OnlineBots<View> {
  readonly host: Game<unknown, unknown, View>;
  readonly builtIns: BuiltIns;
  /**
   * Does a built-in player's slow work before it takes a seat, which may start the clock. It is
   * given the names of the other people who are seated, and a spectator's view.
   */
  prepare?(
    kind: string,
    rivals: readonly string[],
    view: unknown,
    terminal: Terminal,
  ): Promise<void>;
  builtIn(kind: string, timeMs: number, terminal: Terminal): Bot<View>;
  /** What a program finds in its environment. */
  environment(view: View, timeMs: number): Record<string, string>;
  remote(send: (call: unknown) => unknown, seat: number): Contestant<View>;
  /** Throws if a program's action is illegal. */
  check(view: View, seat: number, action: unknown): void;
}

/** What `games join` needs to know of a game. Each call to a game's `online()` makes a fresh one. */
export interface OnlineGame<View = unknown, Save = unknown> {
  readonly bots?: OnlineBots<View>;
  /** Whether a person may correct the game out of turn. */
  readonly isMendable?: boolean;
  /** The game for someone who waits or watches. */
  draw(table: Table<View, Save>, screen: Screen): readonly string[];
  /** Draws the game, and asks the person in the seat what to do. */
  ask(table: Table<View, Save>, dialogue: Dialogue): Promise<Wish>;
  /** What has happened between two moments, in public words. */
  news(before: Table<View, Save>, now: Table<View, Save>): string[];
  /** What stays on the terminal after the end. */
  result(table: Table<View, Save>, style: Style): readonly string[];
}
