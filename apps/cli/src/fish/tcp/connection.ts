import type { Socket } from 'node:net';
import { InputError } from '../../shell/errors.js';
import { jsonValues } from '../../shell/json-stream.js';

const PIECE_LENGTH = 4096;

/** Small pieces keep a limit on one value from counting the values that came in with it. */
async function* inPieces(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_LENGTH)
      yield chunk.slice(at, at + PIECE_LENGTH);
  }
}

/** A socket that carries JSON values. It reads only what is asked for, so a flood waits in the kernel. */
export class Connection {
  readonly #socket: Socket;
  readonly #values: AsyncGenerator<unknown, void>;

  /** `maxLength` is the most characters in one value that comes in. */
  constructor(socket: Socket, maxLength?: number) {
    this.#socket = socket.setNoDelay().setEncoding('utf8');
    this.#values = jsonValues(inPieces(socket), 'the connection', maxLength);
    // A failure is found out by the next read.
    socket.on('error', () => undefined);
  }

  write(text: string): void {
    this.#socket.write(text);
  }

  async read(): Promise<unknown> {
    const next = await this.#values.next().catch((error: unknown) => {
      if (error instanceof InputError) throw error;
    });
    if (!next || next.done) throw new Error('The connection was closed.');
    return next.value;
  }

  /** Hangs up at once, whatever the other end does. */
  close(): void {
    this.#socket.destroy();
  }

  /** Hangs up once what was written has gone out. */
  finish(): void {
    this.#socket.end(() => this.close());
  }
}

const CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is in use',
  EADDRNOTAVAIL: 'this machine has no such address',
  EACCES: 'permission is denied',
  ECONNREFUSED: 'no server listens there',
  ENOTFOUND: 'there is no such host',
};

/** A failure to listen or to connect, in words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
