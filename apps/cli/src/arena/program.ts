import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import pidtree from 'pidtree';
import { InputError } from '../shell/errors.js';
import { jsonValues } from '../shell/json-stream.js';

/** How much longer than for a move a program may take over its first call. */
export const START_MS = 10_000;
/** Only the end of a program's stderr is kept, so that a flood costs nothing. */
const KEPT_STDERR = 64_000;
const SHOWN_STDERR_LINES = 5;
/** How long a program has to exit by itself, once its input or its output has ended. */
const PARTING_MS = 250;

/**
 * Runs the command in `$0` beside a watcher, which waits on a pipe that nobody writes to. The pipe
 * closes when its owner ends in any way, even by SIGKILL, and the watcher then kills its group.
 */
const WATCHED = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$0" 3<&-';

function launch(command: string, variables: Record<string, string>) {
  const env = { ...process.env, ...variables };
  if (process.platform === 'win32') return spawn(command, { shell: true, env, windowsHide: true });
  // Detached, it leads a process group of its own, which a Ctrl-C at the terminal does not reach.
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
  return spawn('/bin/sh', ['-c', WATCHED, command], { detached: true, env, stdio: [...stdio] });
}

/** Kills a process and all its descendants, also those that have left its group. */
export async function killTree(pid: number): Promise<void> {
  for (const each of await pidtree(pid, { root: true }).catch(() => [pid])) {
    try {
      process.kill(each, 'SIGKILL');
    } catch {
      // It has ended meanwhile.
    }
  }
}

/** The last lines of a program's stderr, to go under a message. */
export function tailOf(stderr: string): string[] {
  const lines = stderr.split(/\r?\n/).filter(Boolean).slice(-SHOWN_STDERR_LINES);
  return lines.map((line) => `  | ${line.slice(0, 200)}`);
}

/** An external player's process, with everything that it starts. */
export class Program {
  #hasReplied = false;
  #stderr = '';
  #stopped: Promise<void> | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #replies: AsyncGenerator<unknown, void>;
  /** Settles with the way in which the program ended. */
  readonly #ended: Promise<string>;
  readonly #stderrClosed: Promise<void>;
  /** How it ended, once it has. */
  #ending: string | undefined;
  #hasEndedUnasked = false;

  constructor(command: string, env: Record<string, string>) {
    const child = launch(command, env);
    this.#child = child;
    // Closing the pipe at the first rubbish would end the program, as if it had ended by itself.
    const output = child.stdout.setEncoding('utf8').iterator({ destroyOnReturn: false });
    this.#replies = jsonValues(output, 'its output');
    this.#ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(`could not be run (${error.message})`));
      child.on('exit', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${String(status)}`),
      );
    }).then((ending) => (this.#ending = ending));
    this.#stderrClosed = new Promise((resolve) => child.stderr.on('close', resolve));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
    // A program that has stopped listening is found out by its missing reply.
    child.stdin.on('error', () => undefined);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** What it has written to stderr since this was last asked. */
  takeStderr(): string {
    const text = this.#stderr;
    this.#stderr = '';
    return text;
  }

  /** Sends a call as one line, and gives the reply. */
  async ask(call: unknown): Promise<unknown> {
    this.#child.stdin.write(`${JSON.stringify(call)}\n`);
    const reply = await this.#replies.next().catch(async (error: unknown) => {
      await this.#noteEnd();
      throw error;
    });
    if (reply.done) {
      await this.#noteEnd();
      throw new Error(`The program ${this.#ending ?? 'closed its output'}.`);
    }
    this.#hasReplied = true;
    return reply.value;
  }

  /** As `ask`, for a caller with no referee to keep the time. */
  async askWithin(call: unknown, timeMs: number): Promise<unknown> {
    const allowed = timeMs + (this.#hasReplied ? 0 : START_MS);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((_, reject) => {
      const message = `No answer came within ${allowed} ms. ${FLUSH_ADVICE}`;
      timer = setTimeout(() => reject(new Error(message)), allowed);
    });
    return Promise.race([this.ask(call), late]).finally(() => clearTimeout(timer));
  }

  /** Ends its input, gives it a moment to exit, and kills whatever is left of it. */
  stop(): Promise<void> {
    return (this.#stopped ??= this.#stop());
  }

  /** Throws if it ended by itself before its first reply. Ask this once it has been stopped. */
  checkStarted(name: string): void {
    if (this.#hasReplied || !this.#hasEndedUnasked) return;
    const message = `${name} could not start: it ${this.#ending ?? 'ended'} before its first reply.`;
    throw new InputError(message, tailOf(this.#stderr));
  }

  /** Stops it, and gives the error for a caller that cannot go on without it. */
  async failure(name: string, cause: string): Promise<InputError> {
    await this.stop();
    this.checkStarted(name);
    return new InputError(`${name} failed. ${cause}`, tailOf(this.#stderr));
  }

  async #noteEnd(): Promise<void> {
    await parting(this.#ended);
    this.#hasEndedUnasked = this.#ending !== undefined && this.#stopped === undefined;
  }

  async #stop(): Promise<void> {
    const { pid, stdin, stdout, stderr, stdio } = this.#child;
    stdin.end();
    await parting(this.#ended);
    if (this.#ending === undefined && pid !== undefined) await killTree(pid);
    stdio[3]?.destroy();
    await parting(this.#stderrClosed);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
}

/** What a late program's author should know. */
export const FLUSH_ADVICE =
  'A program must flush its output after each reply. --grace gives it longer.';

function parting(event: Promise<unknown>): Promise<unknown> {
  return Promise.race([event, delay(PARTING_MS, undefined, { ref: false })]);
}
