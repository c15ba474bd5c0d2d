import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '../src/limits.js';
import { MAIN, newFolder, seated, TestServer } from './server.js';

function folderForTest() {
  const folder = newFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function started(...args) {
  const server = await new TestServer(['--data', folderForTest(), ...args]).start();
  onTestFinished(() => server.stop());
  return server;
}

const run = (args, env) =>
  spawnSync(process.execPath, [MAIN, ...args], {
    encoding: 'utf8',
    env: { ...process.env, DATABASE_URL: '', ...env },
  });

test('it listens on this machine only, and serves the site with its mark', async () => {
  const server = await started();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await server.request('/health')).text).toBe('{"ok":true}');
  const page = await fetch(server.url);
  expect(await page.text()).toContain('<meta name="games-server"');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(`${server.url}/main.js`)).status).toBe(404);
});

test('without --data, games are kept in the data folder, for its owner alone', async () => {
  const folder = folderForTest();
  await (await new TestServer([], { GAMES_DATA_DIR: folder }).start()).stop();
  expect(statSync(join(folder, 'server/games.sqlite')).isFile()).toBe(true);
  if (process.platform !== 'win32') expect(statSync(join(folder, 'server')).mode & 0o077).toBe(0);
});

test('what stops it from starting is said in one line', async () => {
  const { port } = new URL((await started()).url);
  const folder = folderForTest();
  const broken = folderForTest();
  writeFileSync(join(broken, 'games.sqlite'), 'This is no database. '.repeat(100));
  const refusing = `postgres://ann:secret@127.0.0.1:${port}/games`;
  for (const [args, env, words] of [
    [['--port', port, '--data', folder], {}, 'it is in use'],
    [['--port', 'x'], {}, 'a whole number'],
    [['--port', '0', '--data', broken], {}, `Cannot keep games in ${broken}`],
    [['--port', '0'], { DATABASE_URL: refusing }, 'Cannot keep games in the database'],
  ]) {
    const { status, stderr } = run(args, env);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
    expect(stderr).toContain(words);
    expect(stderr).not.toContain('secret');
  }
  expect(readFileSync(join(broken, 'games.sqlite'), 'utf8')).toMatch(/^This is no database/);
});

test.each([
  ['a proxy that is trusted', ['--trust-proxy', '127.0.0.1'], 200],
  ['a header that anyone can send', [], 429],
])('new games are limited for each address, behind %s', async (_, args, statusOfOther) => {
  const server = await started(...args);
  const create = (from) =>
    server.request('/games', {
      body: { game: 'bowling', seats: 1 },
      headers: { 'x-forwarded-for': from },
    });
  for (let made = 0; made < limits.newGamesPerTenMinutes; made += 50) {
    const answers = await Promise.all(Array.from({ length: 50 }, () => create('192.0.2.1')));
    expect(answers.every(({ status }) => status === 200)).toBe(true);
  }
  expect(await create('192.0.2.1')).toMatchObject({ status: 429, error: { code: 'rate-limited' } });
  expect((await create('192.0.2.2, 192.0.2.1')).status).toBe(429);
  expect((await create('192.0.2.2')).status).toBe(statusOfOther);
});

test('a seat has only so many sockets', async () => {
  const server = await started();
  const { id, tokens } = await seated(() => server, { game: 'fish', seats: 2 });
  for (let i = 0; i < limits.socketsPerSeat; i++) await server.listen(id, tokens[0]);
  await expect(server.listen(id, tokens[0])).rejects.toThrow('429');
  expect((await server.listen(id, tokens[1])).last().seat).toBe(1);
});

test('the first version of the database keeps opening', async () => {
  const folder = folderForTest();
  const database = new Database(join(folder, 'games.sqlite'));
  database.exec(readFileSync(new URL('database-1.sql', import.meta.url), 'utf8'));
  database.close();
  const server = await new TestServer(['--data', folder]).start();
  onTestFinished(() => server.stop());
  const [sheet, fish, sea] = await Promise.all(
    ['b', 'f', 'e'].map((c) => server.get(c.repeat(32), 'ann')),
  );
  expect(sheet.view.games[0].flat()).toEqual([7]);
  expect(fish).toMatchObject({ seat: 0, winners: [0], rematch: { wanted: [0] } });
  expect(fish.view.players[0].penguins).toEqual([[0, 0]]);
  expect(sea.view.own.fleet).toMatchObject([{ at: 'A1', length: 5, direction: 'e' }]);
  const again = await server.send('b'.repeat(32), 'ann', 'actions', { key: '1', action: 0 });
  expect(again).toMatchObject({ status: 200, version: 1 });
});
