import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { jsonValues } from '../../shell/json-stream.js';

/** Only the end of a program's stderr is kept, so that a flood costs nothing. */
const KEPT_STDERR = 64_000;
/** How long a program has to exit by itself, once its input or its output has ended. */
const PARTING_MS = 250;

const running = new Set<Program>();

/** Ends every program at once, for a process that is about to exit. */
export function killPrograms(): void {
  for (const program of running) program.kill();
}

/** An external player's process, with everything that it starts. */
export class Program {
  stderr = '';
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #replies: AsyncGenerator<unknown, void>;
  /** Settles with the way in which the program ended. */
  readonly #ended: Promise<string>;

  constructor(command: string, env: Record<string, string>) {
    // Detached, it leads a process group, and one signal reaches all of its descendants.
    const detached = process.platform !== 'win32';
    const child = spawn(command, { shell: true, detached, env: { ...process.env, ...env } });
    running.add(this);
    this.#child = child;
    this.#replies = jsonValues(child.stdout.setEncoding('utf8'), 'its output');
    this.#ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(`could not start (${error.message})`));
      child.on('close', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${String(status)}`),
      );
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR);
    });
    // A program that has stopped listening is found out by its missing reply.
    child.stdin.on('error', () => undefined);
  }

  async ask(call: unknown): Promise<unknown> {
    this.#child.stdin.write(`${JSON.stringify(call)}\n`);
    const reply = await this.#replies.next();
    if (!reply.done) return reply.value;
    throw new Error(`The program ${await this.#parting()}.`);
  }

  async stop(): Promise<void> {
    this.#child.stdin.end();
    await this.#parting();
    this.kill();
    this.#child.stdout.destroy();
    await this.#parting();
    this.#child.stderr.destroy();
  }

  kill(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The group is gone already, or the platform has no groups.
      this.#child.kill('SIGKILL');
    }
  }

  #parting(): Promise<string> {
    return Promise.race([this.#ended, delay(PARTING_MS, 'closed its output', { ref: false })]);
  }
}
