import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { formatSave, parseSave, replay } from '@games/bowling/save';
import { expect, test } from 'vitest';
import { games, gamesBuilt, scratchFolder } from '../../test/cli.js';

/** Plays some lines, and gives what was printed and what was saved. */
async function play(args, lines, { run = games, tty = false } = {}) {
  const file = join(scratchFolder(), 'game.json');
  const input = lines.map((line) => `${line}\n`).join('');
  const printed = await run(['bowling', 'play', ...args, '--save', file], { input, tty });
  return { ...printed, file, state: replay(parseSave(readFileSync(file, 'utf8'))) };
}

const TWO_GAMES = [...Array(9).fill(['X', '9-']).flat(), 'X', 'X', 'X', '9', '0'];

test('the built command plays a game to its crown and statistics', async () => {
  const { status, stdout } = await play(['Ann', 'Bo'], TWO_GAMES, { run: gamesBuilt });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Ann ♛[^]*Ann wins with 300\.[^]*Ann +12 of 12[^]*Bo +0 of 10 +0 of 10 +0 of 10 +9\.00/,
  );
});

test('handicaps and teams decide the result', async () => {
  const { stdout } = await play(
    ['Ann', 'Bo', '--handicaps', ',210', '--teams', 'Owls,Larks'],
    TWO_GAMES,
  );
  expect(stdout).toContain('Owls 300 ♛ · Larks 300 ♛\nAnn and Bo tie at 300.');
});

test('wrong entries are explained and change nothing', async () => {
  const wrong = [
    '11',
    '',
    'strike',
    '/',
    'fix',
    'fix 1 1 7',
    'fix 5 2 7',
    'undo',
    'help',
    'forward',
  ];
  const { stderr, state } = await play([], [...wrong, '7', '5', 'fix 1 1 7/', '2']);
  expect(state.games[0][0]).toEqual([7, 2]);
  for (const cause of [
    '11 is more than the 10 standing',
    'nothing to undo',
    'A leave',
    'official',
    'one ball at a time',
  ]) {
    expect(stderr).toContain(cause);
  }
});

test('a corrected strike asks for the ball that is missing', async () => {
  const { stderr, state } = await play(
    ['Ann', 'Anna'],
    ['X', '3 4', '5', 'fix an 1 1 7', 'fix ann 1 1 7', '/', 'fix 2 1 2 /'],
  );
  expect(stderr).toContain('Say which bowler');
  expect(stderr).toContain('Ann, frame 1, ball 2');
  expect(state.games.map((game) => game.slice(0, 2))).toEqual([
    [[7, 3], [5]],
    [[3, 7], []],
  ]);
});

test.each([
  [['n'], [7, 2]],
  [['y'], [10]],
  [
    ['y', 'undo'],
    [7, 2],
  ],
])('a correction that drops a ball asks first: %j', async (answers, frame) => {
  const { stderr, state } = await play([], ['7', '2', 'fix 1 1 X', ...answers]);
  expect(stderr).toContain('would drop the ball after it (2)');
  expect(state.games[0][0]).toEqual(frame);
});

test('a spare stays a spare when its first ball is corrected', async () => {
  const { state } = await play([], ['7/', '7 2', 'fix 1 1 6', 'fix 2 1 6']);
  expect(state.games[0].slice(0, 2)).toEqual([
    [6, 4],
    [6, 2],
  ]);
});

test('bowlers are skipped, resumed, added and removed, on the sheet and in the replay', async () => {
  const { stdout, stderr, file } = await play(
    ['Ann', 'Bo'],
    [
      ...['X', 'skip', 'X', 'resume', '9-', '9-', 'add Cy, Owls, 12', 'remove c', 'undo'],
      ...['remove Cy', 'remove 2', ...Array(10).fill('X')],
    ],
  );
  expect(stdout.split('\n').slice(0, 13)).toEqual([
    'Ann, frame 1, ball 1: X',
    'Bo is skipped',
    'Ann, frame 2, ball 1: X',
    'Bo is back',
    'Bo, frame 1, ball 1: 9',
    'Bo, frame 1, ball 2: -',
    'Bo, frame 2, ball 1: 9',
    'Bo, frame 2, ball 2: -',
    'Cy joins Owls, with a handicap of 12',
    'Cy left the game',
    'Undone: Cy left the game',
    'Cy left the game',
    'Bo left the game',
  ]);
  expect(stderr).toContain('Bo · skipped');
  expect(stdout).toMatch(/Bo · left[^]*Ann wins with 300\.\nBo left the game\.\nCy left the game/);
  expect(stdout).not.toMatch(/^Bo +0 of/m);
  const { stdout: replayed } = await games(['replay', file]);
  expect(replayed).toMatch(/Bo is skipped[^]*Bo · skipped[^]*Cy joins[^]*Cy \(Owls\) · left/);
});

test.each([
  ['resume', 'Nobody is skipped.'],
  ['skip Cy', 'Say which bowler'],
  ['add', 'Type add and a name'],
  ['add Cy, Owls, Larks', 'Type add and a name'],
  ['add Cy, 1.5', 'A handicap is a whole number'],
  ['add Cy, 999', 'from 0 to 450'],
  ['add ANN', 'Two players are called Ann'],
])('"%s" is explained and changes nothing', async (line, cause) => {
  const { stdout, stderr } = await play(['Ann', 'Bo'], [line]);
  expect([stdout, stderr]).toEqual(['', expect.stringContaining(cause)]);
});

test('a game that everyone has left ends without a winner', async () => {
  const { stdout, status } = await play(['Ann'], ['7', 'skip', 'remove']);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/┘\nAnn left the game\.\n$/)]);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'a sheet has its night in %s',
  async (TZ) => {
    const today = () => new Date().toLocaleDateString('sv', { timeZone: TZ });
    const first = today();
    const run = (args, options) => gamesBuilt(args, { ...options, env: { TZ } });
    const { state } = await play([], [], { run });
    expect([first, today()]).toContain(state.night);
  },
);

test('every kind of entry is stored as the engine would store it', async () => {
  const lines = [
    '8{7-10}',
    'F',
    '(8)/',
    'fix Bo 1 1 7{4-7-10}',
    'skip',
    'resume',
    'add Cy, 5, Owls',
  ];
  const { file, stdout } = await play(['Ann', 'Bo'], [...lines, 'remove Bo']);
  expect(stdout.trimEnd().split('\n')).toHaveLength(9);
  const text = readFileSync(file, 'utf8');
  expect(JSON.parse(text)).toEqual(JSON.parse(formatSave(parseSave(text))));
});

test('a five-pin game resumes, and replays', async () => {
  const { file } = await play(['Ann', '--variant', 'five-pin'], ['13F']);
  const resumed = await games(['bowling', 'play', '--resume', file], { input: '/\nfix 1 1 10\n' });
  expect(resumed.stdout).toBe(
    'Ann, frame 1, ball 2: /\nAnn, frame 1, ball 1: 13F corrected to 10\n',
  );
  expect((await games(['replay', file, '--at', '2'])).stdout).toContain('13F /');
});

test('a terminal asks who bowls, keeps to 24 lines, and lets the last ball be mended', async () => {
  const setUp = ['A,B,C,D,E,F,G,H', 'world', 'x', '1,2,3,4,5,6,7,8', 'O,O,O,O,L,L,L,L'];
  const { stderr, stdout } = await play(
    [],
    [...setUp, ...Array(80).fill('X'), '7', 'undo', '0 0', ''],
    { tty: true },
  );
  expect(stdout).toContain('G wins with 307.');
  const sheets = stderr.split('\x1b[H\x1b[J').filter((screen) => screen.includes('┌'));
  expect(sheets.length).toBeGreaterThan(80);
  for (const screen of sheets) {
    expect(stripVTControlCharacters(screen).trimEnd().split('\n').length).toBeLessThanOrEqual(24);
  }
});

test.each([
  [['Ann', '--handicaps', '1,2'], 1],
  [['Ann', '--handicaps', '2.5'], 1],
  [['Ann', '--resume'], 2],
  [['Ann', 'ann '], 1],
])('%j is refused', async (args, status) => {
  expect((await games(['bowling', 'play', ...args])).status).toBe(status);
});

test('undo with a count is refused, not taken as one undo', async () => {
  const { stderr, state } = await play([], ['7', 'undo 3']);
  expect([stderr, state.games[0][0]]).toEqual([expect.stringContaining('nothing after it'), [7]]);
});

test('a long sheet ends on the last ball, and lists those who tie', async () => {
  const { stdout, stderr } = await play([...'ABCDEFG'], [...Array(70).fill('9-'), ''], {
    tty: true,
  });
  expect(stderr.slice(stderr.lastIndexOf('Bowlers '))).toMatch(/^Bowlers 2 to 7 of 7/);
  expect(stdout).toContain('A, B, C, D, E, F and G tie at 90.');
});

test('a finished game can be opened again and corrected', async () => {
  const { file } = await play([], Array(10).fill('9-'));
  const { stdout } = await games(['bowling', 'play', '--resume', file], {
    input: 'fix 1 1 8\n\n',
    tty: true,
  });
  expect(stdout).toContain('finishes with 89.');
});

test('a long complaint breaks between words, and a pause names the file to resume', async () => {
  const { stderr, file } = await play(['Ann'], ['unintelligible-word', 'quit'], { tty: true });
  expect(stderr).toContain('is not a count or one of the marks X, /,\n-, F and (8).');
  expect(stderr).toContain(`--resume ${file}\n`);
});
