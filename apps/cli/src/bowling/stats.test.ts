import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';

const SEASON = `Bowler,Team,Week,Game1,Game2,Game3
Ann,Owls,1,163,178,155
=1+1,Larks,1,100,110,120
Ann,Owls,2,200,200,200
`;
const stats = (args, input = SEASON, tty = false) =>
  games(['bowling', 'stats', '-', ...args], { input, tty });
const squeezed = (text) => text.replace(/ +/g, ' ');

test('the table, the teams, the last night and the trend', async () => {
  const { stdout, status } = await stats([]);
  expect(status).toBe(0);
  for (const line of [
    '9 games counted, 0 left out, on 2 nights.',
    '1 Ann Owls 6 1096 182 200 600 34',
    '2 Larks 3 330 110 120 330',
    'Ann 200 200 200 600 49 747',
    'Ann ▁█',
  ]) {
    expect(squeezed(stdout)).toContain(line);
  }
});

test('a season up to a night, under a handicap formula and a minimum of games', async () => {
  const { stdout } = await stats([
    '--json',
    '--through',
    '1',
    '--basis',
    '200',
    '--percent',
    '80',
    '--min-games',
    '4',
  ]);
  expect(jsonLines(stdout)[0].bowlers[0]).toMatchObject({
    name: 'Ann',
    average: 165,
    handicap: 28,
    rank: null,
  });
});

test('one bowler, night by night', async () => {
  expect(squeezed((await stats(['--bowler', 'ann'])).stdout)).toContain(
    '1 163 178 155 496 49 643 165',
  );
  expect(jsonLines((await stats(['--bowler', 'ann', '--json'])).stdout)[0].series).toHaveLength(2);
});

test('balls give statistics and leaves', async () => {
  const game = 'name,marks\nAnn,X 7/ F/ 9F X X 8{7-10}1 -/ 63 X9/';
  expect(squeezed((await stats([], game)).stdout)).toMatch(
    /Ann 36% 57% 50% 0% 7.18 0\n[^]*Ann 7-10 \(0 of 1\)/,
  );
  expect(squeezed((await stats(['--bowler', 'Ann'], game)).stdout)).toContain(
    'without splits 4 of 6 (67%)',
  );
});

test('in CSV a name is no formula', async () => {
  expect((await stats(['--csv'])).stdout).toContain('bowler,2,"\'=1+1",3,330,110');
});

test('bad rows are reported and left out, and the rest is still counted', async () => {
  const { status, stdout, stderr } = await stats(
    [],
    `bowler,notation\nAnn,${'9-'.repeat(10)}\nBo,X 7\nCy,56`,
  );
  expect(stderr.split('\n')).toEqual([
    'error: stdin:3: Bo: The game is unfinished: it stops after frame 2, ball 1.',
    'error: stdin:4: Cy: Frame 1, ball 2: 6 is more than the 5 standing.',
    '',
  ]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 game counted, 2 left out')]);
});

test('each file without dates is a night', async () => {
  const files = ['week1.csv', 'week2.csv'].map((name) => join(scratchFolder(), name));
  for (const file of files) writeFileSync(file, 'name,score\nAnn,150');
  expect(
    jsonLines((await games(['bowling', 'stats', ...files, '--json'])).stdout)[0].nights,
  ).toEqual(['week1.csv', 'week2.csv']);
});

test('a file named twice counts once, and one with no bowlers says so', async () => {
  const file = join(scratchFolder(), 'mine.csv');
  writeFileSync(file, 'score\n150');
  const { status, stdout, stderr } = await games(['bowling', 'stats', file, file]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('1 game counted')]);
  expect(stderr).toContain('has no Bowler column');
});

test('on a terminal, long and wide names are cut to keep the columns in line', async () => {
  const names = ['山田'.repeat(30), 'Zoe\u0308', 'W'.repeat(100)];
  const { stdout } = await stats(
    [],
    `name,score\n${names.map((name) => `${name},150`).join('\n')}`,
    true,
  );
  const table = stripVTControlCharacters(stdout).split('\n').slice(3, 7);
  expect(table.map((line) => stringWidth(line))).toEqual([80, 80, 80, 80]);
});

test.each([
  [['--through', '3'], 'There is no night "3". The nights are "1", "2".'],
  [['--bowler', 'Bo'], 'There is no bowler "Bo". The bowlers are Ann, =1+1.'],
  [['no-such.csv'], 'Cannot read no-such.csv'],
])('%j is refused', async (args, cause) => {
  expect(await stats(args)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('numbered files are nights in the order of their numbers, not of the shell', async () => {
  const folder = scratchFolder();
  const files = ['week1.csv', 'week10.csv', 'week2.csv'].map((name) => join(folder, name));
  for (const file of files) writeFileSync(file, 'name,score\nAnn,150');
  const { stdout } = await games(['bowling', 'stats', ...files, `${folder}/./week2.csv`, '--json']);
  expect(jsonLines(stdout)[0]).toMatchObject({
    counted: 3,
    nights: ['week1.csv', 'week2.csv', 'week10.csv'],
  });
});

test('a doubt is a note, and no error', async () => {
  const { status, stderr } = await stats([], 'bowler,team,score\nAnn,Owls,150\nBo,,160');
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^note: Some games, first one of "Bo", have no team/),
  ]);
});
