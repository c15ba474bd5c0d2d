import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Interrupted } from './errors.js';
import { readLines } from './input.js';
import { plain } from './plain.js';
import type { Terminal } from './terminal.js';

const MAX_ANSWER_LENGTH = 10_000;

/** Where a dialogue's lines come from. */
export interface Answers {
  next(prompt: string): Promise<string>;
  /** Lets Ctrl-C through while the program is busy and asks nothing. */
  checkInterrupt(): Promise<void>;
  close(): void;
}

/** Lines typed on a terminal, with editing. Lines typed ahead are kept. */
export function typedAnswers(terminal: Terminal): Answers {
  // A history would show one player where the other has placed ships.
  const editor = createInterface({
    input: terminal.stdin,
    output: terminal.err.stream,
    historySize: 0,
  });
  const lines = editor[Symbol.asyncIterator]();
  let stopped: Interrupted['reason'] | undefined;
  editor.on('close', () => (stopped ??= 'end-of-input'));
  editor.on('SIGINT', () => {
    stopped = 'ctrl-c';
    editor.close();
  });
  return {
    async next(prompt) {
      if (!stopped) {
        editor.setPrompt(prompt);
        editor.prompt(true);
      }
      const line = await lines.next();
      if (!line.done && stopped !== 'ctrl-c') return line.value;
      terminal.err.line();
      throw new Interrupted(stopped ?? 'end-of-input');
    },
    async checkInterrupt() {
      await setImmediate();
      if (stopped === 'ctrl-c') throw new Interrupted(stopped);
    },
    close: () => editor.close(),
  };
}

/** Lines from a pipe or a file. Each is echoed, so that stderr reads as the dialogue. */
export function pipedAnswers(terminal: Terminal): Answers {
  const lines = readLines('-', MAX_ANSWER_LENGTH, terminal);
  return {
    async next(prompt) {
      terminal.err.write(prompt);
      let answer: string | undefined;
      try {
        const line = await lines.next();
        if (line.done) throw new Interrupted('end-of-input');
        return (answer = line.value);
      } finally {
        if (!terminal.stdin.isTTY) terminal.err.line(plain(answer ?? ''));
      }
    },
    checkInterrupt: () => setImmediate(),
    close: () => void lines.return(undefined),
  };
}
