import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal.js';

const SAVE_CURSOR = '\x1b7';

/** Moves the bar to `done` of its total; the note stands after it. */
export type Advance = (done: number, note?: string) => void;

/**
 * Runs `work` under a progress bar, which shows only on a terminal and leaves no trace. With a
 * total of 0, for work of unknown size, only the note shows. `say` prints a lasting line on stderr,
 * above the bar.
 */
export async function withProgress<T>(
  total: number,
  terminal: Terminal,
  work: (advance: Advance, say: (text: string) => void) => Promise<T>,
): Promise<T> {
  const say = (text: string) => {
    terminal.err.clearLine();
    terminal.err.line(text);
  };
  if (!terminal.err.isTerminal) return work(() => undefined, say);
  const bar = new SingleBar({
    stream: terminal.err.stream,
    format: total > 0 ? '{bar} {percentage}%  {note}' : '{note}',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    // A message may have taken the bar's line.
    forceRedraw: true,
    // Cuts a long line instead of switching the terminal's wrapping off, which a kill would keep.
    linewrap: true,
  });
  bar.start(total, 0, { note: '' });
  try {
    return await work((done, note = '') => bar.update(done, { note }), say);
  } finally {
    // Stopping goes back to the saved cursor, which was above any lines printed since the start.
    terminal.err.write(SAVE_CURSOR);
    bar.stop();
  }
}
