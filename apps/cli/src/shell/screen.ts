import { constants } from 'node:os';
import { shorten } from './layout.js';
import type { Colors, Output, Style, Terminal } from './terminal.js';

const ENTER_FULL_SCREEN = '\x1b[?1049h';
const LEAVE_FULL_SCREEN = '\x1b[?1049l';
const CLEAR = '\x1b[H\x1b[J';
/** The cursor goes to the first line and clears it, and later returns to where it was. */
const [TO_BANNER, FROM_BANNER] = ['\x1b7\x1b[H\x1b[K', '\x1b8'];
/** Under a drawing stand a message of up to two lines, and the question. */
const DIALOGUE_LINES = 3;
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Where a dialogue draws. A full screen is redrawn in place and vanishes at the end, so that it
 * leaves no hidden fleet in the scrollback. Otherwise each drawing follows the one before.
 */
export class Screen implements Style {
  readonly colors: Colors;
  readonly #output: Output;
  readonly #full: boolean;
  #drawing = '';
  #banner = '';

  constructor(terminal: Terminal, fullScreen: boolean) {
    this.#output = terminal.err;
    this.colors = terminal.err.colors;
    this.#full = fullScreen && terminal.interactive;
    if (!this.#full) return;
    this.#output.write(ENTER_FULL_SCREEN + CLEAR);
    for (const signal of FATAL_SIGNALS) process.on(signal, this.#exit);
  }

  get columns(): number {
    return this.#output.columns;
  }

  get rows(): number {
    return this.#output.rows;
  }

  /** The lines that a drawing can take and be seen whole, also where drawings scroll. */
  get room(): number {
    return this.rows - DIALOGUE_LINES - (this.#banner === '' ? 0 : 1);
  }

  get lines(): number | undefined {
    return this.#full ? this.room : undefined;
  }

  /** Shows other lines until `dismissed` settles. Where drawings scroll, there is no need to wait. */
  async interpose(lines: readonly string[], dismissed: () => Promise<unknown>): Promise<void> {
    const drawing = this.#drawing;
    this.show(lines);
    if (!this.#full) return;
    await dismissed();
    this.#drawing = drawing;
    this.#output.write(this.#top() + drawing);
  }

  /** Shows a drawing in place of the last one. */
  show(lines: readonly string[]): void {
    this.#drawing = lines.map((line) => `${line}\n`).join('');
    this.#output.write((this.#full ? this.#top() : '\n') + this.#drawing);
  }

  /** Shows a message under the drawing, in place of the last message. */
  say(message: string): void {
    this.#output.line(this.#full ? this.#top() + this.#drawing + message : message);
  }

  /** Says what was wrong with an answer. On a terminal, its lines break between words. */
  complain(message: string): void {
    const { columns, isTerminal } = this.#output;
    const fullLine = new RegExp(`(?=.{${columns + 1}})(.{1,${columns}}) `, 'gy');
    this.say(this.colors.red(isTerminal ? message.replace(fullLine, '$1\n') : message));
  }

  /** Keeps a line above every drawing. It changes in place, and disturbs nobody's typing. */
  announce(text: string): void {
    const banner = this.#full ? this.colors.cyan(shorten(text, this.columns)) : text;
    if (banner === this.#banner) return;
    this.#banner = banner;
    if (this.#full) this.#output.write(TO_BANNER + banner + FROM_BANNER);
    else this.#output.line(banner);
  }

  close(): void {
    if (!this.#full) return;
    this.#output.write(LEAVE_FULL_SCREEN);
    for (const signal of FATAL_SIGNALS) process.off(signal, this.#exit);
  }

  #top(): string {
    return this.#banner === '' ? CLEAR : `${CLEAR}${this.#banner}\n`;
  }

  readonly #exit = (signal: (typeof FATAL_SIGNALS)[number]): void => {
    this.close();
    process.exit(128 + constants.signals[signal]);
  };
}
