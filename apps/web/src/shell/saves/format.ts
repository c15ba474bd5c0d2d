/** What the shell knows of a saved game, or of any other document that a game keeps. */
export interface Save {
  readonly id: string;
  readonly savedAt: string;
  readonly actions: readonly unknown[];
}

/** A saved game's line in a list. It is stored with the game, so lists load no engine. */
interface Summary {
  /** Who plays: "Ada and Ben". */
  readonly title: string;
  /** How it stands: "Frame 7", "Ada won". */
  readonly status: string;
  readonly finished: boolean;
}

/** How one kind of document is read, written and described. */
export interface Format<S extends Save = Save> {
  /** Its game's name in the catalog. */
  readonly game: string;
  /** The `format` field of its JSON: `games/<game>`, or that with a suffix. */
  readonly name: string;
  /** A document is shown at `#/<game>/<route>/<id>`. */
  readonly route: string;
  /** Throws, with a sentence for the user, unless `text` is a valid document. */
  parse(text: string): S;
  format(save: S): string;
  /** Called before each write. It replays the actions, so it throws rather than save a bad one. */
  summarize(save: S): Summary;
  /** The save before a person's last action and the bots' replies to it, if there is one. */
  undo?(save: S): S | undefined;
  /** Text for a link to `#/<game>/view`, in place of a save that must stay secret. */
  view?(save: S): string | undefined;
}
