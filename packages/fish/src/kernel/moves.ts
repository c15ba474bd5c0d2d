import type { Kernel } from './kernel.js';

/** A move of one of the kernel's penguins. */
export interface KernelMove {
  readonly penguin: number;
  readonly from: number;
  readonly to: number;
}

/** A seat's moves in tie-break order: lowest from-row, from-column, to-row and to-column. */
export function movesOf(kernel: Kernel, seat: number): KernelMove[] {
  const moves: KernelMove[] = [];
  for (let penguin = nextPenguin(kernel, seat, -1); penguin >= 0;) {
    const from = kernel.penguins[penguin]!;
    addMoves(kernel, penguin, from, moves);
    penguin = nextPenguin(kernel, seat, from);
  }
  return moves;
}

/** The seat's first penguin after a cell in reading order, or -1. */
function nextPenguin({ penguins, first, end }: Kernel, seat: number, after: number): number {
  let next = -1;
  for (let penguin = first[seat]!; penguin < end[seat]!; penguin++) {
    const cell = penguins[penguin]!;
    if (cell > after && (next < 0 || cell < penguins[next]!)) next = penguin;
  }
  return next;
}

const [N, NE, SE, S, SW, NW] = [0, 1, 2, 3, 4, 5] as const;

/**
 * Adds a penguin's moves row by row, which needs no sorting. Each row meets a line to the west and
 * a line to the east, and every second row also the upright line between them.
 */
function addMoves(kernel: Kernel, penguin: number, from: number, moves: KernelMove[]): void {
  const { steps } = kernel.grid;
  let west = kernel.slide(from, NW);
  let upright = 2 * kernel.slide(from, N);
  let east = kernel.slide(from, NE);
  for (let rows = Math.max(west, upright, east); rows > 0; rows--) {
    if (rows <= west) moves.push({ penguin, from, to: from + rows * steps[NW]! });
    if (rows <= upright && rows % 2 === 0)
      moves.push({ penguin, from, to: from + (rows >> 1) * steps[N]! });
    if (rows <= east) moves.push({ penguin, from, to: from + rows * steps[NE]! });
  }
  west = kernel.slide(from, SW);
  upright = 2 * kernel.slide(from, S);
  east = kernel.slide(from, SE);
  for (let rows = 1, last = Math.max(west, upright, east); rows <= last; rows++) {
    if (rows <= west) moves.push({ penguin, from, to: from + rows * steps[SW]! });
    if (rows <= upright && rows % 2 === 0)
      moves.push({ penguin, from, to: from + (rows >> 1) * steps[S]! });
    if (rows <= east) moves.push({ penguin, from, to: from + rows * steps[SE]! });
  }
}
