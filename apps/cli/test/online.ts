// Games on the built server, and the built command at their tables.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { formatLink } from '@games/client';
import { expect, onTestFinished } from 'vitest';
import { TestServer } from '../../server/test/server.js';
import { MAIN, scratchFolder } from './cli.js';
import { eventually } from './programs.js';

export const startServer = (folder) => new TestServer(['--data', folder]).start();

/** Starts a game, in whose first seat the test itself sits. */
export async function host(server, body) {
  const { id, token, invite, error } = await server.request('/games', { body });
  expect(error).toBeUndefined();
  const site = `${server.url}/`;
  const send = async (what, fields) => {
    expect((await server.send(id, token, what, fields)).error).toBeUndefined();
  };
  return {
    id,
    link: formatLink({ site, id, invite }),
    watch: formatLink({ site, id }),
    look: () => server.get(id, token),
    act: (action) => send('actions', { action }),
    send,
  };
}

/** `games join` in a process of its own, whose stdin stays open. */
export function joining(args, folder = scratchFolder()) {
  const child = spawn(process.execPath, [MAIN, 'join', ...args], {
    env: { ...process.env, GAMES_DATA_DIR: folder },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (text) => (printed[name] += text));
  return {
    type: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
    says: (text) => eventually(() => expect(printed.stdout + printed.stderr).toContain(text)),
    kill: (signal) => child.kill(signal),
    ended: once(child, 'close').then(([status]) => ({ status, ...printed })),
  };
}
