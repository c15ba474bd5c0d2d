import { expect, test } from 'vitest';
import { refusal } from '../../test/games.js';
import { createBoard, createGame } from '../index.js';

const census = (board) =>
  [0, 1, 2, 3, 4, 5].map((fish) => board.flat().filter((cell) => cell === fish).length);

test('the standard board is 15 by 4, with 30, 20 and 10 tiles of one, two and three fish', () => {
  const board = createBoard();
  expect(board.map((row) => row.length)).toEqual(Array(15).fill(4));
  expect(census(board)).toEqual([0, 30, 20, 10, 0, 0]);
});

test('a seed gives one board, and other seeds give others', () => {
  expect(createBoard({ seed: 5 })).toEqual(createBoard({ seed: 5 }));
  const seeds = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1, undefined, undefined];
  expect(new Set(seeds.map((seed) => String(createBoard({ seed })))).size).toBe(seeds.length);
});

test('over consecutive seeds, every cell gets each tile as often as the box holds it', () => {
  const boards = Array.from({ length: 3000 }, (_, seed) => createBoard({ seed }).flat());
  for (let cell = 0; cell < 60; cell++) {
    const ones = boards.filter((board) => board[cell] === 1).length;
    // 4.5 standard deviations of a fair coin.
    expect(Math.abs(ones - 1500)).toBeLessThan(123);
  }
});

test('a board can have holes, and the same fish everywhere', () => {
  expect(census(createBoard({ rows: 5, columns: 3, holes: 3 }))).toEqual([3, 6, 4, 2, 0, 0]);
  expect(census(createBoard({ rows: 5, columns: 3, holes: 1, fish: 5 }))).toEqual([
    1, 0, 0, 0, 0, 14,
  ]);
});

test.each([
  [{ rows: 10_000, columns: 10_000 }, 'limit-exceeded', 'rows'],
  [{ columns: 0 }, 'invalid-argument', 'columns'],
  [{ holes: 61 }, 'limit-exceeded', 'holes'],
  [{ fish: '2' }, 'invalid-argument', 'fish'],
  [{ seed: 2.5 }, 'invalid-argument', 'seed'],
  [null, 'invalid-argument', 'options'],
])('%j is refused', (options, code, path) => {
  expect(refusal(() => createBoard(options))).toMatchObject({ code, path });
});

test("a board's size given to createGame is refused, not ignored", () => {
  expect(() => createGame({ rows: 6, columns: 3 })).toThrow('createBoard({ rows })');
});
