import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import picocolors from 'picocolors';
import { plain, plainJson, plainLines } from './plain.js';

type OutputStream = Writable & { isTTY?: boolean; columns?: number; rows?: number };
type Environment = Partial<Record<string, string>>;

/** What a command may touch of its process. Tests pass their own. */
export interface Streams {
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  readonly env: Environment;
}

export type Colors = ReturnType<typeof picocolors.createColors>;

/** What a drawing needs to know about where it will be shown. */
export interface Style {
  /** These change nothing where colour is off. */
  readonly colors: Colors;
  /** The terminal's width; 80 for a pipe or a file. */
  readonly columns: number;
  /** How many lines the drawing may take, where it is shown in place and cannot scroll. */
  readonly lines?: number | undefined;
}

/** Standard output or standard error. */
export class Output implements Style {
  readonly stream: OutputStream;
  readonly colors: Colors;
  /** Whether this is a terminal that can redraw what it shows. */
  readonly isTerminal: boolean;
  /** While this is set, text goes to it instead of the stream. */
  divert: ((text: string) => void) | undefined;

  constructor(stream: OutputStream, env: Environment) {
    this.stream = stream;
    this.isTerminal = stream.isTTY === true && env.TERM !== 'dumb';
    this.colors = picocolors.createColors(this.isTerminal && !env.NO_COLOR);
  }

  get columns(): number {
    const { columns = 0 } = this.stream;
    return columns > 0 ? columns : 80;
  }

  get rows(): number {
    const { rows = 0 } = this.stream;
    return rows > 0 ? rows : 24;
  }

  /** Makes way for a message, where a progress bar may stand on the line. */
  clearLine(): void {
    if (this.isTerminal) this.write('\r\x1b[K');
  }

  write(text: string): void {
    if (this.divert) this.divert(text);
    else this.stream.write(text);
  }

  line(text = ''): void {
    this.write(`${text}\n`);
  }

  json(value: unknown): void {
    this.line(plainJson(value));
  }

  /** Writes text that may hold users' names, such as CSV or SVG, with no control characters. */
  document(text: string): void {
    this.write(plainLines(text));
  }

  /** Waits for a slow reader, so that long output does not pile up in memory. */
  async drained(): Promise<void> {
    if (this.stream.writableNeedDrain) await once(this.stream, 'drain');
  }
}

/** A command's streams. Each is opened on first use, since opening one takes milliseconds. */
export class Terminal {
  /** Whether bad input has been reported; the command then exits with status 1. */
  failed = false;
  readonly #streams: Streams;
  #out?: Output;
  #err?: Output;

  constructor(streams: Streams) {
    this.#streams = streams;
  }

  get env(): Environment {
    return this.#streams.env;
  }

  get stdin(): Streams['stdin'] {
    return this.#streams.stdin;
  }

  /** For results. */
  get out(): Output {
    return (this.#out ??= new Output(this.#streams.stdout, this.env));
  }

  /** For prompts, progress and errors. */
  get err(): Output {
    return (this.#err ??= new Output(this.#streams.stderr, this.env));
  }

  /** Whether a person types the answers and sees the prompts. */
  get interactive(): boolean {
    return this.stdin.isTTY === true && this.err.isTerminal;
  }

  /** Keeps back all output until the returned function either shows it, in its order, or drops it. */
  hold(): (isShown: boolean) => void {
    const outputs = [this.out, this.err];
    const held: { output: Output; text: string }[] = [];
    for (const output of outputs) {
      output.divert = (text) => {
        if (held.at(-1)?.output === output) held.at(-1)!.text += text;
        else held.push({ output, text });
      };
    }
    return (isShown) => {
      for (const output of outputs) output.divert = undefined;
      if (isShown) for (const { output, text } of held) output.write(text);
    };
  }

  /** Reports bad input in one line. The command may go on with the rest. */
  fail(message: string): void {
    this.failed = true;
    this.err.line(`${this.err.colors.red('error:')} ${plain(message)}`);
  }
}
