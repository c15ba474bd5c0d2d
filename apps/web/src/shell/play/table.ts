// What a game's screens are given. The game may be kept on this device or on a server, so they
// get one seat's view and never the secret State, and an action's fate is known only later.
import type { Save } from '../saves/format.js';

/** Undo and redo. Each is undefined while there is nothing to do, and says whether it was done. */
export interface History {
  readonly undo: (() => boolean) | undefined;
  readonly redo: (() => boolean) | undefined;
}

export interface Table<View = unknown, Action = unknown, S extends Save = Save> {
  /** What the engine's `/host` shows this seat, or a spectator. The same object until it changes. */
  readonly view: View;
  /** Everybody's name, by seat. */
  readonly names: readonly string[];
  /** The seats that the people at this screen may act for. A spectator has none. */
  readonly seats: readonly number[];
  /** Resolves to whether the actions were made and stored. A refusal has been shown by then. */
  readonly dispatch: (...actions: Action[]) => Promise<boolean>;
  /** The whole record. It is absent while it holds a secret, and may be when a server keeps it. */
  readonly save?: S;
  /** Absent where nothing can be taken back. */
  readonly history?: History;
  /** Starts the same game afresh, or asks the others to. Absent for a spectator. */
  readonly rematch?: () => void;
}
