import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { legalActions } from '@games/fish';
import { answerCall } from '@games/fish/course';
import { parseSave } from '@games/fish/save';
import { expect, onTestFinished, test } from 'vitest';
import { games, scratchFolder } from '../../../test/cli.js';
import { eventually } from '../../../test/programs.js';
import { run } from '../../program.js';
import { jsonValues } from '../../shell/json-stream.js';
import { Terminal } from '../../shell/terminal.js';

/** Starts a server on a free port of 127.0.0.1. */
async function serve(...args) {
  const text = { stdout: '', stderr: '' };
  const sink = (name) => new PassThrough().on('data', (chunk) => (text[name] += chunk));
  const terminal = new Terminal({ stdout: sink('stdout'), stderr: sink('stderr'), env: {} });
  const running = run(['fish', 'xserver', '0', '--wait', '600000', ...args], terminal);
  const heard = (words) => eventually(() => expect(text.stderr).toMatch(words));
  await heard('Listening on 127.0.0.1');
  const ended = async () => ({ status: await running, ...text });
  return { port: /port (\d+)/.exec(text.stderr)[1], heard, ended };
}

function client(port, opening) {
  const socket = connect(Number(port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => socket.destroy());
  socket.write(opening);
  return socket;
}

const xclients = (count, port, ...more) =>
  games(['fish', 'xclients', String(count), port, ...more]);

test('the tenth client starts a tournament on the course’s board, and every game is saved', async () => {
  const folder = join(scratchFolder(), 'games');
  const server = await serve('--save', folder, '--time', '600000');
  const clients = await xclients(10, server.port);
  const { status, stdout } = await server.ended();
  expect([status, clients.status]).toEqual([0, 0]);
  expect(stdout).toBe(`[${clients.stderr.match(/ won\./g).length},0]\n`);
  const saves = readdirSync(folder).map((name) =>
    parseSave(readFileSync(join(folder, name), 'utf8')),
  );
  expect(
    saves.slice(0, 3).map(({ setup }) => setup.seats.map(({ name }) => name.at(-1)).join('')),
  ).toEqual(['ABCD', 'EFGH', 'IJ']);
  expect(saves[0].setup.board).toEqual(Array(5).fill(Array(5).fill(2)));
});

test('a client may pad its replies, cut them up and send no separator; a call has nothing after it', async () => {
  const server = await serve(
    '--max-players',
    '2',
    '--time',
    '600000',
    '--rules',
    'boxed',
    '--board',
    '8x3',
  );
  const socket = client(server.port, '"R2D2"').setEncoding('utf8');
  const others = xclients(1, server.port, '--rules', 'boxed');
  let received = '';
  const tapped = async function* () {
    for await (const chunk of socket) yield ((received += chunk), chunk);
  };
  for await (const call of jsonValues(tapped(), 'the server')) {
    const reply = JSON.stringify(
      answerCall(call, (state) => legalActions(state)[0], { rules: 'boxed' }),
    );
    for (const piece of [' '.repeat(2040), reply.slice(0, 2), reply.slice(2)]) socket.write(piece);
  }
  expect(received).toMatch(/^\["start",\[true\]\]\["playing-as"\S*\["end",\[\w+\]\]$/);
  expect([(await server.ended()).stdout, (await others).status]).toEqual([
    expect.stringMatching(/^\[[12],0\]/),
    0,
  ]);
});

test('clients that flood, babble or hang up fail alone', async () => {
  const server = await serve('--max-players', '7', '--time', '600000', '--json');
  client(server.port, `"deep" ${'['.repeat(1e6)}`);
  client(server.port, `"long" "${'x'.repeat(1e7)}`);
  client(server.port, `"void"`.repeat(1e6));
  client(server.port, '"babbler" hello');
  client(server.port, '"gone"').end();
  const clients = await xclients(2, server.port);
  const { winners, failures } = JSON.parse((await server.ended()).stdout);
  expect(Object.fromEntries(failures.map(({ name, message }) => [name, message]))).toEqual({
    deep: expect.stringContaining('nested deeper'),
    long: expect.stringContaining('longer than the limit'),
    void: expect.stringContaining('but got "void"'),
    babbler: expect.stringContaining('not JSON'),
    gone: 'The connection was closed.',
  });
  expect([clients.status, winners[0]]).toEqual([0, expect.stringMatching(/^player/)]);
});

test('silent clients run out of time', async () => {
  const server = await serve('--max-players', '2', '--time', '20');
  for (const name of ['"a"', '"a"']) client(server.port, name);
  expect((await server.ended()).stdout).toBe('[0,2]\n');
});

test('a bad name counts as neither player nor failure', async () => {
  const server = await serve('--max-players', '2', '--time', '600000');
  const strangers = ['""', '"thirteenchars"', '"a b"', '["a"]', 'GET / HTTP/1.1\r\n'];
  await Promise.all(
    strangers.map(
      (opening) => new Promise((done) => client(server.port, opening).resume().on('close', done)),
    ),
  );
  await xclients(2, server.port);
  expect((await server.ended()).stdout).toMatch(/^\[[12],0\]\n$/);
});

test('it waits twice for players, and then gives up', async () => {
  const { status, stdout, stderr } = await games(['fish', 'xserver', '0', '--wait', '10']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(
    /Waiting once more\.\nerror: 0 players signed up, and a tournament needs 5\.\n$/,
  );
});

test('a late name is turned away, and with enough players it starts when the wait ends', async () => {
  const server = await serve(
    '--min-players',
    '2',
    '--wait',
    '4000',
    '--name-time',
    '2000',
    '--time',
    '600000',
  );
  client(server.port, '"unfinish');
  await xclients(3, server.port);
  expect(await server.ended()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('No name came within 2000 ms'),
  });
});

test.each([
  [[], '"playerA"\n"void"\n'],
  [['--no-newline'], '"playerA""void"'],
])('with %j, a client sends %j', async (options, sent) => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const clients = xclients(1, String(server.address().port), ...options);
  const [socket] = await once(server, 'connection');
  socket.write('["end",[true]]');
  expect((await socket.toArray()).join('')).toBe(sent);
  expect(await clients).toMatchObject({ status: 0, stderr: 'playerA won.\n' });
});

test('a port in use, and a port with no server, are named', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const port = String(taken.address().port);
  expect((await games(['fish', 'xserver', port])).stderr).toContain(
    `port ${port}: the port is in use.`,
  );
  await once(taken.close(), 'close');
  expect((await xclients(1, port, '--wait', '1')).stderr).toContain('no server listens there');
});

test('a board too small for a table is refused before anyone signs up', async () => {
  expect(await games(['fish', 'xserver', '0', '--board', '2x4'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*need 9 tiles/),
  });
});
