// The same tests run on SQLite and, with TEST_DATABASE_URL, on two processes that share PostgreSQL.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe } from 'vitest';
import { newFolder, TestServer } from './server.js';

const { TEST_DATABASE_URL } = process.env;
const UNLIMITED = ['--scale-limits', '100'];

export async function query(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

function sqlite() {
  const folder = newFolder();
  return {
    servers: [new TestServer(['--data', folder, ...UNLIMITED])],
    dump: () => readdirSync(folder).map((file) => readFileSync(join(folder, file), 'latin1')),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

async function postgres() {
  const name = `games_${randomUUID().replaceAll('-', '')}`;
  await query(TEST_DATABASE_URL, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
  return {
    url,
    servers: [0, 1].map(() => new TestServer(UNLIMITED, { DATABASE_URL: url })),
    dump: () => query(url, 'SELECT * FROM events'),
    remove: () => query(TEST_DATABASE_URL, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

/** `tests(at, setup)` declares tests, in which `at(seat)` is the server that a seat uses. */
export function onEachDatabase(tests) {
  for (const create of [sqlite, postgres]) {
    describe.skipIf(create === postgres && !TEST_DATABASE_URL)(create.name, () => {
      const setup = { name: create.name };
      beforeAll(async () => {
        Object.assign(setup, await create());
        await Promise.all(setup.servers.map((server) => server.start()));
      });
      afterAll(async () => {
        await Promise.all(setup.servers.map((server) => server.stop()));
        await setup.remove();
      });
      tests((seat) => setup.servers[seat % setup.servers.length], setup);
    });
  }
}
