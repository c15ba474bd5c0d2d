/*
 * A move as one small integer: the penguin's index in the kernel, its cell, and where it goes.
 * A placement has the same cell twice. No code is 0.
 *
 *     | penguin + 1: 7 bits | from: 11 bits | to: 11 bits |
 */
import { DIRECTIONS } from '../../kernel/grid.js';
import type { Kernel } from '../../kernel/kernel.js';
import type { Color, Move, Place, Skip } from '../../game/state.js';

const CELL_BITS = 11;

/** More than any cell's number on a board within the limits. */
export const CELLS = 1 << CELL_BITS;

export const NO_MOVE = 0;

/** The only move of a seat that is stuck in the position where a search starts. */
export const SKIP = -1;

export function moveCode(penguin: number, from: number, to: number): number {
  return ((penguin + 1) << (2 * CELL_BITS)) | (from << CELL_BITS) | to;
}

export function penguinOf(move: number): number {
  return (move >> (2 * CELL_BITS)) - 1;
}

export function fromOf(move: number): number {
  return (move >> CELL_BITS) & (CELLS - 1);
}

export function toOf(move: number): number {
  return move & (CELLS - 1);
}

/** Writes a seat's slides, but for those of some penguins, from `end` on. Returns the new end. */
export function listSlides(
  kernel: Kernel,
  seat: number,
  leftOut: number,
  moves: number[],
  end: number,
): number {
  const first = kernel.first[seat]!;
  for (let penguin = first; penguin < kernel.end[seat]!; penguin++) {
    if (leftOut & (1 << (penguin - first))) continue;
    const from = kernel.penguins[penguin]!;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const step = kernel.grid.steps[direction]!;
      let move = moveCode(penguin, from, from);
      for (let left = kernel.slide(from, direction); left > 0; left--) moves[end++] = move += step;
    }
  }
  return end;
}

export function actionOf(kernel: Kernel, player: Color, move: number): Place | Move | Skip {
  if (move === SKIP) return { type: 'skip', player };
  const to = kernel.positionOf(toOf(move));
  if (fromOf(move) === toOf(move)) return { type: 'place', player, at: to };
  return { type: 'move', player, from: kernel.positionOf(fromOf(move)), to };
}
