/*
 * The expert's look ahead. A rollout plays the search out to its end, supposing that every shot
 * misses: it takes the cell that crosses most weight, strikes those placements off, and repeats. That
 * alone paints itself into corners, so other rollouts lean towards a lattice of diagonals that the
 * shortest ship cannot slip through:
 *
 *   x . . x . .
 *   . . x . . x      one of the six lattices for a ship of 3
 *   . x . . x .
 */
import { zeros } from '../../counting/layout-counts.js';
import { TRACE, type Hunt } from './hunt.js';

/** How much more a rollout likes the cells of its lattice. */
const LEANING = 1.5;

/** A whole search. */
export interface Rollout {
  /** The shots that it takes to cross a placement, on average by weight. */
  readonly cost: number;
  /** For each cell, the number of the shot at it, or infinity. */
  readonly times: readonly number[];
}

/** Every `spacing`-th diagonal of the board, and how many cells on them still need a shot. */
export interface Lattice {
  readonly spacing: number;
  /** Whether the diagonals rise to the east. */
  readonly rising: boolean;
  readonly offset: number;
  cells: number;
}

/** Whether a cell lies on a lattice. */
export function isOn({ spacing, rising, offset }: Lattice, x: number, y: number): boolean {
  return (rising ? x + (spacing - 1) * y : x + y) % spacing === offset;
}

/** The lattices of one spacing, with those first that have the fewest cells of some chance. */
export function latticesOf(hunt: Hunt, spacing: number, chances: readonly number[]): Lattice[] {
  const lattices: Lattice[] = [];
  for (let i = 0; i < (spacing > 2 ? 2 * spacing : spacing); i++) {
    lattices.push({ spacing, rising: i >= spacing, offset: i % spacing, cells: 0 });
  }
  for (let y = 0, cell = 0; y < hunt.height; y++) {
    for (let x = 0; x < hunt.width; x++, cell++) {
      if (chances[cell] === 0) continue;
      lattices[(x + y) % spacing]!.cells++;
      if (spacing > 2) lattices[spacing + ((x + (spacing - 1) * y) % spacing)]!.cells++;
    }
  }
  return lattices.sort((a, b) => a.cells - b.cells);
}

/** Plays out a search. `jitter`, a factor near 1 for each cell, break its ties. */
export function rollout(hunt: Hunt, jitter: readonly number[], lattice?: Lattice): Rollout {
  const { width, height, lanes } = hunt;
  const yields = hunt.yields.slice();
  const likings = jitter.slice();
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (lattice && isOn(lattice, x, y)) likings[cell]! *= LEANING;
    }
  }
  const left = lanes.map(({ weights }) => weights.slice());
  const times = zeros(yields.length).fill(Infinity);
  const bounds = zeros(height).fill(Infinity);
  let cost = 0;
  for (let time = 1; ; time++) {
    const best = bestCell(yields, likings, bounds, width);
    if (best < 0) return { cost, times };
    times[best] = time;
    cost += time * yields[best]!;
    for (let lane = 0; lane < lanes.length; lane++) {
      const { length, step } = lanes[lane]!;
      const weights = left[lane]!;
      for (let start = best; start >= 0 && start > best - length * step; start -= step) {
        const weight = weights[start]!;
        if (weight === 0) continue;
        weights[start] = 0;
        for (let i = 0; i < length; i++) yields[start + i * step]! -= weight;
      }
    }
  }
}

/**
 * The cell with the most yield for its liking, or -1 if none has any. Yields only fall, so each
 * row's last best is kept as a bound, and only rows that may hold the best are looked at again.
 */
function bestCell(
  yields: readonly number[],
  likings: readonly number[],
  bounds: number[],
  width: number,
): number {
  let best = -1;
  let most = TRACE;
  for (let y = 0; y < bounds.length; y++) {
    if (bounds[y]! <= most) continue;
    let bound = 0;
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      const appeal = yields[cell]! * likings[cell]!;
      if (appeal <= bound) continue;
      bound = appeal;
      if (appeal <= most) continue;
      most = appeal;
      best = cell;
    }
    bounds[y] = bound;
  }
  return best;
}
