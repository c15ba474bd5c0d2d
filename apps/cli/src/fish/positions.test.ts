import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, legalActions } from '@games/fish';
import { createSave, formatSave, setupOf } from '@games/fish/save';
import { describe, expect, test } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';

/** Red can slide to b1, a2 or a3. White is stuck. */
const state = {
  players: [
    { color: 'red', score: 2, places: [[0, 0]] },
    { color: 'white', score: 11, places: [[0, 2]] },
  ],
  board: [[1, 0, 2], [3], [5], [], [4]],
};
const input = JSON.stringify(state);
const fish = (args, options = {}) => games(['fish', ...args], { input, ...options });

describe('render', () => {
  test('draws labelled tiles, penguins, scores and the turn', async () => {
    expect((await fish(['render'])).stdout.split('\n')).toEqual([
      ' _____                   _____',
      '/RED 1\\_____            /WHT 2\\        > RED  2 fish',
      '\\_a1__/ ••• \\           \\_e1__/          WHT 11 fish',
      '/•••••\\_b1__/',
      '\\_a2__/',
      '/•• ••\\',
      '\\_a3__/',
      'Red to move',
      '',
    ]);
  });

  test('puts the scores under a board that leaves them no room', async () => {
    const wide = JSON.stringify({ ...state, board: [Array(6).fill(1), [1]] });
    expect((await fish(['render'], { input: wide })).stdout).toContain('\n\n> RED  2 fish\n');
  });

  test('colours only a terminal', async () => {
    expect((await fish(['render'], { tty: true })).stdout).toContain('\x1b[41m');
    expect((await fish(['render'], { tty: true, env: { NO_COLOR: '1' } })).stdout).not.toContain(
      '\x1b',
    );
  });

  test('writes SVG to a file or to stdout', async () => {
    const file = join(scratchFolder(), 'state.svg');
    await fish(['render', '--svg', file]);
    expect(readFileSync(file, 'utf8')).toMatch(/^<svg[^]*Red to move[^]*<\/svg>\n$/);
    expect((await fish(['render', '--svg', '-'])).stdout).toBe(readFileSync(file, 'utf8'));
  });

  test('draws a saved game, whose names stay text', async () => {
    const start = createGame({ seed: 1 });
    const setup = setupOf(start, [{ name: '\x1b[2J企鹅' }, { name: '', bot: 'easy' }]);
    const save = createSave({ rules: 'course', setup, actions: legalActions(start).slice(0, 1) });
    const { stdout } = await fish(['render'], { input: formatSave(save) });
    expect(stdout).toContain('Easy bot to place a penguin');
    expect(stdout).toContain('RED \ufffd[2J企鹅 0 fish');
  });

  test.each([
    ['', 'stdin: The State is empty.'],
    ['{"players": 3}', 'stdin: $.players must be a list of players, but got 3.'],
    [
      '{"format": "games/bowling"}',
      'stdin: This is not a saved game of Fish: its format is "games/bowling".',
    ],
  ])('refuses %j', async (text, message) => {
    expect(await fish(['render'], { input: text })).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: ${message}\n`,
    });
  });
});

describe('perft', () => {
  test("counts each depth, with white's skip as a ply", async () => {
    // From b1 red has one move, from a2 two and from a3 one.
    expect((await fish(['perft', '--depth', '3'])).stdout).toBe(
      'depth 1  3\ndepth 2  3\ndepth 3  4\n',
    );
  });

  test('divides the count among the first actions', async () => {
    expect(jsonLines((await fish(['perft', '--depth', '3', '--divide', '--json'])).stdout)).toEqual(
      [
        { action: 'a1-b1', lines: 1 },
        { action: 'a1-a2', lines: 2 },
        { action: 'a1-a3', lines: 1 },
        { depth: 3, lines: 4 },
      ],
    );
  });

  test('refuses a depth past the limit', async () => {
    expect((await fish(['perft', '--depth', '1000'])).status).toBe(2);
  });
});

describe('analyze', () => {
  // The longest harvest is a1, b1 and a2, or a1, a3 and a2. The second has 10 fish: 12 against 11.
  test('names the best move, its value and the alternatives', async () => {
    const { stdout } = await fish(['analyze', '--work', '10000']);
    expect(stdout).toContain('Best: a1-a3, +1.0 fish with perfect play');
    expect(stdout).toMatch(/^Likely final fish: red \d+\.0, white \d+\.0$/m);
    expect(stdout).toMatch(/Alternatives:\n {2}a1-b1 +0\.0\n {2}a1-a2 +-3\.0\n$/);
  });

  test('advises on a placement in a State whose penguins are still to be placed', async () => {
    const players = ['red', 'white'].map((color) => ({ color, score: 0, places: [] }));
    const input = JSON.stringify({ players, board: Array(4).fill([1, 2, 3]) });
    const { stdout } = await games(['fish', 'analyze', '--work', '1000', '--json'], { input });
    expect(jsonLines(stdout).at(-1).action).toMatchObject({ type: 'place', player: 'red' });
  });

  test('ends its JSON with the final analysis', async () => {
    const lines = jsonLines((await fish(['analyze', '--work', '10000', '--json'])).stdout);
    expect(lines.at(-1)).toMatchObject({
      final: true,
      exact: true,
      value: 1,
      action: { to: [4, 0] },
    });
  });
});

describe('bot', () => {
  const calls = (...list) => list.map((call) => JSON.stringify(call, null, 1)).join('');

  test('answers each call with one line', async () => {
    const text = calls(
      ['start', [true]],
      ['playing-as', ['red']],
      ['take-turn', [state, [false, 'skip']]],
      ['end', [true]],
    );
    expect((await fish(['bot', '--work', '10000'], { input: text })).stdout).toBe(
      '"void"\n"void"\n[[0,0],[4,0]]\n"void"\n',
    );
  });

  test('places by its rules', async () => {
    const text = calls(['setup', [{ ...state, board: [[1, 1, 2], [3], [5]] }]]);
    expect((await fish(['bot', '--rules', 'boxed', '--time', '5'], { input: text })).stdout).toBe(
      '[0,1]\n',
    );
  });
});

test('perft goes by the phase that a State gives', async () => {
  const players = ['red', 'white'].map((color) => ({ color, score: 0, places: [] }));
  const input = JSON.stringify({ players, board: Array(8).fill([1]), phase: 'placing' });
  expect(await games(['fish', 'perft'], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('placed'),
  });
});
