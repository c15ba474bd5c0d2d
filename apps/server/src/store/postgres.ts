import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { logFailure } from '../log.js';
import type { Backend, Listener, Notice } from './backend.js';

const CHANNEL = 'games';
const RECONNECT_MS = 1_000;
const SILENCE_MS = 8_000;
/** How the codes begin with which PostgreSQL ends a session, as on a restart. */
const SESSION_ENDED = '57P';

/** A PostgreSQL database, whose notifications carry updates between the processes that share it. */
export function postgres(connectionString: string): Backend {
  const settings = {
    connectionString,
    connectionTimeoutMillis: SILENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: SILENCE_MS,
  };
  const pool = new pg.Pool(settings);
  pool.on('error', (error) => logFailure('The database closed a connection', error));
  pool.on('connect', (member) => {
    // A connection that breaks while it is in use also fails its query, which is where that is logged.
    member.on('error', () => undefined);
    // The pool would hand out one that the database has given up, until its socket closes.
    const own = member as unknown as pg.Client;
    own.connection.on('errorMessage', ({ code }: pg.DatabaseError) => {
      if (code?.startsWith(SESSION_ENDED)) void own.end();
    });
  });
  // One that goes silent would hold up every write, so it is ended, and the pool makes another.
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (connection) => {
    const end = () => void (connection as unknown as pg.Client).end();
    timers.set(connection, setTimeout(end, SILENCE_MS));
  });
  pool.on('release', (_, connection) => clearTimeout(timers.get(connection)));
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function listen(listener: Listener): Promise<void> {
    client = new pg.Client(settings);
    client.on('notification', ({ payload }) => listener.hear(JSON.parse(payload!) as Notice));
    client.on('error', (error) => logFailure('Updates from the database have stopped', error));
    client.once('end', () => {
      if (closed) return;
      // A try that fails ends its client too, which leads here again.
      retry = setTimeout(() => void listen(listener).catch(() => client?.end()), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    listener.resume();
  }

  return {
    description: 'PostgreSQL',
    dialect: new PostgresDialect({ pool }),
    notices: {
      onInsert: sql`pg_notify(${CHANNEL}, json_build_object('id', game_id, 'seq', seq)::text)`,
      send: (notice) => pool.query('SELECT pg_notify($1, $2)', [CHANNEL, JSON.stringify(notice)]),
      listen,
      async close() {
        closed = true;
        clearTimeout(retry);
        await client?.end();
      },
    },
  };
}
