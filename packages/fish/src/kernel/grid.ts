/*
 * The geometry of a board of one size, shared by every position on it.
 *
 * Cells are numbered in reading order, with one number left out after each even row, so that a
 * step in any direction adds the same amount wherever it starts. With two columns:
 *
 *     0     1          north -5   north-east -2   south-east +3
 *        3     4       south +5   south-west +2   north-west -3
 *     5     6
 *        8     9
 *
 * Every straight line of the board, along each of the three axes, also owns a row of bits in an
 * array of words, between two bits that are never set. It starts a new word, and takes one word
 * for up to 30 tiles. With a bit set for each free tile, the length of a slide is a count of ones:
 *
 *     0 1 1 0 1 1 1 0 1 0 0 0 …      the penguin at ^ can slide two tiles one way
 *           ^                        and three the other
 */

/** How many directions there are. They are numbered in compass order: N, NE, SE, S, SW, NW. */
export const DIRECTIONS = 6;

/** Axis `a` runs in direction `a`, and back in direction `a + AXES`. */
export const AXES = 3;

/** The (x, row) steps in compass order, where x is twice the column, plus one in odd rows. */
export const COMPASS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
] as const;

export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** One more than the highest cell number. */
  readonly size: number;
  /** What a step in each direction adds to a cell's number. */
  readonly steps: Int32Array;
  /** At `cell * AXES + axis`: the cell's bit in that line, counted from the top of word 0. */
  readonly bits: Int32Array;
  /** The lines of a board with no hole and no penguin. */
  readonly fullLines: readonly number[];
  /** 1 for each cell, and 0 for each number that is left out. */
  readonly fullCells: readonly number[];
}

const KEPT_GRIDS = 32;
const grids = new Map<number, Grid>();

/** The grid of a board's size. The most recently built ones are kept. */
export function gridOf(rows: number, columns: number): Grid {
  const key = (rows << 16) | columns;
  let grid = grids.get(key);
  if (!grid) {
    if (grids.size === KEPT_GRIDS) grids.delete(grids.keys().next().value!);
    grid = buildGrid(rows, columns);
    grids.set(key, grid);
  }
  return grid;
}

/** The number of the cell at a row and column of a board with so many columns. */
export function cellNumber(columns: number, row: number, column: number): number {
  return row * columns + ((row + 1) >> 1) + column;
}

function buildGrid(rows: number, columns: number): Grid {
  const size = cellNumber(columns, rows, 0);
  const bits = new Int32Array(size * AXES);
  const words: number[] = [];
  const isInside = (x: number, row: number) => x >= 0 && x < 2 * columns && row >= 0 && row < rows;

  function addLine(x: number, row: number, axis: number): void {
    const [dx, drow] = COMPASS[axis]!;
    let bit = words.length * 32 + 1;
    words.push(0);
    for (; isInside(x, row); x += dx, row += drow) {
      bits[cellNumber(columns, row, x >> 1) * AXES + axis] = bit;
      words[bit >> 5]! |= 1 << ~bit;
      if (++bit % 32 === 0) words.push(0);
    }
  }

  for (let row = 0; row < rows; row++) {
    for (let x = row % 2; x < 2 * columns; x += 2) {
      COMPASS.slice(0, AXES).forEach(([dx, drow], axis) => {
        if (!isInside(x - dx, row - drow)) addLine(x, row, axis);
      });
    }
  }
  const fullCells = [...Array(size).keys()].map((cell) =>
    Number(cell % (2 * columns + 1) !== columns),
  );
  const steps = Int32Array.from(COMPASS, ([dx, drow]) => (drow * (2 * columns + 1) + dx) / 2);
  return { rows, columns, size, steps, bits, fullLines: words, fullCells };
}
