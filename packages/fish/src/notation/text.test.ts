import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boards, positions } from '../../test/arbitraries.js';
import { refusal, SEEDED } from '../../test/games.js';
import {
  createGame,
  formatAction,
  formatBoard,
  formatTile,
  legalActions,
  limits,
  parseAction,
  parseBoard,
  parseTile,
} from '../index.js';

describe('tiles', () => {
  test('a letter names a north-south line, and a number counts down it', () => {
    const tiles = [
      [0, 0],
      [1, 0],
      [2, 0],
      [0, 1],
      [13, 3],
      [0, 13],
      [59, 29],
    ];
    expect(tiles.map(formatTile)).toEqual(['a1', 'b1', 'a2', 'c1', 'h7', 'aa1', 'bh30']);
  });

  test('every tile of the largest board reads back, in either case', () => {
    for (let row = 0; row < limits.rows; row++) {
      for (let column = 0; column < limits.columns; column++) {
        expect(parseTile(formatTile([row, column]).toUpperCase())).toEqual([row, column]);
      }
    }
  });

  test.each(['', 'a0', '1a', 'a31', 'bi1', 'a1b', 5, null])('%j is no tile', (name) => {
    expect(refusal(() => parseTile(name)).code).toBe('invalid-tile');
  });
});

describe('actions', () => {
  test('every legal action reads back', () => {
    fc.assert(
      fc.property(fc.oneof(positions(), fc.constant(createGame({ seed: 1 }))), (state) => {
        for (const action of legalActions(state)) {
          expect(parseAction(formatAction(action), action.player)).toEqual(action);
        }
      }),
      SEEDED,
    );
  });

  test.each(['a1-b1', 'A1 B1', 'a1b1', ' a1 to b1 ', 'a1 -> b1', 'a1→b1', 'a1, b1'])(
    '%j is a move',
    (text) => {
      expect(parseAction(text, 'red')).toEqual({
        type: 'move',
        player: 'red',
        from: [0, 0],
        to: [1, 0],
      });
    },
  );

  test('a removal is written, and nobody can type one', () => {
    const text = formatAction({ type: 'remove', player: 'red', reason: 'failed' });
    expect(text).toBe('removed');
    expect(refusal(() => parseAction(text, 'red')).code).toBe('invalid-action');
  });
});

describe('boards', () => {
  test('a board reads back', () => {
    fc.assert(
      fc.property(boards(), (board) => void expect(parseBoard(formatBoard(board))).toEqual(board)),
      SEEDED,
    );
  });

  test.each([
    '123\n045',
    '\ufeff1 2 3\r\n\r\n  . 4 5\r\n',
    '1,2,3,\n,,,\n0, 4, 5,',
    '1;2;3\r0;4;5',
    '1\t2\t3\n0\t4\t5\t',
    '123/045',
    '"1","2","3"\n0.0,4.0,5.0',
    '[[1, 2, 3], [0, 4, 5]]',
  ])('%j is the same board', (text) => {
    expect(parseBoard(text)).toEqual([
      [1, 2, 3],
      [0, 4, 5],
    ]);
  });

  test.each([
    ['1 2\n\n3 10', 'Line 3, cell 2'],
    ['1,,2', 'Line 1, cell 2'],
    ['1\t2\n\t3', 'Line 2, cell 1'],
    ['126', 'Line 1, cell 3'],
    ['My board\n123', 'Line 1, cell 1'],
    [' \n', 'no rows'],
    ['[[1, 2]', 'not JSON'],
    ['1'.repeat(31), 'at most 30 cells'],
  ])('%j is refused', (text, cause) => {
    expect(refusal(() => parseBoard(text)).message).toContain(cause);
  });
});
