import type { Saved, SaveFile } from './saves.js';
import type { Terminal } from './terminal.js';

/** However many answers are waiting, a change is stored and shown after about this long. */
const LONGEST_WAIT_MS = 200;

/**
 * Changes to a game that are stored together. Each store writes the whole save, so a script's
 * answers share one. Nothing is shown until then, and so nothing is acknowledged that is not stored.
 */
export class Batch<Save extends Saved> {
  readonly #file: SaveFile<Save>;
  readonly #terminal: Terminal;
  #open: { save: Save; since: number; release: (isShown: boolean) => void } | undefined;

  constructor(file: SaveFile<Save>, terminal: Terminal) {
    this.#file = file;
    this.#terminal = terminal;
  }

  /** The game with all its changes, stored or not. */
  get save(): Save {
    return this.#open?.save ?? this.#file.save;
  }

  /** Takes a change. All output from now on waits for `store`. */
  add(save: Save): void {
    this.#open ??= { save, since: performance.now(), release: this.#terminal.hold() };
    this.#open.save = save;
  }

  /** Stores the changes and shows their output, unless `moreFollow` and they can wait for those. */
  async store({ moreFollow = false } = {}): Promise<void> {
    const open = this.#open;
    if (!open || (moreFollow && performance.now() - open.since < LONGEST_WAIT_MS)) return;
    this.#open = undefined;
    try {
      await this.#file.write(open.save);
    } catch (error) {
      open.release(false);
      throw error;
    }
    open.release(true);
  }
}
