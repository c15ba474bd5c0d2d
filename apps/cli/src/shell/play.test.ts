import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { games, jsonLines, MAIN, scratchFolder } from '../../test/cli.js';
import { SCRIPTS, typed } from '../../test/scripts.js';
import { games as catalogue } from '../games.js';
import { SaveFile } from './saves.js';

const savesIn = (folder, game) =>
  readdirSync(join(folder, game))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, game, name));

const actionsIn = (file) => JSON.parse(readFileSync(file, 'utf8')).actions;

describe.each(SCRIPTS)('a save of $game', ({ game, args, answers }) => {
  async function finishedSave() {
    const file = join(scratchFolder(), 'game.json');
    await games([game, 'play', ...args, '--save', file], { input: typed(answers) });
    return readFileSync(file, 'utf8');
  }

  test('that cannot be read gives one line, and is left as it was', async () => {
    const good = await finishedSave();
    const faults = [
      ['', /empty/],
      [good.slice(0, good.length >> 1), /JSON|cut|truncated/],
      ['{"name": "a package"}', /not a saved game/],
      [JSON.stringify({ ...JSON.parse(good), version: 2 }), /newer/],
      [Buffer.from([0x50, 0x4b, 3, 4, 0xff, 0xfe]), /UTF-8/],
      [undefined, /no such file/],
    ];
    for (const [content, cause] of faults) {
      const file = join(scratchFolder(), 'game.json');
      if (content !== undefined) writeFileSync(file, content);
      for (const command of [[game, 'play', '--resume'], ['replay']]) {
        const { status, stdout, stderr } = await games([...command, file]);
        expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
        expect(stderr).toMatch(/^error: .*game\.json.*\n$/);
        expect(stderr).toMatch(cause);
        if (content === undefined) expect(existsSync(file)).toBe(false);
        else expect(readFileSync(file)).toEqual(Buffer.from(content));
      }
    }
  });

  test('replays one step for the start and one for each action', async () => {
    const input = await finishedSave();
    const { status, stdout } = await games(['replay', '-', '--json'], { input });
    expect(status).toBe(0);
    const steps = jsonLines(stdout).map(({ step }) => step);
    expect(steps).toEqual([0, ...JSON.parse(input).actions.map((_, i) => i + 1)]);
  });
});

test('100 kills at random moments leave saves that load and hold what was acknowledged', async () => {
  const moments = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 0, max: 4 }));
  let cutShort = 0;
  for (const [i, [afterLines, delayMs]] of fc
    .sample(moments, { seed: 1, numRuns: 100 })
    .entries()) {
    const { game, args, answers } = SCRIPTS[i % SCRIPTS.length];
    const folder = scratchFolder();
    const child = spawn(process.execPath, [MAIN, game, 'play', ...args, '--json'], {
      env: { ...process.env, GAMES_DATA_DIR: folder },
    });
    // Answers come a few at a time, and share a store where they come together.
    const unsent = [...answers];
    child.stdin.on('error', () => undefined);
    child.stderr.on('data', () => child.stdin.write(typed(unsent.splice(0, 1 + (i % 4)))));
    let stdout = '';
    child.stdout.on('data', (chunk) => {
      stdout += chunk;
      if (stdout.split('\n').length > afterLines) setTimeout(() => child.kill('SIGKILL'), delayMs);
    });
    await once(child, 'close');

    const acknowledged = Math.max(...jsonLines(stdout).map(({ actions = 0 }) => actions));
    const kind = await catalogue.find(({ name }) => name === game).load();
    const [file, ...others] = savesIn(folder, game);
    const save = kind.parse(readFileSync(file, 'utf8'));
    expect(others).toEqual([]);
    expect(acknowledged).toBeGreaterThanOrEqual(afterLines);
    expect(save.actions.length).toBeGreaterThanOrEqual(acknowledged);
    if (!kind.isOver(save)) cutShort++;
  }
  expect(cutShort).toBeGreaterThan(0);
}, 600_000);

describe('answers that are waiting together', () => {
  const play = (file) => ['bowling', 'play', 'Ann', 'Bo', '--save', file];

  test('give the same output and save as one at a time, in fewer stores', async () => {
    const answers = ['7', '2', 'undo', '11', '3', 'X', 'fix Ann 1 1 6', 'quit'];
    const writes = vi.spyOn(SaveFile.prototype, 'write');
    vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => vi.restoreAllMocks());
    const runs = [];
    for (const input of [typed(answers), answers.map((answer) => typed([answer]))]) {
      const file = join(scratchFolder(), 'game.json');
      const { stdout, stderr } = await games(play(file), { input });
      runs.push([stdout, stderr.replaceAll(file, ''), actionsIn(file)]);
      if (runs.length === 1) expect(writes).toHaveBeenCalledTimes(2);
    }
    expect(runs[0]).toEqual(runs[1]);
    expect(runs[0][2]).toHaveLength(4);
  });

  test('are stored before the wait for more, and not acknowledged if that fails', async () => {
    const folder = join(scratchFolder(), 'saves');
    const file = join(folder, 'game.json');
    const child = spawn(process.execPath, [MAIN, ...play(file), '--json']);
    let stdout = '';
    child.stdout.on('data', (chunk) => (stdout += chunk));
    child.stderr.resume();
    child.stdin.write('7\n2\nnonsense\n');
    await vi.waitUntil(() => stdout.split('\n').length === 3, { timeout: 60_000 });
    expect(actionsIn(file)).toHaveLength(2);
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    child.stdin.end('X\nX\nX\n');
    expect(await once(child, 'close')).toEqual([1, null]);
    expect(jsonLines(stdout)).toHaveLength(2);
  });
});

describe('the data folder', () => {
  const bowl = (env, words, balls) =>
    games(['bowling', 'play', ...words], { env, input: typed(balls) });

  test('keeps an unfinished game when a new one starts', async () => {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    await bowl(env, ['Ann'], ['X']);
    await bowl(env, ['Ann'], ['7', '2']);
    const lengths = savesIn(env.GAMES_DATA_DIR, 'bowling').map((file) => actionsIn(file).length);
    expect(lengths.sort()).toEqual([1, 2]);
  });

  test('resumes the unfinished game, past a finished and an unreadable one', async () => {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    const paused = await bowl(env, ['Ann'], ['X', 'quit']);
    expect(paused.status).toBe(0);
    expect(paused.stderr).toContain('games bowling play --resume');
    const [file] = savesIn(env.GAMES_DATA_DIR, 'bowling');
    await bowl(env, ['Bo'], Array(12).fill('X'));
    writeFileSync(join(env.GAMES_DATA_DIR, 'bowling/broken.json'), '{');

    const { status, stderr } = await bowl(env, ['--resume'], ['7']);
    expect(status).toBe(0);
    expect(stderr).toMatch(/Passing over .*broken\.json/);
    expect(actionsIn(file)).toHaveLength(2);
  });

  test.skipIf(process.platform === 'win32')('passes over a link that leads nowhere', async () => {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    await bowl(env, ['Ann'], ['X', 'quit']);
    symlinkSync('loop.json', join(env.GAMES_DATA_DIR, 'bowling/loop.json'));
    expect((await bowl(env, ['--resume'], ['7'])).status).toBe(0);
  });

  test('names a folder of saves that it cannot list', async () => {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    writeFileSync(join(env.GAMES_DATA_DIR, 'bowling'), '');
    const { stderr } = await bowl(env, ['--resume'], []);
    expect(stderr).toMatch(/^error: Cannot read .*bowling: .*not a folder\.\n$/);
  });

  test('says so when there is nothing to resume', async () => {
    const { status, stderr } = await bowl({}, ['--resume'], []);
    expect(status).toBe(1);
    expect(stderr).toBe('error: There is no unfinished bowling game to resume.\n');
  });

  test('acknowledges nothing that it cannot save', async () => {
    const blocked = join(scratchFolder(), 'file');
    writeFileSync(blocked, '');
    const { status, stdout, stderr } = await bowl({ GAMES_DATA_DIR: blocked }, ['Ann'], ['X']);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^error: Cannot write .*not a folder\.\n$/);
  });

  test('takes in a game whose file something else has changed, and both survive', async () => {
    const env = { GAMES_DATA_DIR: scratchFolder() };
    const file = join(scratchFolder(), 'game.json');
    const first = spawn(process.execPath, [MAIN, 'bowling', 'play', 'Ann', '--save', file], {
      env: { ...process.env, ...env },
    });
    first.stdin.write('X\n');
    await once(first.stdout, 'data');
    await bowl(env, ['--resume', file], ['1', '2']);
    first.stdin.end('9\n');
    await once(first, 'close');

    expect(actionsIn(file)).toHaveLength(3);
    expect(savesIn(env.GAMES_DATA_DIR, 'bowling').map((kept) => actionsIn(kept).length)).toEqual([
      2,
    ]);
  });
});

test('--save refuses a file that exists, and "-"', async () => {
  const taken = join(scratchFolder(), 'taken');
  mkdirSync(taken);
  expect(await games(['bowling', 'play', '--save', taken])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect((await games(['bowling', 'play', '--save', '-'])).status).toBe(2);
});

test('the Up arrow recalls no earlier answer, which may be a secret', async () => {
  const file = join(scratchFolder(), 'game.json');
  await games(['bowling', 'play', 'Ann', '--save', file], { tty: true, input: '3\r\x1b[A\r' });
  expect(actionsIn(file)).toHaveLength(1);
});
