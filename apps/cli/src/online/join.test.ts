import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { recallHabits } from '@games/battleship/ai';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';
import { host, joining, startServer } from '../../test/online.js';
import { eventually, ownBot, PATIENT } from '../../test/programs.js';

vi.mock('@games/battleship/ai', { spy: true });

const data = mkdtempSync(join(tmpdir(), 'games-'));
let server;
beforeAll(async () => void (server = await startServer(data)), 120_000);
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true, force: true });
});

/** One ship of two on a strip of four. */
const STRIP = {
  width: 4,
  height: 1,
  fleet: [{ name: 'sloop', length: 2 }],
  touching: true,
  turn: 'single',
  announce: 'name-sunk',
};
const ICE = [
  [1, 2, 1, 3],
  [1, 1, 2, 1],
  [3, 1, 1, 1],
  [1, 2, 1, 1],
  [1, 1, 3, 1],
];

const fire = (at) => ({ type: 'fire', player: 0, at });
const ball = (player, result) => ({ type: 'bowl', player, result });
const turnOf = (game, seat) =>
  eventually(async () => expect((await game.look()).toAct).toEqual([seat]));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));

/** A Battleship game whose starter is ready, with a sloop on A1 and B1. */
async function strip({ name = 'Ann', on = server, first = 1 } = {}) {
  const game = await host(on, {
    game: 'battleship',
    seats: [{ name }, {}],
    rules: STRIP,
    setup: { first },
  });
  await game.act({ type: 'place', player: 0, fleet: [{ at: 'A1', length: 2, direction: 'e' }] });
  await game.act({ type: 'ready', player: 0 });
  return game;
}

/** Joins in this process, with all the answers given beforehand. */
const joined = (args, lines = [], folder = scratchFolder()) =>
  games(['join', ...args], {
    input: lines.map((line) => `${line}\n`).join(''),
    env: { GAMES_DATA_DIR: folder },
  });

describe('a person', () => {
  test('plays Battleship through slips, and the game becomes one ordinary save', async () => {
    const [game, folder] = [await strip(), scratchFolder()];
    const lines = ['D1 e', 'C1 e', '', 'hint', 'Z9', 'A1', 'A1', 'B1'];
    const playing = joined([game.link, '--name', 'Bo'], lines, folder);
    await eventually(async () => expect((await game.look()).view.own.shots).toHaveLength(1));
    await game.act(fire('A1'));
    const { status, stdout, stderr } = await playing;
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Bo: ready\.\nBo: A1 hit\.\nAnn: A1 miss\.\nBo: B1 sunk sloop\.\n/);
    expect(stdout).toContain('Bo won in 2 shots.');
    expect(stderr).toContain('no hints or undo');

    expect((await joined([game.link], [], folder)).stdout).toContain('Bo won in 2 shots.');
    const saves = filesIn(join(folder, 'battleship'));
    expect(saves).toHaveLength(1);
    expect((await games(['replay', saves[0]])).stdout).toContain('Bo: B1 sunk sloop.');
  });

  test('resigns from Fish only after agreeing, and has no aids', async () => {
    const game = await host(server, { game: 'fish', seats: 2, setup: { board: ICE } });
    await game.act({ type: 'place', player: 'red', at: [0, 0] });
    const lines = ['hint', 'a1', 'resign', 'n', 'RESIGN', 'y'];
    const { stdout, stderr } = await joined([game.link, '--name', 'Bo', '--json'], lines);
    expect(stderr).toContain('no hints, undo or finish');
    expect(jsonLines(stdout)).toMatchObject([
      { note: 'Bo resigns' },
      { over: true, seat: 1, winners: [0], file: expect.stringContaining(game.id) },
    ]);
  });

  test('keeps score on a shared sheet, with corrections and undo', async () => {
    const seats = [{ name: 'Ann' }, { name: 'Bo' }];
    const game = await host(server, { game: 'bowling', seats, shared: true });
    const lines = ['undo', '7/', 'fix ann 1 1 6', '9', 'undo', 'resign', 'remove Bo'];
    const { stdout, stderr } = await joined([game.link], [...lines, ...Array(9).fill('9-')]);
    expect(stderr).toMatch(/nothing to undo[^]*no seat to resign/);
    expect(stdout).toContain('Undone: Bo, frame 1, ball 1: 9\nBo left the game\n');
    expect(stdout).toContain('Ann wins with 100.');
  });

  test('bowls only their own balls on a sheet with seats', async () => {
    const game = await host(server, { game: 'bowling', seats: [{ name: 'Ann' }, {}] });
    await game.act(ball(0, 10));
    const { stderr } = await joined([game.link, '--name', 'Bo'], ['fix Ann 1 1 7', '8']);
    expect(stderr).toMatch(/only for their own seat[^]*Your seat is kept/);
    expect((await game.look()).view.games.map(([first]) => first)).toEqual([[10], [8]]);
  });

  test('is asked afresh when another scorer enters the ball first', async () => {
    const game = await host(server, { game: 'bowling', seats: [{ name: 'Ann' }], shared: true });
    const scorer = joining([game.link]);
    await scorer.says('frame 1, ball 1 (');
    await game.act(ball(0, 7));
    await scorer.says('frame 1, ball 2 (0 to 3, /)');
    scorer.type('/');
    await scorer.says('ball 2: /');
    await game.act({ type: 'forfeit', player: 0, reason: 'resigned' });
    expect((await scorer.ended).status).toBe(0);
  });
});

describe('a seat', () => {
  test('outlasts a kill of the command and of the server', async () => {
    const own = await startServer(scratchFolder());
    onTestFinished(() => own.stop());
    const [game, folder] = [await strip({ on: own }), scratchFolder()];
    const first = joining([game.link, '--name', 'Bo'], folder);
    first.type('C1 e');
    await first.says('Press Enter to start');
    first.kill('SIGKILL');
    await first.ended;

    const again = joining([game.link, '--name', 'Bo'], folder);
    again.type('');
    await again.says('Fire at:');
    await own.stop('SIGKILL');
    again.type('A1');
    await again.says('The connection is lost');
    await own.start();
    await turnOf(game, 0);
    await game.act(fire('C1'));
    again.type('B1');
    const { status, stdout } = await again.ended;
    expect([status, stdout]).toEqual([0, expect.stringContaining('Bo won in 2 shots.')]);
  }, 180_000);

  test('has a token that only its owner can read, and that is never shown', async () => {
    const [game, folder] = [await strip(), scratchFolder()];
    const { stdout, stderr } = await joined([game.link], ['quit'], folder);
    const [ticket] = filesIn(folder);
    const { token } = JSON.parse(readFileSync(ticket, 'utf8'));
    expect((await server.get(game.id, token)).seat).toBe(1);
    expect(stdout + stderr).not.toContain(token);
    if (process.platform !== 'win32') expect(statSync(ticket).mode & 0o777).toBe(0o600);

    writeFileSync(ticket, '{');
    expect((await joined([game.link], [], folder)).stderr).toContain('is damaged');
  });

  test('opens from a token as it was first stored', async () => {
    const [game, folder] = [await strip(), scratchFolder()];
    await joined([game.link, '--name', 'Bo'], [], folder);
    const [ticket] = filesIn(folder);
    const { token } = JSON.parse(readFileSync(ticket, 'utf8'));
    const stored = `{"format":"games/seat","version":1,"name":"Bo","bot":false,"token":"${token}"}`;
    writeFileSync(ticket, stored);
    expect((await joined([game.link], [], folder)).stderr).toContain('You are Bo');
  });

  test('is given once, and a refusal says how to return or to watch', async () => {
    const [game, folder] = [await strip(), scratchFolder()];
    const namesake = await joined([game.link, '--name', 'ann'], [], folder);
    expect(namesake).toMatchObject({ status: 1, stderr: expect.stringContaining('called Ann') });
    await joined([game.link, '--name', 'Bo'], [], folder);
    expect((await joined([game.link, '--name', 'Cy'], [], folder)).stderr).toContain('--name "Bo"');
    expect(filesIn(folder)).toHaveLength(1);
    expect((await joined([game.link])).stderr).toContain(`games join "${game.watch}"`);
  });

  test('is not guessed where this computer holds several', async () => {
    const game = await host(server, { game: 'bowling', seats: 3 });
    const folder = scratchFolder();
    for (const name of ['Bo', 'Cy'])
      await joining([game.link, '--name', name], folder).says('You are');
    expect(await joined([game.link], [], folder)).toMatchObject({ status: 2 });
  });
});

describe('a bot', () => {
  const players = (game) => [
    ['a level', game === 'fish' ? 'easy' : 'expert'],
    ['a program', ownBot(`${game} bot --time 5`)],
  ];

  test.each(players('battleship'))('plays Battleship as %s', async (_, player) => {
    const seats = [{ name: 'Ann' }, {}];
    const game = await host(server, {
      game: 'battleship',
      seats,
      rules: STRIP,
      setup: { first: 1 },
    });
    const playing = joined([game.link, '--bot', player, '--time', '20', '--json', ...PATIENT]);
    await game.act({ type: 'place', player: 0, fleet: [{ at: 'B1', length: 2, direction: 'e' }] });
    await game.act({ type: 'ready', player: 0 });
    await eventually(async () => expect((await game.look()).view.own.shots).toHaveLength(1));
    await game.send('resign');
    const { status, stdout } = await playing;
    expect(status).toBe(0);
    expect(jsonLines(stdout).slice(-2)).toMatchObject([
      { note: 'Ann resigned.' },
      { winners: [1], names: ['Ann', player.startsWith('run:') ? 'Program' : player] },
    ]);
  });

  test("learns its opponent's habits before it takes the seat, which starts the clock", async () => {
    const [game, folder] = [await strip(), scratchFolder()];
    const { recallHabits: recall } = await vi.importActual('@games/battleship/ai');
    const tokensHeld = [];
    vi.mocked(recallHabits).mockImplementation((rules, name, stored) => {
      tokensHeld.push([name, filesIn(folder).length]);
      return recall(rules, name, stored);
    });
    onTestFinished(() => void vi.mocked(recallHabits).mockReset());
    const playing = joined([game.link, '--bot', 'expert'], [], folder);
    await eventually(async () => expect((await game.look()).view.own.shots).toHaveLength(1));
    await game.send('resign');
    expect([(await playing).status, tokensHeld]).toEqual([0, [['Ann', 0]]]);
  });

  test('plays a whole game of Fish against a program, while someone watches', async () => {
    const game = await host(server, { game: 'fish', seats: 3, setup: { board: ICE } });
    const folder = scratchFolder();
    const watcher = joining([game.watch]);
    await watcher.says('You are watching');
    const bots = ['course:1', `Ada=${ownBot('fish bot')}`].map((player) =>
      joined([game.link, '--bot', player, '--time', '5', ...PATIENT], [], folder),
    );
    await eventually(async () => expect((await game.look()).text).not.toContain('"free":true'));
    await game.send('resign');
    const ends = await Promise.all([...bots, watcher.ended]);
    expect(ends.map(({ status }) => status)).toEqual([0, 0, 0]);
    const verdicts = new Set(ends.map(({ stdout }) => stdout.trimEnd().split('\n').at(-1)));
    expect([...verdicts]).toEqual([expect.stringMatching(/wins|tie/)]);
    expect(filesIn(join(folder, 'fish'))).toHaveLength(1);
  }, 180_000);

  test('that fails keeps its seat for a mended one', async () => {
    const [game, folder] = [await strip(), scratchFolder()];
    const broken = await joined([game.link, '--bot', 'Bo=run:echo nonsense'], [], folder);
    expect(broken).toMatchObject({ status: 1, stderr: expect.stringContaining('seat is kept') });
    const mended = joined([game.link, '--bot', 'Bo=hunter'], [], folder);
    await turnOf(game, 0);
    await game.send('resign');
    expect((await mended).stdout).toContain('Bo won: Ann resigned.');
  });
});

const onTerminal = (args, input) =>
  games(['join', ...args], { tty: true, input, env: { NO_COLOR: '1' } });

test('a spectator of Battleship sees no fleet until the end', async () => {
  const game = await strip();
  const { stderr: screen } = await onTerminal([game.watch], 'B1\nresign\nquit\n');
  expect(screen).toMatch(/ 1 {2}· {2}· {2}· {2}· +1 {2}· {2}· {2}· {2}·\n[^]*you can only quit/);
  await game.send('resign');
  expect((await joined([game.watch])).stdout).toContain(' 1  ■──■  ·  ·');
});

test('a terminal asks for a name, and a seat cannot mend a sheet that is over', async () => {
  const game = await host(server, { game: 'bowling', seats: [{ name: 'Ann' }, {}] });
  await game.send('resign');
  const folder = scratchFolder();
  const env = { GAMES_DATA_DIR: folder };
  const named = await games(['join', game.link], { tty: true, input: 'ann\nBo\n', env });
  expect(named.stderr).toContain('Two players are called Ann');
  const input = `${'9-\n'.repeat(10)}fix Bo 10 2 /\n5\n\n`;
  const { stdout } = await games(['join', game.link], { tty: true, input, env });
  expect(stdout).toContain('Bo wins with 90.');
});

test('a terminal lets the last ball of a shared sheet be mended', async () => {
  const game = await host(server, { game: 'bowling', seats: [{ name: 'Bo' }], shared: true });
  const input = `${'9-\n'.repeat(10)}fix Bo 10 2 /\n5\n\n`;
  const env = { GAMES_DATA_DIR: scratchFolder() };
  const { stdout } = await games(['join', game.link], { tty: true, input, env });
  expect(stdout).toContain('Bo finishes with 96.');
});

test.each(['bowling', 'fish', 'battleship'])('names in %s stay text', async (name) => {
  // Our server refuses such a name, so this one stands for a server that does not.
  const lax = createServer(async (request, response) => {
    const text = await (await fetch(server.url + request.url)).text();
    response.end(text.replaceAll('Ann', String.raw`A\u001b]0;x\u0007\u009b\u202en`));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void lax.close());
  await once(lax, 'listening');
  const game = await host(server, { game: name, seats: [{ name: 'Ann' }, {}] });
  const link = game.watch.replace(server.url, `http://127.0.0.1:${lax.address().port}`);
  const printed = [await onTerminal([link], 'x\nquit\n')];
  await game.send('resign');
  if (name !== 'bowling') printed.push(await joined([link]), await joined([link, '--json']));
  const text = printed.map(({ stdout, stderr }) => stdout + stderr).join('');
  expect(text).toContain('A\ufffd]0;x');
  for (const active of ['\x07', '\x1b]', '\x9b', '\u202e']) expect(text).not.toContain(active);
});

test.each([
  [() => ['http://127.0.0.1/'], 2, 'no link to a game'],
  [({ watch }) => [watch, '--bot', 'expert'], 2, 'for watching'],
  [({ link }) => [link, '--bot', 'clever'], 2, 'is no player'],
  [({ link }) => [`${link}x`], 1, 'not for this game'],
  [({ link, id }) => [link.replace(id, 'gone')], 1, 'game'],
])('a slip on the command line takes no seat: %#', async (argsFor, status, words) => {
  const [game, folder] = [await strip(), scratchFolder()];
  const refused = await joined(argsFor(game), [], folder);
  expect(refused).toMatchObject({ status, stderr: expect.stringContaining(words) });
  expect([(await game.look()).seats[1].free, filesIn(folder)]).toEqual([true, []]);
});
