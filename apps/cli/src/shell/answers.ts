import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Interrupted } from './errors.js';
import { readLines } from './input.js';
import { plain } from './plain.js';
import type { Terminal } from './terminal.js';

const MAX_ANSWER_LENGTH = 10_000;

/** Where a dialogue's lines come from. */
export interface Answers {
  /** With `signal`, the question can be withdrawn. The line being typed then answers the next. */
  next(prompt: string, signal?: AbortSignal): Promise<string>;
  /** Whether a script has sent the next answer already. A person's never counts as such. */
  isAhead(): boolean;
  /** Waits for something else, and lets Ctrl-C through meanwhile. */
  during<T>(work: Promise<T>): Promise<T>;
  /** Drops the line that is being typed. */
  forgetTyping(): void;
  /** Lets Ctrl-C through while the program is busy and asks nothing. */
  checkInterrupt(): Promise<void>;
  close(): void;
}

/** What `work` gives, unless the signal is aborted first: then it throws the signal's reason. */
function unless<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Takes lines one at a time. One that is no longer waited for is kept for the next call. */
function oneAtATime(lines: AsyncIterator<string>) {
  let awaited: Promise<IteratorResult<string>> | undefined;
  return {
    isWaiting: () => awaited !== undefined,
    async next(signal?: AbortSignal) {
      const line = await unless(signal, (awaited ??= lines.next()));
      awaited = undefined;
      return line;
    },
  };
}

/** Lines typed on a terminal, with editing. Lines typed ahead are kept. */
export function typedAnswers(terminal: Terminal): Answers {
  // A history would show one player where the other has placed ships.
  const editor = createInterface({
    input: terminal.stdin,
    output: terminal.err.stream,
    historySize: 0,
  });
  const lines = oneAtATime(editor[Symbol.asyncIterator]());
  const ctrlC = new AbortController();
  let stopped: Interrupted['reason'] | undefined;
  editor.on('close', () => (stopped ??= 'end-of-input'));
  editor.on('SIGINT', () => {
    stopped = 'ctrl-c';
    ctrlC.abort(new Interrupted(stopped));
    editor.close();
  });
  return {
    async next(prompt, signal) {
      if (!stopped) {
        editor.setPrompt(prompt);
        editor.prompt(true);
      }
      const line = await lines.next(signal);
      if (!line.done && stopped !== 'ctrl-c') return line.value;
      terminal.err.line();
      throw new Interrupted(stopped ?? 'end-of-input');
    },
    isAhead: () => false,
    during: (work) => unless(ctrlC.signal, work),
    forgetTyping() {
      if (stopped) return;
      editor.write(null, { ctrl: true, name: 'e' });
      editor.write(null, { ctrl: true, name: 'u' });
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
  let isAhead = false;
  const source = readLines('-', MAX_ANSWER_LENGTH, terminal, (more) => (isAhead = more));
  const lines = oneAtATime(source);
  return {
    async next(prompt, signal) {
      terminal.err.write(prompt);
      let answer: string | undefined;
      try {
        const line = await lines.next(signal);
        if (line.done) throw new Interrupted('end-of-input');
        return (answer = line.value);
      } finally {
        if (!terminal.stdin.isTTY) terminal.err.line(plain(answer ?? ''));
      }
    },
    isAhead: () => isAhead,
    during: (work) => work,
    forgetTyping: () => undefined,
    checkInterrupt: () => setImmediate(),
    close() {
      // An open read would keep the process alive until the pipe's next line.
      if (lines.isWaiting()) terminal.stdin.destroy();
      void source.return(undefined);
    },
  };
}
