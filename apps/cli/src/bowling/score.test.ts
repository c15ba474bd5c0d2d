import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';

const score = (args, input) => games(['bowling', 'score', ...args], { input });
const cells = (line) =>
  line
    .split('│')
    .slice(1, -1)
    .map((cell) => cell.trim());
const SAMPLE = 'X X X 72 (8)/ F9 X 7/ 9- XX8';
const NIGHT = `Bowler,Team,Notation,Score\nAnn,Owls,${SAMPLE},180\nBo,Owls,X 56,\nCy,Larks,X 7/,\n`;

describe('one game', () => {
  test('the card has marks and running totals, and with --forward both counts', async () => {
    const { stdout, status } = await score([...SAMPLE.split(' '), '--forward']);
    const [marks, running, official, forward] = stdout.split('\n').slice(2).map(cells);
    expect(marks).toEqual(['X', 'X', 'X', '7 2', '(8) /', 'F 9', 'X', '7 /', '9 -', 'X X 8', '']);
    expect(running.join(' ')).toBe('30 57 76 85 95 104 124 143 152 180 180');
    expect([official.slice(0, 4), forward.slice(0, 4)]).toEqual([
      ['30', '27', '19', '9'],
      ['10', '20', '30', '25'],
    ]);
    expect(status).toBe(0);
  });

  test('an unfinished game says what is still possible', async () => {
    expect((await score(['4', '6', '3'])).stdout).toContain(
      'Unfinished: 16 so far, and at most 273.',
    );
  });

  test.each([
    [['-8 X 7/'], '-8 X 7/'],
    [['-8', 'X', '-/'], '-8 X -/'],
    [['--', '-F', 'X', '--', '-X'], '-- -F X -- -/'],
    [['-- -- 5'], '-- -- 5'],
    [['-', '8'], '-8'],
    [['--', '-8 X 7/'], '-8 X 7/'],
    [['--', '-8', ...'X X X X X X X X XXX'.split(' ')], '-8 X X X X X X X X XXX'],
    [Array(10).fill('--'), Array(10).fill('--').join(' ')],
    [['---', '--X', '--variant', 'candlepin'], '--- --X'],
  ])('the arguments %j are the game %s', async (args, game) => {
    expect((await score(['--csv', ...args])).stdout).toContain(`"'${game}"`);
  });

  test('an impossible game is one line on stderr, and with --json an error on stdout', async () => {
    const { status, stdout, stderr } = await score(['X', '56', '--json']);
    expect([status, stderr]).toEqual([
      1,
      'error: Frame 2, ball 2: 6 is more than the 5 standing.\n',
    ]);
    expect(jsonLines(stdout)).toMatchObject([
      { error: { code: 'too-many-pins', frame: 2, ball: 2 } },
    ]);
  });

  test.each([
    [[]],
    [['X', '--file', '-']],
    [['X', '--variant', 'bocce']],
    [['X', '--svg', '--json']],
    [['X', '--title', 'Final']],
    [['X', '--jsn']],
  ])('%j is bad usage', async (args) => expect((await score(args)).status).toBe(2));
});

describe('files', () => {
  test('each game gives a line of JSON, and a bad one stops no other', async () => {
    const { status, stdout, stderr } = await score(['--file', '-', '--json'], `${NIGHT}Di,,,150`);
    expect(jsonLines(stdout)).toMatchObject([
      { bowler: 'Ann', total: 180, complete: true },
      { line: 3, error: { code: 'too-many-pins' } },
      { total: 30, complete: false },
      { total: 150, complete: true, frames: [] },
    ]);
    expect([status, stderr]).toEqual([
      1,
      'error: stdin:3: Bo: Frame 2, ball 2: 6 is more than the 5 standing.\n',
    ]);
  });

  test('cards stay aligned under any name, which stays text', async () => {
    const names = ['<b>=1+1</b>', 'Zoe\u0308', '山田'.repeat(30), 'Ann\x1b[2J'];
    const { stdout } = await score(
      ['--file', '-'],
      `name,marks\n${names.map((name) => `${name},X`).join('\n')}`,
    );
    const grid = stdout.split('\n').filter((line) => /^[┌│└]/.test(line));
    expect(grid.map((line) => stringWidth(line))).toEqual(Array(16).fill(69));
    expect(stdout).toContain('<b>=1+1</b>');
    expect(stdout).not.toContain('\x1b');
  });

  test('several files make one sheet', async () => {
    const files = ['a.txt', 'b.txt'].map((name) => join(scratchFolder(), name));
    writeFileSync(files[0], SAMPLE);
    writeFileSync(files[1], 'X'.repeat(12));
    const { stdout } = await score(['--file', ...files, '--svg', '--title', 'Final']);
    expect(stdout).toContain('<title>Final</title><desc>Game 1 180; Game 2 300, winner</desc>');
  });

  test.each([
    [['--file', 'no-such.csv'], '', 'Cannot read no-such.csv: there is no such file'],
    [['--file', '-'], '\n', 'stdin has no games.'],
    [['--file', '-'], 'PK\x03\x04', 'stdin: This is a spreadsheet workbook'],
    [['--file', '-'], Buffer.from('name,score\nZoë,99', 'latin1'), 'Line 2 is not UTF-8'],
    [['--file', '-'], 'Spieler;Punkte\nAnn;99', 'No column holds a bowler'],
    [['--file', '-', '--svg'], 'score\n99', 'A sheet needs the balls'],
    [['--file', '-', '--svg'], 'variant,marks\nworld,X\n,X', 'one variant only'],
    [['--file', '-', '--svg'], 'X\n'.repeat(101), 'at most 100 games'],
  ])('%j is refused by its cause (%#)', async (args, input, cause) => {
    expect(await score(args, input)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test('both counts of a wide five-pin card fit 80 columns', async () => {
  const { stdout } = await score(['--variant', 'five-pin', '--forward', '10 3 2 '.repeat(10)]);
  expect(Math.max(...stdout.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(stdout).toMatch(/off\.[^]*fwd\./);
});

test.each(['night.csv', '-'])('%s in place of a game points to --file', async (word) => {
  expect((await score([word])).stderr).toContain('--file');
});
