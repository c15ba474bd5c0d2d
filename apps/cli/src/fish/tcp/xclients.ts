import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { isList, messageOf } from '@games/core';
import { answerCall } from '@games/fish/course';
import { InputError } from '../../shell/errors.js';
import type { Terminal } from '../../shell/terminal.js';
import { chooserOf } from '../built-ins.js';
import type { RulesName } from '@games/fish';
import { causeOf, Connection } from './connection.js';

export interface ClientOptions {
  readonly rules: RulesName;
  /** How many milliseconds to keep trying, for a server that is not up yet. */
  readonly wait: number;
  /** Whether a newline follows each value. Some servers need one, and others choke on it. */
  readonly newline: boolean;
}

const RETRY_MS = 200;

/** The course's names have only letters: playerA to playerZ, and then playerAA. */
function nameOf(index: number): string {
  const lettersOf = (n: number): string =>
    n < 0 ? '' : lettersOf(Math.floor(n / 26) - 1) + String.fromCharCode(65 + (n % 26));
  return `player${lettersOf(index)}`;
}

async function dial(port: number, host: string, wait: number): Promise<Connection> {
  const deadline = performance.now() + wait;
  for (;;) {
    const socket = connect(port, host);
    try {
      await once(socket, 'connect', { signal: AbortSignal.timeout(Math.max(wait, 1000)) });
      return new Connection(socket);
    } catch (error) {
      socket.destroy();
      const cause = (error as Error).name === 'AbortError' ? 'nothing answers' : causeOf(error);
      if (performance.now() >= deadline)
        throw new InputError(`Cannot connect to ${host}, port ${port}: ${cause}.`);
    }
    await delay(RETRY_MS);
  }
}

/** Answers calls until the tournament's end, and gives whether this player has won. */
async function playOn(
  connection: Connection,
  name: string,
  { rules, newline }: ClientOptions,
): Promise<boolean> {
  const choose = chooserOf('course:1');
  const reply = (value: unknown) => connection.write(JSON.stringify(value) + (newline ? '\n' : ''));
  reply(name);
  for (;;) {
    const call = await connection.read();
    reply(answerCall(call, choose, { rules }));
    if (isList(call) && call[0] === 'end') return isList(call[1]) && call[1][0] === true;
  }
}

/** `games fish xclients`: players of the course's strategy at depth 1, each on its own connection. */
export async function xclients(
  { count, port, host }: { count: number; port: number; host: string },
  options: ClientOptions,
  terminal: Terminal,
): Promise<void> {
  async function attend(connection: Connection, name: string): Promise<void> {
    try {
      terminal.err.line(`${name} ${(await playOn(connection, name, options)) ? 'won' : 'lost'}.`);
    } catch (error) {
      terminal.fail(`${name} did not reach the end of the tournament. ${messageOf(error)}`);
    }
    connection.finish();
  }

  const playing: Promise<void>[] = [];
  try {
    // They connect one by one, so that their names are in the order of their seats.
    for (let index = 0; index < count; index++) {
      playing.push(attend(await dial(port, host, options.wait), nameOf(index)));
    }
  } finally {
    await Promise.all(playing);
  }
}
