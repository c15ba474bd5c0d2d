import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { games, gamesBuilt, MAIN, scratchFolder } from '../test/cli.js';
import { createProgram } from './program.js';

const ESCAPE = '\x1b';

function commandLines(command, words = []) {
  return [words, ...command.commands.flatMap((sub) => commandLines(sub, [...words, sub.name()]))];
}

test.each(commandLines(createProgram()).map((words) => [words]))(
  '%j has help with examples',
  async (words) => {
    const { status, stdout } = await games([...words, '--help']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Examples:\n {2}\$ .*games /);
  },
);

test('prints its version, and help when there is no command and no terminal', () => {
  expect(gamesBuilt(['--version']).stdout).toBe(`${manifest.version}\n`);
  expect(gamesBuilt([])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage: games/),
  });
});

test.each([
  [['bowlng'], 'bowling'],
  [['fish', 'prft'], 'perft'],
  [['replay', 'x', '--jsno'], '--json'],
])('%j is bad usage, with a suggestion', async (words, meant) => {
  const { status, stdout, stderr } = await games(words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(`Did you mean ${meant}?`);
});

test('colours only a terminal, and not under NO_COLOR', async () => {
  const score = async (options) => (await games(['bowling', 'score', 'X 7/'], options)).stdout;
  expect(await score({ tty: true })).toContain(ESCAPE);
  expect(await score({ tty: true, env: { NO_COLOR: '1' } })).not.toContain(ESCAPE);
  expect(await score({})).not.toContain(ESCAPE);
});

test('an error shows control characters harmlessly', async () => {
  const { stderr } = await games(['replay', `${ESCAPE}[2Jgame\n.json`]);
  expect(stderr).toMatch(/^error: Cannot read \ufffd\[2Jgame \.json: .*\n$/);
});

test('exits quietly when its reader goes away', async () => {
  const child = spawn(process.execPath, [MAIN, 'bowling', 'score', '--file', '-']);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdin.end('X 7/ 9-\n'.repeat(5000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

describe('the menu', () => {
  test('offers an unfinished game first', async () => {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    await games(['bowling', 'play', 'Ann'], { env, input: 'X\n' });
    const { stderr } = await games([], { env, tty: true, input: '\x03' });
    expect(stderr).toMatch(/Resume Bowling: .*Ann[^]*Bowling[^]*Fish[^]*Battleship/);
  });

  test('runs what is chosen', async () => {
    const { stdout } = await games([], { tty: true, input: [`${ESCAPE}[A`, '\r'] });
    expect(stdout).toMatch(/^Usage: games/);
  });
});

describe('replay', () => {
  async function threeBalls() {
    const file = join(scratchFolder(), 'game.json');
    await games(['bowling', 'play', 'Ann', '--save', file], { input: 'X\n7\n/\n' });
    return file;
  }

  test('steps on, back and to a number, and leaves the full screen at the end', async () => {
    const input = '\rb\r2\r\r\r';
    const env = { NO_COLOR: '1' };
    const { status, stderr } = await games(['replay', await threeBalls()], {
      tty: true,
      input,
      env,
    });
    expect(status).toBe(0);
    expect(stderr.match(/\d\/3 /g).join('')).toBe('0/3 1/3 0/3 2/3 3/3 ');
    expect(stderr.endsWith(`${ESCAPE}[?1049l`)).toBe(true);
  });

  test('shows one step, and refuses one that the game lacks', async () => {
    const file = await threeBalls();
    expect((await games(['replay', file, '--at', '2'])).stdout.match(/^\d\/3/gm)).toEqual(['2/3']);
    expect(await games(['replay', file, '--at', '4'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('steps 0 to 3'),
    });
  });
});
