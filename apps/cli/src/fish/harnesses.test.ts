import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, gamesBuilt, jsonLines } from '../../test/cli.js';

const PAIRS = new URL('../../test/xboard/', import.meta.url);
const XBOARD = fileURLToPath(new URL('../../dist/xboard.js', import.meta.url));
const pair = (name) => readFileSync(new URL(name, PAIRS), 'utf8');

const one = { position: [0, 0], board: [[1], [1]] };
const two = { position: [0, 0], board: [[1], [1], [1]] };
const [ONE, TWO] = [one, two].map((value) => JSON.stringify(value));
const xboard = (input) => games(['fish', 'xboard'], { input });

test.each(readdirSync(PAIRS).filter((name) => name.endsWith('-in.json')))(
  'the xboard command answers %s',
  (name) => {
    const stdout = pair(name.replace('-in', '-out'));
    expect(gamesBuilt([], { bin: XBOARD, input: pair(name) })).toEqual({
      status: 0,
      stdout,
      stderr: '',
    });
  },
);

test.each([
  ['concatenated, without a final newline', ONE + TWO],
  [
    'pretty-printed, with a byte-order mark and CRLF',
    `\ufeff${JSON.stringify(one, null, 2)}\n\n${TWO}\n`.replaceAll('\n', '\r\n'),
  ],
  ['a character at a time', [...`${ONE} ${TWO}`]],
])('values are read %s', async (_, input) => {
  expect(await xboard(input)).toEqual({ status: 0, stdout: '1\n2\n', stderr: '' });
});

test('no input gives no output', async () => {
  expect(await xboard('\n')).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('each harness is reached by its name', async () => {
  const players = [
    { color: 'red', score: 0, places: [[0, 0]] },
    { color: 'white', score: 0, places: [[4, 0]] },
  ];
  const state = { players, board: [[3], [1], [1], [1], [1]] };
  const answer = async (name, value) =>
    JSON.parse((await games(['fish', name], { input: JSON.stringify(value) })).stdout);
  expect((await answer('xstate', state)).players[1]).toEqual({
    color: 'red',
    score: 3,
    places: [[1, 0]],
  });
  expect(await answer('xtree', { state, from: [0, 0], to: [1, 0] })).toEqual([
    [4, 0],
    [3, 0],
  ]);
  expect(await answer('xstrategy', [1, state])).toEqual([
    [0, 0],
    [1, 0],
  ]);
  expect(
    await answer('xref', {
      row: 2,
      column: 4,
      fish: 1,
      players: [
        ['b', 1],
        ['a', 1],
      ],
    }),
  ).toEqual(['a', 'b']);
});

test('an invalid value is named by its path, keeps its line, and does not stop the others', async () => {
  const { status, stdout, stderr } = await xboard(
    `${ONE}{"position":[0,0],"board":[[1],[7]]}${TWO}`,
  );
  const message = '$.board[1][0] must be a whole number from 0 to 5, but got 7.';
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toEqual([
    1,
    { error: { code: 'invalid-input', message, path: '$.board[1][0]' } },
    2,
  ]);
  expect(stderr).toBe(`error: Value 2 of stdin: ${message}\n`);
});

test.each([
  ['{"position" oops', 'is not JSON: unexpected "oops" on line 1'],
  ['[\r\n1,\r\n\r\n  ]', 'is not JSON: unexpected "]" on line 4'],
  [['\n[', '1,\n', 'False, 2]'], 'is not JSON: unexpected "False," on line 3'],
  ['["é", “red” ]', 'is not JSON: unexpected "“red”" on line 1'],
  ['["red\n', 'is not JSON: unexpected "\\"red" on line 1'],
  ['[1 2]', 'is not JSON: unexpected "2" on line 1'],
  ['{"position": [0', 'is cut short'],
  ['['.repeat(100), 'is cut short'],
  ['['.repeat(101), 'is nested deeper than the limit of 100 levels'],
  ['{"a":'.repeat(101), 'is nested deeper than the limit of 100 levels'],
  ['["é\\u00e9\\n😀", 1.5e3,\n"a" oops]', 'is not JSON: unexpected "oops]" on line 2'],
  [
    `"${'x'.repeat(1_100_000)}`.match(/.{1,65536}/g),
    'is longer than the limit of 1000000 characters',
  ],
])('the values before broken JSON are answered: %#', async (broken, cause) => {
  const [head, ...tail] = [broken].flat();
  expect(await xboard([ONE + head, ...tail])).toEqual({
    status: 1,
    stdout: '1\n',
    stderr: `error: Value 2 of stdin ${cause}.\n`,
  });
});

test('mutated input gives counts or errors that name a value', async () => {
  const text = ONE + TWO;
  await fc.assert(
    fc.asyncProperty(
      fc.nat(text.length),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      async (at, cut, pasted) => {
        const { status, stderr } = await xboard(text.slice(0, at) + pasted + text.slice(at + cut));
        expect(stderr).toMatch(status === 0 ? /^$/ : /^(error: Value \d+ of stdin.*\n)+$/);
      },
    ),
    { seed: 3, numRuns: 100 },
  );
});
