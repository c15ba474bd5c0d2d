import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { games, MAIN, scratchFolder } from '../../test/cli.js';
import { typed } from '../../test/scripts.js';
import { replaceText, writeText } from './output.js';

const { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } = fs;
const posix = process.platform !== 'win32';

const refusals = vi.hoisted(() => ({ left: 0 }));
await vi.hoisted(async () => {
  const { default: real } = await import('node:fs');
  const rename = real.renameSync;
  real.renameSync = (from, to) => {
    if (refusals.left-- > 0) throw Object.assign(new Error('Busy'), { code: 'EPERM' });
    rename(from, to);
  };
});

describe.runIf(posix)('where no file may pass 512 bytes', () => {
  const cramped = (folder, line, input = '') =>
    spawnSync('sh', ['-c', `ulimit -f 1; exec "$0" "$1" ${line}`, process.execPath, MAIN], {
      cwd: folder,
      env: { ...process.env, GAMES_DATA_DIR: folder },
      input,
      encoding: 'utf8',
    });
  const tooLarge = expect.stringMatching(/error: Cannot write .*the size of a file\.\n$/);

  test('a ball is refused, and the save stays whole', async () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    await games(['bowling', 'play', 'Ann', 'Bo', '--save', file], {
      input: typed(Array(30).fill(1)),
    });
    const before = readFileSync(file, 'utf8');
    const run = cramped(folder, 'bowling play --resume game.json', '1\n1\n');
    expect(run).toMatchObject({ status: 1, stdout: '', stderr: tooLarge });
    expect(readFileSync(file, 'utf8')).toBe(before);
    expect(readdirSync(folder)).toEqual(['game.json']);
  });

  test('a picture is refused, and the old one stays', () => {
    const folder = scratchFolder();
    writeText(join(folder, 'odds.svg'), 'old');
    const run = cramped(folder, 'battleship solve --size 5 --fleet 2 A1 miss --svg odds.svg');
    expect(run).toMatchObject({ status: 1, stderr: tooLarge });
    expect(readFileSync(join(folder, 'odds.svg'), 'utf8')).toBe('old');
  });

  test('output that is sent to a file is not cut in silence', () => {
    const run = cramped(scratchFolder(), 'bowling score X --svg > sheet.svg');
    expect(run).toMatchObject({ status: 1, stderr: tooLarge });
  });
});

test('a rename that is refused for a moment is tried again, also late in a sitting', () => {
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  const file = join(scratchFolder(), 'game.json');
  refusals.left = 3;
  writeText(file, 'new');
  expect([readFileSync(file, 'utf8'), refusals.left < 0]).toEqual(['new', true]);
});

test.runIf(posix)('a link stays a link, and a private file stays private', () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeText(file, 'old');
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  writeText(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
});

describe('replacing a known text', () => {
  function lockedFile() {
    const file = join(scratchFolder(), 'game.json');
    writeText(file, 'old');
    mkdirSync(`${file}.lock`);
    return file;
  }

  test('waits for another writer, and then leaves its text alone', async () => {
    const file = lockedFile();
    const replaced = replaceText(file, 'old', 'mine');
    writeText(file, 'theirs');
    fs.rmdirSync(`${file}.lock`);
    expect([await replaced, readFileSync(file, 'utf8')]).toEqual([false, 'theirs']);
  });

  test('takes over the lock of a process that died', async () => {
    const file = lockedFile();
    utimesSync(`${file}.lock`, 0, 0);
    expect([await replaceText(file, 'old', 'new'), readFileSync(file, 'utf8')]).toEqual([
      true,
      'new',
    ]);
    expect(readdirSync(join(file, '..'))).toEqual(['game.json']);
  });
});

test('of balls given to several resumed processes at one moment, none is lost', async () => {
  const balls = [1, 2, 3, 4];
  for (let round = 0; round < 5; round++) {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    await games(['bowling', 'play', 'Ann'], { env, input: 'X\n' });
    const children = balls.map(() =>
      spawn(process.execPath, [MAIN, 'bowling', 'play', '--resume'], {
        env: { ...process.env, ...env },
      }),
    );
    await Promise.all(children.map(({ stderr }) => once(stderr, 'data')));
    children.forEach(({ stdin }, i) => stdin.end(`${balls[i]}\n`));
    await Promise.all(children.map((child) => once(child, 'close')));

    const folder = join(env.GAMES_DATA_DIR, 'bowling');
    const saves = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
    expect(saves.map(({ actions }) => actions[1].result).sort()).toEqual(balls);
  }
});
