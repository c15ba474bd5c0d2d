import type { Socket } from 'node:net';
import { jsonValues } from '../../shell/json-stream.js';

/** A socket that carries JSON values. It reads only what is asked for, so a flood waits in the kernel. */
export class Connection {
  readonly #socket: Socket;
  readonly #values: AsyncGenerator<unknown, void>;

  /** `maxLength` is the most characters in one value that comes in. */
  constructor(socket: Socket, maxLength?: number) {
    this.#socket = socket.setNoDelay().setEncoding('utf8');
    this.#values = jsonValues(socket, 'the connection', maxLength);
    // A failure is found out by the next read.
    socket.on('error', () => undefined);
  }

  write(text: string): void {
    this.#socket.write(text);
  }

  async read(): Promise<unknown> {
    const next = await this.#values.next();
    if (next.done) throw new Error('The connection was closed.');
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
