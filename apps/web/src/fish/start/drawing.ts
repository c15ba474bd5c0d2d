// A board that is drawn by hand. Typing 12 into a field passes through 1, so a size or a count of
// holes never changes the drawn tiles: it only says how to show them.
import { createBoard, limits, type Board, type Position } from '@games/fish';
import { attempt } from '../../shell/index.js';

export interface Drawing {
  /** Every tile drawn so far, also those that a smaller size leaves out for now. */
  readonly tiles: Board;
  /** Deals the tiles that have not been drawn. */
  readonly seed: number;
  /** As typed, so possibly empty or out of range. */
  readonly rows?: number | undefined;
  readonly columns?: number | undefined;
  /** How many holes were asked for since the last change of any other kind. */
  readonly holes?: number | undefined;
}

/** Its multiples spread evenly without falling into lines. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** A board of this size, freshly dealt. */
export function freshDrawing({ rows, columns }: Pick<Drawing, 'rows' | 'columns'>): Drawing {
  return { tiles: [], seed: crypto.getRandomValues(new Uint32Array(1))[0]!, rows, columns };
}

/** The board that a drawing shows. Throws if its size or its count of holes is impossible. */
export function boardOf({ tiles, seed, rows, columns, holes }: Drawing): Board {
  if (rows === undefined || columns === undefined) {
    throw new Error(`Give the number of ${rows === undefined ? 'rows' : 'columns'}.`);
  }
  const board = createBoard({ rows, columns, seed }).map((dealt, row) =>
    dealt.map((fish, column) => tiles[row]?.[column] ?? fish),
  );
  return holes === undefined ? board : withHoles(board, holes);
}

export function holesIn(board: Board): number {
  return board.flat().filter((fish) => fish === 0).length;
}

/** The board with so many holes, by sinking or raising as few tiles as that takes. */
function withHoles(board: Board, holes: number): Board {
  const cells = board.flat();
  if (!Number.isInteger(holes) || holes < 0 || holes > cells.length) {
    throw new Error(`This board can have 0 to ${cells.length} holes, not ${holes}.`);
  }
  const wanted = holes - holesIn(board);
  const scatter = (index: number) => ((index + 1) * GOLDEN_RATIO) % 1;
  const changing = [...cells.keys()]
    .filter((index) => cells[index]! > 0 === wanted > 0)
    .sort((a, b) => scatter(a) - scatter(b))
    .slice(0, Math.abs(wanted));
  for (const index of changing) cells[index] = wanted > 0 ? 0 : 1;
  return board.map(({ length }, row) => cells.slice(row * length, (row + 1) * length));
}

/** The drawing with this board drawn over its corner. */
function drawn(drawing: Drawing, board: Board): Drawing {
  const covered = board.map((cells, row) => [
    ...cells,
    ...(drawing.tiles[row] ?? []).slice(cells.length),
  ]);
  return {
    ...drawing,
    tiles: [...covered, ...drawing.tiles.slice(board.length)],
    holes: undefined,
  };
}

/** Gives a tile one more fish, and after the most makes it a hole. */
export function bump(drawing: Drawing, [row, column]: Position): Drawing {
  const board = boardOf(drawing);
  const fish = (board[row]![column]! + 1) % (limits.fish + 1);
  return drawn(drawing, board.with(row, board[row]!.with(column, fish)));
}

/** Changes the size. Holes that were asked for stay where they are, if they could be made. */
export function resize(drawing: Drawing, size: Pick<Drawing, 'rows' | 'columns'>): Drawing {
  const shown = drawing.holes === undefined ? undefined : attempt(() => boardOf(drawing)).value;
  return { ...(shown ? drawn(drawing, shown) : drawing), ...size };
}
