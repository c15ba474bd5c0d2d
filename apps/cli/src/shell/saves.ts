import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { at, fileError, InputError, isInputError } from './errors.js';
import { inputName, readText } from './input.js';
import { replaceText } from './output.js';
import type { Style, Terminal } from './terminal.js';

/** No engine takes a longer save; each also has its own limit. */
export const MAX_SAVE_LENGTH = 10_000_000;

/** What the saved games of all three engines have in common. */
export interface Saved {
  readonly savedAt: string;
  readonly actions: readonly unknown[];
}

/** A game as it stood after some of its actions. */
interface Step {
  /** The last action in words, or how the game starts. */
  readonly note: string;
  readonly drawing: readonly string[];
  /** The position as data, for `--json`. Like the drawing, it holds no secret of a game under way. */
  readonly state: unknown;
}

/** What `play`, `replay` and the menu need to know of one game's saves. */
export interface SavedKind<Save extends Saved = Saved> {
  /** The game's command, such as `fish`. */
  readonly name: string;
  parse(text: string): Save;
  format(save: Save): string;
  isOver(save: Save): boolean;
  /** Who plays and how it stands or ended, in a short line. */
  summary(save: Save): string;
  step(save: Save, count: number, style: Style): Step;
}

/** One of the data folder's folders, such as a game's. */
export function dataFolder(name: string, terminal: Terminal): string {
  const { GAMES_DATA_DIR: chosen = '' } = terminal.env;
  return join(chosen === '' ? envPaths('games', { suffix: '' }).data : chosen, name);
}

/** Makes the folders that a file is to be in, for their owner alone. */
export function makeFolder(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileError('write', file, error);
  }
}

function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder) : [];
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

/** A file that cannot be looked at counts as the oldest. Whoever reads it is told why. */
function changedAt(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

/** The paths of a folder's JSON files, the one changed last first. */
export function latestFiles(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: changedAt(path) }))
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}

/** A name in the data folder that no other game has. */
function freshPath(kind: SavedKind, terminal: Terminal): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(dataFolder(kind.name, terminal), `${day}-${crypto.randomUUID().slice(0, 8)}.json`);
}

/** A saved game and the file that keeps it. */
export class SaveFile<Save extends Saved> {
  path: string;
  save: Save;
  /** The file that this game left, because something else had changed it. */
  movedFrom: string | undefined;
  readonly #kind: SavedKind<Save>;
  readonly #terminal: Terminal;
  /** The file's text when it was last read or written here. */
  #known: string | undefined;

  private constructor(kind: SavedKind<Save>, path: string, save: Save, terminal: Terminal) {
    this.path = path;
    this.save = save;
    this.#kind = kind;
    this.#terminal = terminal;
  }

  static async create<Save extends Saved>(
    kind: SavedKind<Save>,
    path: string | undefined,
    save: Save,
    terminal: Terminal,
  ): Promise<SaveFile<Save>> {
    const file = new SaveFile(kind, path ?? freshPath(kind, terminal), save, terminal);
    await file.write(save);
    return file;
  }

  static async open<Save extends Saved>(
    kind: SavedKind<Save>,
    path: string,
    terminal: Terminal,
  ): Promise<SaveFile<Save>> {
    const text = await readText(path, MAX_SAVE_LENGTH, terminal);
    const save = at(inputName(path), () => kind.parse(text));
    const file = new SaveFile(kind, path, save, terminal);
    file.#known = text;
    return file;
  }

  /** Saves atomically. If something else has changed the file, this game moves to a new one. */
  async write(save: Save): Promise<void> {
    const stamped = { ...save, savedAt: new Date().toISOString() };
    const text = this.#kind.format(stamped);
    while (!(await this.#replace(text))) {
      this.movedFrom = this.path;
      this.path = freshPath(this.#kind, this.#terminal);
    }
    this.save = stamped;
    this.#known = text;
  }

  #replace(text: string): Promise<boolean> {
    makeFolder(this.path);
    return replaceText(this.path, this.#known, text);
  }
}

/** The data folder's unfinished games, latest first, and the error of each file that won't load. */
export async function* unfinishedGames<Save extends Saved>(
  kind: SavedKind<Save>,
  terminal: Terminal,
): AsyncGenerator<SaveFile<Save> | InputError> {
  for (const path of latestFiles(dataFolder(kind.name, terminal))) {
    try {
      const file = await SaveFile.open(kind, path, terminal);
      if (!kind.isOver(file.save)) yield file;
    } catch (error) {
      if (!isInputError(error)) throw error;
      yield new InputError(error.message);
    }
  }
}
