import { games } from './games.js';
import { withDialogue, type Dialogue } from './shell/dialogue.js';
import { at, InputError } from './shell/errors.js';
import { inputName, readText } from './shell/input.js';
import { roomLeft } from './shell/layout.js';
import { plain } from './shell/plain.js';
import { MAX_SAVE_LENGTH, type Saved, type SavedKind } from './shell/saves.js';
import type { Style, Terminal } from './shell/terminal.js';

export interface ReplayOptions {
  readonly at?: number;
  readonly json?: boolean;
}

/** The room kept for a step's note, which may wrap. */
const NOTE_LINES = ['', ''];

/** The game that a text claims to be a save of. Its engine then says what is wrong with it. */
function gameOf(text: string): (typeof games)[number] {
  if (text.trim() === '') throw new InputError('The file is empty.');
  const name = /"format"\s*:\s*"games\/(\w+)/.exec(text)?.[1];
  const game = games.find((candidate) => candidate.name === name);
  if (!game) throw new InputError('This is not a saved game of bowling, Fish or Battleship.');
  return game;
}

function drawStep(kind: SavedKind, save: Saved, count: number, style: Style): string[] {
  const { note, drawing } = kind.step(save, count, roomLeft(style, NOTE_LINES));
  return [`${style.colors.dim(`${count}/${save.actions.length}`)} ${plain(note)}`, ...drawing];
}

function readStep(answer: string, current: number, last: number): number | 'done' {
  const word = answer.toLowerCase();
  if (['', 'n', 'next'].includes(word)) return current < last ? current + 1 : 'done';
  if (['b', 'back'].includes(word)) return Math.max(0, current - 1);
  if (['e', 'end'].includes(word)) return last;
  if (word === 'q') return 'done';
  if (/^\d+$/.test(word) && Number(word) <= last) return Number(word);
  throw new InputError(`Press Enter, or type back, end, quit or a step from 0 to ${last}.`);
}

async function browse(kind: SavedKind, save: Saved, dialogue: Dialogue): Promise<void> {
  const last = save.actions.length;
  let step: number | 'done' = 0;
  while (step !== 'done') {
    const current: number = step;
    dialogue.screen.show(drawStep(kind, save, current, dialogue.screen));
    step = await dialogue.ask(
      `Enter to ${current < last ? 'go on' : 'leave'}, (b)ack, (e)nd, (q)uit or a step:`,
      (answer) => readStep(answer, current, last),
    );
  }
}

/** `games replay`: a person steps back and forth; a pipe gets every step. */
export async function replay(
  file: string,
  options: ReplayOptions,
  terminal: Terminal,
): Promise<void> {
  const text = await readText(file, MAX_SAVE_LENGTH, terminal);
  const kind = await at(inputName(file), () => gameOf(text)).load();
  const save = at(inputName(file), () => kind.parse(text));
  const { out } = terminal;
  const last = save.actions.length;
  if (options.at !== undefined && options.at > last) {
    throw new InputError(`${inputName(file)} has steps 0 to ${last}, and no step ${options.at}.`);
  }

  const everyStep = options.at === undefined;
  if (everyStep && !options.json && file !== '-' && terminal.interactive && out.isTerminal) {
    await withDialogue(terminal, { fullScreen: true }, (dialogue) => browse(kind, save, dialogue));
    return;
  }
  for (let step = options.at ?? 0; step <= (options.at ?? last); step++) {
    if (options.json) {
      const { note, state } = kind.step(save, step, out);
      out.json({ step, note, state });
    } else {
      if (everyStep && step > 0) out.line();
      out.line(drawStep(kind, save, step, out).join('\n'));
    }
    await out.drained();
  }
}
