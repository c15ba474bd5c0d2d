/** The first part of a tournament over TCP: clients connect, and each sends its name. */
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { messageOf, quote } from '@games/core';
import type { Call, RemotePlayer } from '@games/fish/course';
import { InputError } from '../../shell/errors.js';
import { quantity } from '../../shell/quantity.js';
import { causeOf, Connection } from './connection.js';

export interface SignUpOptions {
  readonly host: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  /** Milliseconds of each waiting period. */
  readonly wait: number;
  /** Milliseconds for a client to send its name. */
  readonly nameTime: number;
}

export interface Client extends RemotePlayer {
  readonly connection: Connection;
}

const NAME = /^[a-z\d]{1,12}$/i;
const WAITING_PERIODS = 2;
/** Far more than a reply needs, with any padding, and little enough for every client to send it. */
const LONGEST_REPLY = 20_000;
/** How many may be connected without having sent a name. One more pushes out the oldest. */
const MOST_NAMELESS = 256;

function clientOf(name: string, connection: Connection): Client {
  function send(call: Call): Promise<unknown> {
    // Nothing follows a call: one of the clients in use hangs on a newline.
    connection.write(JSON.stringify(call));
    return connection.read();
  }
  return { name, connection, send };
}

/** Listens until enough clients have signed up, and gives them in that order. Throws if too few do. */
export async function signUp(
  port: number,
  options: SignUpOptions,
  say: (text: string) => void,
): Promise<Client[]> {
  const { host, minPlayers, maxPlayers, wait, nameTime } = options;
  const clients: Client[] = [];
  const nameless = new Set<Connection>();
  const server = createServer({ pauseOnConnect: true }, (socket) => void admit(socket));
  let periods = 0;
  let close!: () => void;
  const closed = new Promise<void>((resolve) => {
    close = () => {
      server.close();
      for (const connection of nameless) turnAway(connection, 'The sign-up is over.');
      resolve();
    };
  });

  function turnAway(connection: Connection, reason: string): void {
    if (!nameless.delete(connection)) return;
    connection.close();
    say(`A client was turned away. ${reason}`);
  }

  async function admit(socket: Socket): Promise<void> {
    const connection = new Connection(socket, LONGEST_REPLY);
    const [oldest] = nameless.add(connection);
    if (nameless.size > MOST_NAMELESS) turnAway(oldest!, 'Too many are waiting.');
    const timer = setTimeout(turnAway, nameTime, connection, `No name came within ${nameTime} ms.`);
    try {
      const name = await connection.read();
      if (typeof name !== 'string' || !NAME.test(name)) {
        throw new Error(
          `A name is a JSON string of 1 to 12 letters or digits, not ${quote(name)}.`,
        );
      }
      if (!nameless.delete(connection)) return;
      clients.push(clientOf(name, connection));
      say(`${name} has signed up, as player ${clients.length}.`);
      if (clients.length === maxPlayers) close();
    } catch (error) {
      turnAway(connection, messageOf(error));
    } finally {
      clearTimeout(timer);
    }
  }

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${causeOf(error)}.`);
  }
  server.on('error', (error) => say(`A client could not connect: ${causeOf(error)}.`));
  say(`Listening on ${host}, port ${(server.address() as AddressInfo).port}.`);
  const clock = setInterval(() => {
    if (clients.length >= minPlayers || ++periods === WAITING_PERIODS) close();
    else say(`${clients.length} of the ${minPlayers} players needed are here. Waiting once more.`);
  }, wait);
  await closed;
  clearInterval(clock);

  if (clients.length >= minPlayers) return clients;
  for (const { connection } of clients) connection.close();
  throw new InputError(
    `${quantity(clients.length, 'player')} signed up, and a tournament needs ${minPlayers}.`,
  );
}
