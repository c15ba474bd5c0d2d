import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games, gamesBuilt, jsonLines, MAIN, scratchFolder } from '../../test/cli.js';
import { arena, eventually, example, hasPython, PATIENT } from '../../test/programs.js';

const SMALL = ['--board', '6x3', '--work', '200', '--workers', '2'];
const FIELD = ['beginner', 'easy', 'medium', 'A=course:1', 'B=hard'];

test('in a round robin every two meet on the same boards, and the cross-table adds up', () => {
  const { played, players } = arena(
    'fish',
    'tournament',
    FIELD,
    SMALL,
    '--games',
    '4',
    '--seed',
    '3',
  );
  expect(played).toHaveLength(40);
  for (const own of players) {
    players.forEach((other, j) => {
      const seatOf = ({ seats }, { name }) => seats.find((seat) => seat.name === name);
      const met = played.filter((game) => seatOf(game, own) && seatOf(game, other));
      if (own === other) return expect(own.against[j]).toBeNull();
      expect(met.map((game) => `${game.seed} ${seatOf(game, own).color}`).sort()).toEqual([
        '3 red',
        '3 white',
        '4 red',
        '4 white',
      ]);
      const points = met.map(
        (game) => (1 + Math.sign(seatOf(game, own).fish - seatOf(game, other).fish)) / 2,
      );
      return expect(own.against[j]).toBe(points.reduce((sum, point) => sum + point));
    });
    expect(own.against.reduce((sum, points) => sum + points, 0) / 16).toBe(own.score);
  }
  expect(players.map(({ score }) => score)).toEqual(
    players
      .map(({ score }) => score)
      .sort()
      .reverse(),
  );
});

test('the tables of a large field fit 80 columns', () => {
  const field = Array.from({ length: 20 }, (_, i) => `student number ${i} of the class=random`);
  const { stdout } = gamesBuilt([
    'battleship',
    'tournament',
    ...field,
    '--size',
    '2',
    '--fleet',
    '1',
    '--games',
    '1',
  ]);
  expect(stdout).toMatch(/^190 games under custom rules.*\n +# +Player +Elo +95% +Won/);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(stdout.match(/·/g)).toHaveLength(20);
});

test.each([
  ['fish', [...FIELD, ...SMALL], [3, 2]],
  ['battleship', ['a=random', 'b=random', 'c=hunter', 'd=hunter', 'e=random'], [2, 2]],
])('in a knock-out of %s, those who win a table go on', (game, args, sizes) => {
  const { played, rounds, winners, players } = arena(
    game,
    'tournament',
    args,
    '--knock-out',
    '--seed',
    '1',
  );
  expect(rounds[0].tables.map(({ length }) => length)).toEqual(sizes);
  const inOrder = played.sort((a, b) => a.game - b.game);
  for (const { tables, bye, winners: on } of rounds) {
    const first = inOrder
      .splice(0, tables.length)
      .flatMap(({ seats }) => seats.filter(({ rank }) => rank === 1));
    expect([...on].sort()).toEqual(
      [...first.map(({ name }) => name), ...(bye ? [bye] : [])].sort(),
    );
  }
  expect([inOrder, winners, winners.includes(players[0].name)]).toEqual([
    [],
    rounds.at(-1).winners,
    true,
  ]);
});

test('entrants with one name are told apart', () => {
  const field = ['random', 'random', 'random (2)=hunter', 'random'];
  const tiny = ['--size', '2', '--fleet', '1', '--knock-out'];
  const { rounds } = arena('battleship', 'tournament', field, tiny);
  expect(rounds[0].tables.flat()).toEqual(['random', 'random (3)', 'random (2)', 'random (4)']);
});

test('a program that cannot start ends a tournament before its first game', async () => {
  const folder = join(scratchFolder(), 'games');
  const args = [
    'fish',
    'tournament',
    'easy',
    'hard',
    'Ann=run:echo oops >&2; exit 2',
    '--save',
    folder,
  ];
  expect(await games([...args, ...PATIENT])).toEqual({
    status: 1,
    stdout: '',
    stderr:
      'error: Ann could not start: it exited with status 2 before its first reply.\n  | oops\n',
  });
  expect(existsSync(folder)).toBe(false);
});

describe('a saved run', () => {
  const linesIn = (folder) =>
    readFileSync(join(folder, 'run.jsonl'), 'utf8').split('\n').length - 1;

  test.runIf(hasPython).each([
    ['fish', ['easy', 'medium', `P=run:python3 "${example('player.py')}"`, ...SMALL]],
    [
      'battleship',
      [
        'hunter',
        'random',
        `P=run:python3 "${example('shooter.py')}"`,
        '--size',
        '6',
        '--fleet',
        '3,2',
        '--work',
        '1000',
      ],
    ],
  ])('of %s that is killed carries on to the games of an unbroken one', async (game, field) => {
    const args = [game, 'tournament', ...field, ...PATIENT, '--games', '8'];
    const folder = join(scratchFolder(), 'games');
    const child = spawn(process.execPath, [MAIN, ...args, '--json', '--save', folder]);
    let stdout = '';
    child.stdout.on('data', (chunk) => {
      if ((stdout += chunk).split('"P"').length > 3) child.kill('SIGKILL');
    });
    await once(child, 'close');
    appendFileSync(join(folder, 'run.jsonl'), '{"game":24,"res');

    const resumed = arena(args, '--save', folder);
    const unbroken = arena(args, '--seed', String(resumed.seed));
    const byNumber = ({ played }) => played.sort((a, b) => a.game - b.game);
    expect(resumed.stderr).toMatch(/^Carrying on after \d+ games/);
    expect([resumed.players, byNumber(resumed)]).toEqual([unbroken.players, byNumber(unbroken)]);
    expect([
      linesIn(folder),
      readdirSync(folder).filter((name) => name.endsWith('.json')).length,
    ]).toEqual([25, 24]);
  });

  test.skipIf(process.platform === 'win32')(
    'that gets Ctrl-C prints its table so far',
    async () => {
      const folder = scratchFolder();
      const args = [
        'fish',
        'tournament',
        ...FIELD,
        ...SMALL,
        '--games',
        '100000',
        '--save',
        folder,
      ];
      const child = spawn(process.execPath, [MAIN, ...args, '--json']);
      let stdout = '';
      child.stdout.on('data', (chunk) => (stdout += chunk));
      await eventually(() => expect(stdout).toContain('\n'));
      child.kill('SIGINT');
      const [status] = await once(child, 'close');
      const last = jsonLines(stdout).at(-1);
      expect([status, last.interrupted, last.games]).toEqual([130, true, linesIn(folder) - 1]);
      expect(last.players).toHaveLength(5);
    },
  );

  // This folder stands for what users have stored. Never regenerate it.
  const sample = () => {
    const folder = scratchFolder();
    cpSync(new URL('../../test/saves/run-1', import.meta.url), folder, { recursive: true });
    return [
      'fish',
      'match',
      'Ann=hard',
      'easy',
      '--games',
      '2',
      '--board',
      '4x3',
      '--work',
      '100',
      '--save',
      folder,
    ];
  };

  test('of version 1 opens, and is not played again', async () => {
    const { stdout, stderr } = await games([...sample(), '--json', '--grace', '5']);
    expect(stderr).toBe('Carrying on after 2 games.\n');
    expect(jsonLines(stdout).at(-1)).toMatchObject({
      games: 2,
      seed: 5,
      players: [{ name: 'Ann' }, { name: 'easy' }],
    });
  });

  test.each([
    [['--seed', '6'], 'seed'],
    [['--time', '5'], 'time'],
    [['--games', '4'], 'games'],
    [['medium'], 'players'],
  ])('is not mixed with one that has %j', async (more, word) => {
    const { status, stderr } = await games([...sample(), ...more]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`differs in its ${word}.`)]);
  });

  test('that is damaged is named by its line', async () => {
    const args = sample();
    appendFileSync(join(args.at(-1), 'run.jsonl'), '{"game":"x"}\n');
    expect((await games(args)).stderr).toMatch(/^error: Line 4 of .*run\.jsonl is damaged/);
  });
});
