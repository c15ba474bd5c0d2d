import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isFree, reach } from '../../test/model.js';
import { createBoard, presets } from '../index.js';
import { gridOf } from './grid.js';
import { Kernel, NONE } from './kernel.js';

function expectModelSlides(board, everyNth = 1) {
  const state = { rules: presets.course, board, players: [] };
  const kernel = new Kernel(state);
  const cells = board.flatMap((fish, row) => fish.map((_, column) => [row, column]));
  for (const at of cells.filter((_, index) => index % everyNth === 0)) {
    const cell = kernel.cellAt(at);
    const stops = kernel.destinations(cell).map((to) => kernel.positionOf(to));
    expect(String([kernel.positionOf(cell), kernel.isFree(cell), kernel.reach(cell), stops])).toBe(
      String([at, isFree(state, at), reach(state, at).length, reach(state, at)]),
    );
  }
}

describe('the kernel', () => {
  it('slides as the model does on boards of any shape', () => {
    const shapes = fc.record({
      rows: fc.integer({ min: 1, max: 60 }),
      columns: fc.integer({ min: 1, max: 30 }),
      share: fc.constantFrom(0, 0.01, 0.05, 0.3),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(fc.noBias(shapes), ({ share, ...shape }) => {
        const holes = Math.floor(share * shape.rows * shape.columns);
        expectModelSlides(createBoard({ ...shape, holes }), 13);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it.each([30, 31, 32, 33, 60])('slides along a whole line of %i tiles', (rows) => {
    expectModelSlides(createBoard({ rows, columns: Math.ceil(rows / 2), seed: 1 }));
  });

  it('has no cell off the board', () => {
    const kernel = new Kernel({ rules: presets.course, board: [[1, 1]], players: [] });
    const outside = [[-1, 0], [0, -1], [1, 0], [0, 2]]; // prettier-ignore
    expect(outside.map((at) => kernel.cellAt(at))).toEqual([NONE, NONE, NONE, NONE]);
    expect(kernel.isFree(NONE)).toBe(false);
  });

  it('keeps the grids of recent sizes only', () => {
    const grid = gridOf(1, 1);
    expect(gridOf(1, 1)).toBe(grid);
    for (let rows = 2; rows <= 60; rows++) gridOf(rows, 1);
    expect(gridOf(1, 1)).not.toBe(grid);
  });
});
