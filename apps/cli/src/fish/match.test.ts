import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBoard, winners } from '@games/fish';
import { parseSave, replay, seating } from '@games/fish/save';
import { describe, expect, test } from 'vitest';
import { games, gamesBuilt, MAIN, scratchFolder } from '../../test/cli.js';
import {
  arena,
  eventually,
  example,
  hasPython,
  ownBot,
  PATIENT,
  watched,
} from '../../test/programs.js';

const PLAYER = example('player.py');
const SMALL = ['--board', '6x3', '--seed', '7', '--work', '500', '--workers', '1'];

const match = (...args) => arena('fish', 'match', SMALL, args);

test('each seeded board is played from every seat, and the saved games bear out the totals', () => {
  const folder = join(scratchFolder(), 'games');
  const { players } = match(
    'hard',
    'course:1',
    'beginner',
    '--games',
    '6',
    '--workers',
    '2',
    '--save',
    folder,
  );
  const saves = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => parseSave(readFileSync(join(folder, name), 'utf8')));
  expect(saves.map(({ setup }) => setup.board)).toEqual(
    [7, 7, 7, 8, 8, 8].map((seed) => createBoard({ rows: 6, columns: 3, seed })),
  );
  expect(saves.slice(0, 3).map(({ setup }) => setup.seats[0].name)).toEqual([
    'hard',
    'course:1',
    'beginner',
  ]);
  const won = saves.map((save) => winners(replay(save)).map((color) => seating(save).names[color]));
  for (const { name, wins, draws, losses } of players) {
    expect(wins).toBe(won.filter((names) => names.join() === name).length);
    expect(losses).toBe(won.filter((names) => !names.includes(name)).length);
    expect(wins + draws + losses).toBe(6);
  }
  expect(gamesBuilt(['fish', 'match', 'easy', 'easy', '--save', folder]).stderr).toContain(
    'another match',
  );
});

test('the report has wins, draws, losses and Elo with its interval', () => {
  const { stdout } = gamesBuilt([
    'fish',
    'match',
    'course:1',
    'course:1',
    '--games',
    '2',
    ...SMALL,
  ]);
  expect(stdout).toMatch(
    /^2 games under course rules, seed 7\nPlayer +Won +Drew +Lost +Score +Elo +95% interval/,
  );
  expect(stdout).toMatch(/course:1 .* 50\.0% +0 +-\d+ to \+\d+/);
});

test('our own bot, as an external player, learns the rules from its environment', () => {
  const bot = ownBot('fish bot');
  const { players } = match(
    bot,
    'easy',
    '--rules',
    'boxed',
    '--games',
    '1',
    '--time',
    '5',
    ...PATIENT,
  );
  expect(players.map(({ removed }) => removed)).toEqual([0, 0]);
});

test.runIf(hasPython).each(['course', 'boxed'])('the Python example plays by %s rules', (rules) => {
  const { players } = match(
    `run:python3 "${PLAYER}"`,
    'easy',
    '--rules',
    rules,
    '--games',
    '2',
    ...PATIENT,
  );
  expect(players[0].removed).toBe(0);
  expect(players[0].meanFish).toBeGreaterThan(0);
});

test('NAME= names a player, and a command may hold an equals sign', () => {
  const { players } = match(
    'A: b=easy',
    `run:X=1 ${ownBot('fish bot --level easy').slice(4)}`,
    '--games',
    '1',
    ...PATIENT,
  );
  expect(players).toMatchObject([
    { name: 'A: b' },
    { name: expect.stringMatching(/^X=1 /), removed: 0 },
  ]);
});

test.each([
  [['hard', 'beginner', '--sprt', '0', '100'], 'H1'],
  [['--sprt', '-50', '50', 'beginner', 'hard'], 'H0'],
])(
  '%j stops at the end of the board that decides it, on any number of workers',
  (args, verdict) => {
    const { sprt, played, games: count } = match(...args);
    expect([sprt.verdict, played.length, count < 200]).toEqual([verdict, count, true]);
    expect(2 * sprt.boards.reduce((sum, boards) => sum + boards)).toBe(count);
    expect(match(...args, '--workers', '3').sprt).toEqual(sprt);
  },
);

test('--cpu-time plays the same games', () => {
  const args = ['hard', 'easy', '--games', '2'];
  expect(match(...args, '--cpu-time').played).toEqual(match(...args).played);
});

describe.skipIf(process.platform === 'win32')('an external player', () => {
  const polite = `echo '"void" "void" "void"'`;

  test.each([
    ['prints rubbish', 'echo hello; sleep 600', 'failed', 'is not JSON'],
    ['floods its output', `yes '"void"'`, 'failed', 'but got "void"'],
    ['floods it with one endless value', `yes '['`, 'failed', 'nested deeper than the limit'],
    ['exits', `${polite}; exit 3`, 'failed', /exited with status 3|closed its output/],
    ['cheats', `${polite}; echo '[50,20]'; sleep 600`, 'cheated', 'no tile'],
    ['says nothing', `trap '' TERM; ${polite}; sleep 600`, 'timed-out', 'within 150 ms'],
    ['floods its stderr', `${polite}; yes >&2`, 'timed-out', 'within 150 ms'],
  ])('that %s is removed, and leaves no process', async (_, command, reason, cause) => {
    const { player, pids, alive } = watched(command);
    const grace = reason === 'timed-out' ? ['--grace', '50'] : PATIENT;
    const { played, players, stderr } = match(player, 'easy', '--games', '1', ...grace);
    expect(played[0].seats[0].removal).toEqual({
      player: 'red',
      reason,
      message: expect.stringMatching(cause),
    });
    expect(players).toMatchObject([{ removed: 1, losses: 1 }, { wins: 1 }]);
    expect(stderr).toContain(`was removed (${reason})`);
    expect(stderr.includes('must flush its output')).toBe(reason === 'timed-out');
    expect(pids()).toHaveLength(2);
    await eventually(() => expect(alive()).toEqual([]));
  });

  test('is reported as each game ends, the first five times', () => {
    const args = [MAIN, 'fish', 'match', `run:${polite}`, 'easy', ...SMALL, ...PATIENT, '--json'];
    const both = '"$@" 2>&1';
    const { stdout } = spawnSync(
      'sh',
      ['-c', both, 'sh', process.execPath, ...args, '--games', '6'],
      { encoding: 'utf8' },
    );
    const order = stdout.match(/^(Game|\{"game":) ?\d/gm).map((line) => line.replace(/\W/g, ''));
    expect(order.join(' ')).toBe(
      'Game1 game1 Game2 game2 Game3 game3 Game4 game4 Game5 game5 game6',
    );
  });

  test('has its stderr shown and saved', () => {
    const folder = scratchFolder();
    const { stderr } = match(
      `run:echo "$FISH_RULES $FISH_TIME_MS" >&2; ${polite}`,
      'easy',
      '--games',
      '1',
      '--save',
      folder,
      ...PATIENT,
    );
    expect(stderr).toContain('  | course 100');
    expect(readFileSync(join(folder, 'game-1-red.log'), 'utf8')).toBe('course 100\n');
  });

  test('that cannot start ends the match at once, with its stderr', () => {
    const { status, stdout, stderr } = gamesBuilt([
      'fish',
      'match',
      'run:pyton a.py',
      'run:pyton b.py',
      ...PATIENT,
    ]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^error: pyton .\.py could not start: .* 127 .*\n {2}\| .*not found\n$/);
  });

  test.each([
    ['SIGINT', 130, 'sleep 600'],
    ['SIGKILL', null, 'sleep 600'],
    ...(process.platform === 'linux' ? [['SIGTERM', 130, 'setsid sleep 600']] : []),
  ])('does not outlive a match that gets %s while a bot thinks', async (signal, status, helper) => {
    const { player, pids, alive } = watched(
      `${polite}; read a; read b; read c; touch "$READY"; sleep 600`,
      helper,
    );
    const READY = join(scratchFolder(), 'ready');
    const args = ['fish', 'match', 'expert', player, '--time', '600000', '--workers', '1'];
    const child = spawn(process.execPath, [MAIN, ...args], {
      stdio: 'ignore',
      env: { ...process.env, READY },
    });
    await eventually(() => expect(existsSync(READY)).toBe(true));
    expect([pids().length, alive().length]).toEqual([2, 2]);
    child.kill(signal);
    expect((await once(child, 'close'))[0]).toBe(status);
    await eventually(() => expect(alive()).toEqual([]));
  });
});

test.each([
  [['expert'], 2, 'for 2 to 4 players, not 1'],
  [['easy', 'easy', '--sprt', '10', '0'], 2, 'the lower first'],
  [['easy', 'easy', 'easy', '--sprt', '0', '5'], 2, 'compares two players'],
  [['expert', 'exprt'], 2, '"exprt" is no player'],
  [['expert', 'course:1000'], 2, 'a depth from 1 to 64'],
  [['easy', 'easy', '--board', '2x2'], 1, 'need 8 tiles'],
])('%j is refused', async (args, status, cause) => {
  expect(await games(['fish', 'match', ...args])).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
});
