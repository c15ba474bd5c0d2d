import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, bump, holesIn, resize } from './drawing.js';

const tiles = [
  [5, 0, 4],
  [4, 5, 0],
  [0, 4, 5],
];
const drawing = { tiles, seed: 1, rows: 3, columns: 3 };
const corner = (board) => board.slice(0, 3).map((cells) => cells.slice(0, 3));

test('whatever sizes are typed on the way, the drawn tiles come back', () => {
  const typed = fc.option(fc.integer({ min: -1, max: 70 }), { nil: undefined });
  const steps = fc.array(fc.tuple(fc.constantFrom('rows', 'columns'), typed));
  fc.assert(
    fc.property(steps, (sizes) => {
      const last = sizes.reduce((next, [side, count]) => resize(next, { [side]: count }), drawing);
      expect(corner(boardOf(resize(last, { rows: 12, columns: 4 })))).toEqual(tiles);
    }),
    { seed: 1 },
  );
});

test('a tap on a smaller board keeps the tiles that are out of sight', () => {
  const tapped = bump(resize(drawing, { rows: 1, columns: 1 }), [0, 0]);
  expect(boardOf(resize(tapped, { rows: 3, columns: 3 }))).toEqual(tiles.with(0, [0, 0, 4]));
});

test('the first tap fixes every tile on show', () => {
  const tapped = bump({ ...drawing, tiles: [] }, [1, 1]);
  expect(corner(boardOf(resize(tapped, { rows: 9, columns: 5 })))).toEqual(boardOf(tapped));
});

test.each([0, 1, 2, 3, 4, 8, 9])(
  'asking for %i holes changes no more tiles than it must',
  (holes) => {
    const board = boardOf({ ...drawing, holes });
    expect(holesIn(board)).toBe(holes);
    const changed = board.flat().filter((fish, index) => fish !== tiles.flat()[index]);
    expect(changed).toHaveLength(Math.abs(holes - 3));
  },
);

test('holes that were asked for stay in place on a larger board', () => {
  const holed = { ...drawing, holes: 6 };
  expect(corner(boardOf(resize(holed, { rows: 8 })))).toEqual(boardOf(holed));
});

test.each([
  [{ rows: undefined }, 'Give the number of rows.'],
  [{ columns: 31 }, /columns.*30/],
  [{ holes: 10 }, 'This board can have 0 to 9 holes, not 10.'],
  [{ holes: 1.5 }, 'not 1.5'],
])('%o gives no board', (fields, message) => {
  expect(() => boardOf({ ...drawing, ...fields })).toThrow(message);
});
