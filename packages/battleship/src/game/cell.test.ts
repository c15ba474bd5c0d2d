import { expect, test } from 'vitest';
import { everyCell, pointOf } from '../../test/rules-model.js';
import { thrownBy } from '../../test/sample-game.js';
import { cellIndex, cellName } from './cell.js';
import { formatCell, parseCell, presets } from '../index.js';

test('every cell of the largest board reads and writes back', () => {
  const size = { width: 26, height: 26 };
  for (const [index, cell] of everyCell(size).entries()) {
    const [x, y] = pointOf(cell);
    expect([parseCell(cell), formatCell({ x, y })]).toEqual([{ x, y }, cell]);
    expect([cellIndex(size, cell), cellName(size, index)]).toEqual([index, cell]);
  }
});

test.each(['b7', ' B7 ', 'b 7', 'B-7', 'b, 7', 'B07'])('%j is B7', (text) => {
  expect(parseCell(text, presets.classic)).toEqual({ x: 1, y: 6 });
  expect(cellIndex(presets.classic, text)).toBe(61);
});

test.each(['', 'B', '7', '7B', 'B1.5', 'BB7', 'B7x', 'Б7', 'A:', 'B1e0'])(
  '%j is not a cell',
  (text) => {
    expect(thrownBy(() => cellIndex(presets.classic, text))).toMatchObject({
      code: 'invalid-cell',
    });
  },
);

test.each(['K1', 'A0', 'A11', 'Z26'])(
  '%s is off the classic board, whose range is named',
  (cell) => {
    expect(thrownBy(() => cellIndex(presets.classic, cell))).toMatchObject({
      code: 'off-board',
      cell,
      message: expect.stringContaining('A1 to J10'),
    });
  },
);

test('a message shows bad text short and without control characters', () => {
  const { message } = thrownBy(() => parseCell(`\u001b[2J\u009b${'x'.repeat(1e6)}`));
  expect(message).not.toMatch(/\p{Cc}/u);
  expect(message.length).toBeLessThan(200);
});
