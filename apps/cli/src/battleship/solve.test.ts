import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';

const solve = (args, options) =>
  games(['battleship', 'solve', ...args.split(' ').filter(Boolean)], options);
/** One ship of two on a strip of four: it has three places. */
const STRIP = '--size 4x1 --fleet sloop:2';

test('shots as arguments give the heat map and the advice', async () => {
  const { status, stdout } = await solve(`${STRIP} A1 miss --no-habits`);
  expect(status).toBe(0);
  expect(stdout).toContain(' 1  o 50[!!]50');
  expect(stdout).toContain('2 layouts fit.');
  expect(stdout).toContain('Shoot at C1 (100%)');
});

test('--json gives the published count of the empty classic board', async () => {
  const [advice] = jsonLines((await solve('- --json --level likeliest')).stdout);
  expect(advice).toMatchObject({ exact: true, layouts: 30_093_975_536, shots: [] });
  expect(advice.aim[0]).toMatch(/^[EF][56]$/);
});

test('stdin gives the shots however they were saved, and --svg draws them', async () => {
  const file = join(scratchFolder(), 'odds.svg');
  const { stdout } = await solve(`- ${STRIP} --svg ${file}`, {
    input: '\ufeffb1;Hit\r\n\r\nC1\tsunk\r\n',
  });
  expect(stdout).toContain('The whole fleet is sunk, in 2 shots.');
  expect(readFileSync(file, 'utf8')).toMatch(/^<svg/);
});

test('--svg - prints the picture alone', async () => {
  expect((await solve(`${STRIP} A1 miss --svg -`)).stdout).toMatch(/^<svg.*<\/svg>\n$/s);
});

test('answers alone go to the advised cells of a salvo, in order', async () => {
  const { stdout, stderr } = await solve('--size 6 --fleet 3,2 --turn salvo --json', {
    input: 'miss\nmiss, hit\n',
  });
  const [{ aim }, { shots }] = jsonLines(stdout);
  expect(stderr).toContain('Give 2 answers');
  expect(shots).toEqual([
    { at: aim[0], result: 'miss' },
    { at: aim[1], result: 'hit' },
  ]);
});

test('a cell in column H is not taken for the answer hit', async () => {
  const { stdout } = await solve('--size 8 --fleet 2 --json', { input: 'h 5 miss\nH-6 m\n' });
  expect(
    jsonLines(stdout)
      .at(-1)
      .shots.map(({ at }) => at),
  ).toEqual(['H5', 'H6']);
});

test('the rules are shown, and can be changed without losing a shot', async () => {
  const { stdout, stderr } = await solve(`${STRIP} --level hunter --json`, {
    input: 'A1 miss\nrules\nrules SEAbattle\n',
  });
  expect(stderr).toMatch(/1 ship on 4 × 1.*comes one of classic.*10 ships on 10 × 10, never/s);
  expect(jsonLines(stdout).at(-1).shots).toEqual([{ at: 'A1', result: 'miss' }]);
});

test('sampled odds say so, and a salvo gets a cell for each ship', async () => {
  expect((await solve('--preset seaBattle --level likeliest C3 sunk')).stdout).toMatch(
    /Sampled: ±.*~ known water/s,
  );
  expect(
    jsonLines((await solve('--preset salvo --level hunter --json C3 m')).stdout)[0].aim,
  ).toHaveLength(5);
});

test('a contradiction is bad input that names its shot', async () => {
  const { status, stdout, stderr } = await solve(`${STRIP} A1 hit B1 miss C1 miss`);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: Shot 2: B1 cannot be a miss[^\n]*\n$/);
});

test('a contradiction names the earlier answers that may be the slip', async () => {
  const { stderr } = await solve('--size 5x1 --fleet 3', { input: 'A1 hit\nE1 hit\n' });
  expect(stderr).toMatch(/E1 cannot hit a ship.*an earlier answer is: fix A1 miss\./);
});

test('advice that is not the likeliest cell says why, also in a pipe', async () => {
  const args = '--size 4x1 --fleet 2 --level random --seed';
  const runs = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => solve(`${args} ${seed}`)));
  for (const { stdout, stderr } of runs) {
    expect(stderr.includes('is likelier, but')).toBe(/Shoot at [AD]1/.test(stdout));
  }
  expect(runs.some(({ stderr }) => stderr.includes('does not go by the odds'))).toBe(true);
});

test('shots come one by one, with undo and corrections, and bad ones cost nothing', async () => {
  const input =
    'undo\nA1 miss\nsloop\nC1 miss\nhit\nfix D1 m\nfix a1 hit\nundo\nundo\nD1 m\nfix d1 h\nsalvo 2\n';
  const { status, stdout, stderr } = await solve(`${STRIP} --json`, { input });
  const told = jsonLines(stdout).map(
    ({ shots, aim }) => `${shots.map((shot) => shot.at + shot.result[0])}/${aim.length}`,
  );
  expect([status, told]).toEqual([
    0,
    ['/1', 'A1m/1', 'A1m,C1h/1', 'A1m/1', '/1', 'D1m/1', 'D1h/1', 'D1h/2'],
  ]);
  for (const words of [
    'nothing to undo',
    'Type a cell',
    'C1 cannot be a miss',
    'no shot at D1',
    'these shots: D1 hit',
  ]) {
    expect(stderr).toContain(words);
  }
});

test('on a terminal, --ask goes on from the shots given and leaves the last map behind', async () => {
  const { stdout } = await solve(`${STRIP} --ask D1 miss A1 hit`, {
    input: 'undo\nB1 hit\nA1 sunk\n',
    tty: true,
    env: { NO_COLOR: '1' },
  });
  expect(stdout).toMatch(/#──# {2}· {2}o.*sunk, in 3 shots\.\n$/s);
});

test.each([
  ['--size big', 2, 'such as 8 or 12x8'],
  ['--fleet 3,x', 2, 'such as 4,3,2'],
  ['- --ask', 2, 'not both'],
  ['--svg -', 2, 'give --svg a file'],
  ['A1 m --json --svg -', 2, 'give --svg a file'],
  ['--size 10000 A1 m', 1, 'from 1 to 26, but got 10000'],
  ['--size 3 A1 m', 1, 'cannot fit'],
])('%s is refused', async (args, status, words) => {
  expect(await solve(args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
