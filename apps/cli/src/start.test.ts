import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { MAIN } from '../test/cli.js';

// A parent that is a Node program reads from a socket, and resets it if output is left unread.
test.skipIf(process.platform === 'win32')('a reader that resets is no failure', async () => {
  const server = createServer((reader) => reader.once('data', () => reader.resetAndDestroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const socket = connect(server.address().port, '127.0.0.1');
  await once(socket, 'connect');
  const args = ['fish', 'match', 'easy', 'easy', '--games', '1000000', '--json'];
  const child = spawn(process.execPath, [MAIN, ...args], { stdio: ['ignore', socket, 'pipe'] });
  socket.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  server.close();
  expect([stderr, status]).toEqual(['', 0]);
});
