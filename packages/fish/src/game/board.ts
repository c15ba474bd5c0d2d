import { jumpedRandom, shuffle } from '@games/core';
import { checkInteger, checkOptions, checkSeed } from '../check.js';
import { limits } from '../limits.js';
import type { Board } from './state.js';

/** The size and make-up of a board. The defaults give the standard board. */
export interface BoardOptions {
  /** 15 by default. */
  readonly rows?: number | undefined;
  /** 4 by default. */
  readonly columns?: number | undefined;
  /** How many cells, chosen at random, are holes. */
  readonly holes?: number | undefined;
  /** The same number of fish for every tile, in place of the standard mix. */
  readonly fish?: number | undefined;
  /** The same seed deals the same board. Without one, each board is new. */
  readonly seed?: number | undefined;
}

const KEYS = ['rows', 'columns', 'holes', 'fish', 'seed'] as const;

/**
 * Deals a board. As in the box, half of the tiles have one fish, a third two and a sixth three.
 *
 * @example
 * createBoard({ seed: 7 }); // the 60 standard tiles, shuffled
 * createBoard({ rows: 6, columns: 3, fish: 2, holes: 1 });
 */
export function createBoard(options: BoardOptions = {}): Board {
  const { rows = 15, columns = 4, holes = 0, fish, seed } = checkOptions(options, KEYS);
  const size =
    checkInteger('rows', rows, 1, limits.rows) *
    checkInteger('columns', columns, 1, limits.columns);
  const tiles = size - checkInteger('holes', holes, 0, size);
  const cells = Array.from({ length: size }, (_, index) => standardFish(index, tiles));
  if (fish !== undefined) cells.fill(checkInteger('fish', fish, 1, limits.fish), 0, tiles);
  shuffle(jumpedRandom(checkSeed(seed)), cells);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

function standardFish(index: number, tiles: number): number {
  if (index >= tiles) return 0;
  if (2 * index < tiles) return 1;
  return 6 * index < 5 * tiles ? 2 : 3;
}
