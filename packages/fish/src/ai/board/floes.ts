/** Floes and territory on a board of any size, found by walking from tile to tile. */
import { DIRECTIONS } from '../../kernel/grid.js';
import type { Kernel } from '../../kernel/kernel.js';

/** Who is nearest to each tile, counting steps over free tiles. */
export class Territory {
  /** For each cell, a bit for each of the nearest seats. 0 where nobody can go. */
  readonly nearest: Uint8Array;
  /** The free tiles that somebody can reach are the first `size` of these, nearest first. */
  readonly tiles: Int32Array;
  size = 0;
  private readonly distances: Int32Array;
  private readonly kernel: Kernel;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
    this.nearest = new Uint8Array(kernel.grid.size);
    this.tiles = new Int32Array(kernel.grid.size);
    this.distances = new Int32Array(kernel.grid.size);
  }

  /** Measures the kernel's present position, for every seat but `absent`. */
  measure(absent = -1): this {
    const { kernel, nearest, tiles, distances } = this;
    nearest.fill(0);
    this.size = 0;
    for (let seat = 0; seat < kernel.seats; seat++) {
      if (seat === absent) continue;
      for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
        this.stepFrom(kernel.penguins[penguin]!, 1 << seat, 1);
      }
    }
    for (let head = 0; head < this.size; head++) {
      const cell = tiles[head]!;
      this.stepFrom(cell, nearest[cell]!, distances[cell]! + 1);
    }
    return this;
  }

  private stepFrom(cell: number, seats: number, distance: number): void {
    const { kernel, nearest, distances } = this;
    const exits = kernel.exits(cell);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if ((exits & (1 << direction)) === 0) continue;
      const next = cell + kernel.grid.steps[direction]!;
      if (nearest[next] === 0) {
        distances[next] = distance;
        this.tiles[this.size++] = next;
      }
      if (distances[next] === distance) nearest[next]! |= seats;
    }
  }
}

/**
 * A seat's penguins that can move but are cut off: no rival can reach their floes, and neither
 * can a penguin of their own that is within a rival's reach. As bits from the seat's first.
 */
export function cutOffPenguins(kernel: Kernel, seat: number): number {
  const open = new Set<number>();
  const { tiles, size } = new Territory(kernel).measure(seat);
  for (const cell of tiles.subarray(0, size)) open.add(cell);

  const cells = kernel.penguins.slice(kernel.first[seat], kernel.end[seat]);
  const touchesOpen = (cell: number) => neighboursOf(kernel, cell).some((next) => open.has(next));
  for (let joined = true; joined;) {
    const joining = cells.filter((cell) => !open.has(cell) && touchesOpen(cell));
    const flood = new Set(joining);
    for (const cell of flood) {
      open.add(cell);
      for (const next of neighboursOf(kernel, cell)) if (!open.has(next)) flood.add(next);
    }
    joined = joining.length > 0;
  }
  return cells.reduce(
    (bits, cell, index) => (open.has(cell) || !kernel.exits(cell) ? bits : bits | (1 << index)),
    0,
  );
}

/** Whether no floe is within reach of two seats. */
export function isSharedOut(kernel: Kernel): boolean {
  const { nearest, tiles, size } = new Territory(kernel).measure();
  return tiles.subarray(0, size).every((cell) => {
    const seats = nearest[cell]!;
    const isAlone = (seats & (seats - 1)) === 0;
    return isAlone && neighboursOf(kernel, cell).every((next) => nearest[next] === seats);
  });
}

/** The free tiles next to a cell. */
export function neighboursOf(kernel: Kernel, cell: number): number[] {
  const exits = kernel.exits(cell);
  const cells: number[] = [];
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (exits & (1 << direction)) cells.push(cell + kernel.grid.steps[direction]!);
  }
  return cells;
}
