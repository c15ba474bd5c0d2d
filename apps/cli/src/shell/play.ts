import { existsSync } from 'node:fs';
import { Batch } from './batch.js';
import { withDialogue, type Dialogue } from './dialogue.js';
import { InputError, Interrupted, UsageError } from './errors.js';
import type { PlayOptions } from './options.js';
import { plain } from './plain.js';
import { SaveFile, unfinishedGames, type Saved, type SavedKind } from './saves.js';
import type { Style, Terminal } from './terminal.js';

/** A game being played. */
export interface Sitting<Save extends Saved> {
  readonly dialogue: Dialogue;
  /** The game as last committed. */
  readonly save: Save;
  /** Saves the game, and only then acknowledges the change: `note` says it in public words. */
  commit(save: Save, note: string): Promise<void>;
}

/** What is particular to one game's `play` command. */
export interface Playable<Save extends Saved> {
  /** A new game, from the options and whatever has to be asked. */
  create(dialogue: Dialogue): Save | Promise<Save>;
  /** Plays to the end. */
  play(sitting: Sitting<Save>): Promise<void>;
  /** Whether `play` also takes a game that is over, to correct it. */
  readonly reopens?: boolean;
  /** What stays on the terminal after the end. */
  result(save: Save, style: Style): readonly string[];
}

async function resumed<Save extends Saved>(
  kind: SavedKind<Save>,
  path: string | true,
  terminal: Terminal,
): Promise<SaveFile<Save>> {
  if (path !== true) return SaveFile.open(kind, path, terminal);
  let unreadable: InputError | undefined;
  for await (const found of unfinishedGames(kind, terminal)) {
    if (found instanceof InputError) {
      unreadable ??= found;
      continue;
    }
    if (unreadable) terminal.err.line(`Passing over ${plain(unreadable.message)}`);
    return found;
  }
  throw unreadable ?? new InputError(`There is no unfinished ${kind.name} game to resume.`);
}

function checkFiles({ resume, save }: PlayOptions): void {
  if (resume === '-' || save === '-') {
    throw new UsageError('A game in progress is kept in a file: give its name, not "-".');
  }
  if (save !== undefined && existsSync(save)) {
    throw new InputError(
      `${save} exists already. Go on with it by --resume, or pick another name.`,
    );
  }
}

/** A path to paste into a command. Shells differ on all but the simplest quoting. */
function asArgument(path: string): string {
  if (/^[\p{L}\d_./:-]+$/u.test(path)) return path;
  return /^[\p{L}\d_./:\\ -]+$/u.test(path) ? `"${path}"` : 'FILE';
}

function sayWhere({ path, movedFrom }: SaveFile<Saved>, { err }: Terminal): void {
  if (movedFrom !== undefined) {
    err.line(`Something else changed ${plain(movedFrom)}, so this game went on in a new file.`);
  }
  err.line(`Saved in ${plain(path)}`);
}

/** Says on stdout what has just happened. A terminal shows it on the screen instead. */
export function acknowledge(
  change: { readonly actions?: number; readonly note: string },
  { json }: { readonly json?: boolean },
  { out, interactive }: Terminal,
): void {
  if (json) out.json(change);
  else if (!(interactive && out.isTerminal)) out.line(plain(change.note));
}

function sit<Save extends Saved>(
  batch: Batch<Save>,
  dialogue: Dialogue,
  options: PlayOptions,
  terminal: Terminal,
): Sitting<Save> {
  const store = () => batch.store({ moreFollow: dialogue.isAhead() });
  return {
    // The last answer that was waiting may have changed nothing.
    dialogue: dialogue.through(async (prompt, answers) => {
      await store();
      return answers.next(prompt);
    }),
    get save() {
      return batch.save;
    },
    async commit(save, note) {
      batch.add(save);
      acknowledge({ actions: save.actions.length, note }, options, terminal);
      await store();
      await dialogue.checkInterrupt();
    },
  };
}

/** Starts or resumes a game, keeps it saved, and says how to go on if it stops before its end. */
export async function playGame<Save extends Saved>(
  kind: SavedKind<Save>,
  game: Playable<Save>,
  options: PlayOptions,
  terminal: Terminal,
): Promise<void> {
  checkFiles(options);
  const { out, err } = terminal;
  let file =
    options.resume === undefined ? undefined : await resumed(kind, options.resume, terminal);

  try {
    const ended = await withDialogue(terminal, { fullScreen: !options.json }, async (dialogue) => {
      file ??= await SaveFile.create(kind, options.save, await game.create(dialogue), terminal);
      if (game.reopens !== true && kind.isOver(file.save)) return file;
      const batch = new Batch(file, terminal);
      await game.play(sit(batch, dialogue, options, terminal)).finally(() => batch.store());
      return file;
    });
    const { save, path } = ended;
    if (options.json) out.json({ over: true, summary: kind.summary(save), file: path });
    else out.line(game.result(save, out).join('\n'));
    sayWhere(ended, terminal);
  } catch (error) {
    if (!file) throw error;
    if (!(error instanceof Interrupted)) {
      if (file.save.actions.length > 0) err.line(`The game so far is in ${plain(file.path)}`);
      throw error;
    }
    sayWhere(file, terminal);
    const isNamed =
      (options.save ?? file.movedFrom) !== undefined || typeof options.resume === 'string';
    const which = isNamed ? ` ${asArgument(file.path)}` : '';
    if (!kind.isOver(file.save)) err.line(`Go on with: games ${kind.name} play --resume${which}`);
    // Nothing is lost, so the end of input is a pause like any other.
    if (error.reason === 'ctrl-c') throw error;
  }
}
