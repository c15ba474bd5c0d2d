import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apply, createGame, formatAction, isOver, legalActions, presets } from '@games/fish';
import { parseSave, replay } from '@games/fish/save';
import { expect, test } from 'vitest';
import { games, gamesBuilt, jsonLines, scratchFolder } from '../../test/cli.js';

const typed = (lines) => lines.map((line) => `${line}\n`).join('');
const saveIn = (file) => parseSave(readFileSync(file, 'utf8'));

function fileWith(text) {
  const file = join(scratchFolder(), 'input');
  writeFileSync(file, text);
  return file;
}

async function play(args, lines) {
  const file = join(scratchFolder(), 'game.json');
  const result = await games(['fish', 'play', '--save', file, ...args], { input: typed(lines) });
  return { ...result, file, played: () => saveIn(file).actions.map(formatAction) };
}

/** Red has penguins on a1 and a3, which can both reach a2. White is on a floe of its own. */
const position = (board = [[1, 0, 2], [3, 0, 1], [2], [], [4]]) => [
  '--position',
  fileWith(
    JSON.stringify({
      players: [
        {
          color: 'red',
          score: 1,
          places: [
            [0, 0],
            [4, 0],
          ],
        },
        { color: 'white', score: 0, places: [[0, 2]] },
      ],
      board,
    }),
  ),
];

test('three people play a whole game through the built command, and it replays', () => {
  let state = createGame({ rules: 'boxed', players: 3, seed: 5 });
  const lines = ['nonsense', 'z9'];
  while (!isOver(state)) {
    const action = legalActions(state).at(-1);
    lines.push(formatAction(action));
    state = apply(state, action);
  }
  const file = join(scratchFolder(), 'game.json');
  const args = [
    'fish',
    'play',
    'Ada',
    'Bo',
    'Cy',
    '--rules',
    'boxed',
    '--seed',
    '5',
    '--save',
    file,
  ];
  const { status, stdout, stderr } = gamesBuilt(args, { input: typed(lines) });
  expect(status).toBe(0);
  expect(replay(saveIn(file))).toEqual(state);
  expect(stdout).toMatch(/♛[^]*(wins|tie) with \d+ fish/);
  expect(stderr).toContain('There is no tile at z9');
  expect(gamesBuilt(['replay', file, '--at', '1']).stdout).toContain(
    `Ada places a penguin on ${lines[2]}`,
  );

  // Each screen, with a message and the prompt under it, fits 80 x 24.
  const screens = stderr.split(/^(?:A move|A tile).*\n/m).slice(0, -1);
  expect(
    Math.max(...screens.map((screen) => screen.replace(/^\n|\n$/g, '').split('\n').length)),
  ).toBeLessThanOrEqual(22);
  expect(
    Math.max(...screens.flatMap((screen) => screen.split('\n')).map((line) => line.length)),
  ).toBeLessThanOrEqual(80);
});

test('bots play by themselves, and a seed repeats their game', async () => {
  const run = () => play(['beginner', 'easy', '--board', '6x3', '--seed', '2', '--json'], []);
  const [first, second] = [await run(), await run()];
  expect(jsonLines(first.stdout).at(-1)).toMatchObject({ over: true });
  expect(first.played()).toEqual(second.played());
});

test('without seats it asks for them and for the rules', async () => {
  const { file, stderr } = await play([], ['Ada', 'Mary Ann, HARD', 'b']);
  expect(stderr).toContain('Fish is for 2 to 4 players, not 1');
  expect(saveIn(file)).toMatchObject({
    rules: presets.boxed,
    setup: { seats: [{ name: 'Mary Ann' }, { bot: 'hard' }] },
  });
});

test("undo takes back the bot's reply too, and the game resumes", async () => {
  const board = fileWith('1 2 3\n 1 1 1\n2 2 2\n');
  const { file, played, stderr } = await play(
    ['Ada', 'easy', '--board', board],
    ['undo', 'a1', 'undo'],
  );
  expect(stderr).toContain('There is nothing to undo.');
  expect(played()).toEqual([]);
  await games(['fish', 'play', '--resume', file], { input: 'c1\n' });
  expect(played()).toEqual(['c1', expect.any(String)]);
});

test('legal moves are listed and marked, and a lone tile picks a penguin or a destination', async () => {
  const { stderr, played } = await play(
    ['Ada', 'Bo', ...position()],
    ['a2', 'e1', 'a3', 'b1', 'a2', 'f1'],
  );
  expect(stderr).toMatch(/a1 → a2 b1\n.*a3 → a2\n/);
  expect(stderr).toContain('\\_a2*_/');
  expect(stderr).toContain('Say which penguin: a1-a2 or a3-a2.');
  expect(stderr).toContain('No penguin of yours can slide from or to e1.');
  expect(stderr).toContain('none leads from a3');
  expect(played()).toEqual(['a3-a2', 'e1-f1']);
});

test('a hint is shown, and a decided game can be finished', async () => {
  const { stdout, stderr } = await play(
    ['Ada', 'Bo', ...position(), '--work', '10000'],
    ['hint', 'finish'],
  );
  expect(stderr).toMatch(/Hint: a\d-\w\d/);
  // Both penguins move once, which leaves no free tile: 1 + 1 + 4. Or a3 goes on by a2 to b1, for 7.
  expect(stdout).toContain('Ada wins with 7 fish');
});

test('a game with a shared floe is not finished for anyone', async () => {
  const { stderr, played } = await play(
    ['Ada', 'Bo', ...position([[1, 1, 2], [3, 1, 1], [2], [], [4]])],
    ['finish'],
  );
  expect(stderr).toContain('once no floe is shared');
  expect(played()).toEqual([]);
});

test.each([
  [['Ada', 'Bo', '--board', '2x2'], 1, '2 players need 8 tiles'],
  [['Ada', 'Bo', '--board', '10000x10000'], 1, 'rows must be a whole number from 1 to 60'],
  [['Ada', 'Bo', '--board', '-'], 2, 'as a file'],
  [['Ada', 'x'.repeat(101)], 1, 'at most 100 characters'],
])('%j is refused', async (args, code, cause) => {
  expect(await play(args, [])).toMatchObject({
    status: code,
    stderr: expect.stringContaining(cause),
  });
});

test('a position is read before any question, and sets the number of seats', async () => {
  const file = join(scratchFolder(), 'state.json');
  const start = () => games(['fish', 'play', '--position', file], { input: 'Ada Bo\n\n' });
  expect((await start()).stderr).toMatch(/^error: Cannot read/);

  const players = ['red', 'white', 'black'].map((color) => ({ color, score: 0, places: [] }));
  writeFileSync(file, JSON.stringify({ players, board: Array(4).fill([1, 2, 3]) }));
  const { status, stderr } = await start();
  expect(status).toBe(0);
  expect(stderr).toMatch(/has 3 players, but 2.*\[Player, medium, medium\].*Player to place/s);

  writeFileSync(file, JSON.stringify({ players: players.slice(2), board: [[1]] }));
  expect((await start()).stderr).toContain('A game needs 2 players, and the position has 1.');
});
