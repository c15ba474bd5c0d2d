import type { AddressInfo } from 'node:net';
import { messageOf } from '@games/core';
import { BotPool } from './bots/pool.js';
import { createApp, type AppOptions } from './http/app.js';
import { log } from './log.js';
import { Rooms } from './rooms/rooms.js';
import type { Backend } from './store/backend.js';
import { Store } from './store/store.js';

export interface ServerOptions extends AppOptions {
  readonly port: number;
  /** A folder for SQLite, unless there is a `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string | undefined;
}

export interface Server {
  readonly port: number;
  /** Finishes the requests in hand, and closes everything. */
  stop(): Promise<void>;
}

/** Requests that have not finished this long after a stop are cut off. */
const GRACE_MS = 3_000;

/** Each driver is loaded only where it is used. */
async function backendFor({ data, databaseUrl }: ServerOptions): Promise<Backend> {
  return databaseUrl
    ? (await import('./store/postgres.js')).postgres(databaseUrl)
    : (await import('./store/sqlite.js')).sqlite(data);
}

async function openRooms(options: ServerOptions, bots: BotPool) {
  try {
    const backend = await backendFor(options);
    const store = new Store(backend);
    const rooms = new Rooms(store, bots);
    await store.open(rooms);
    return { store, rooms, place: backend.description };
  } catch (error) {
    const place = options.databaseUrl ? 'the database of DATABASE_URL' : options.data;
    throw new Error(`Cannot keep games in ${place}: ${messageOf(error)}`, { cause: error });
  }
}

/** Opens the store, and listens. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port } = options;
  const bots = new BotPool();
  const { store, rooms, place } = await openRooms(options, bots);
  const app = await createApp(rooms, store, options);
  await app.listen({ host, port }).catch((error: unknown) => {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = inUse ? 'it is in use. Choose another with --port.' : messageOf(error);
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}`, { cause: error });
  });
  log(`Started. Games are kept in ${place}.`);
  return {
    port: (app.server.address() as AddressInfo).port,
    async stop() {
      rooms.close();
      const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
      await Promise.all([app.close(), bots.close()]);
      clearTimeout(cutOff);
      await store.close();
      log('Stopped.');
    },
  };
}
