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
  for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
    const from = kernel.penguins[penguin]!;
    for (const to of kernel.destinations(from)) moves.push({ penguin, from, to });
  }
  return moves.sort((a, b) => a.from - b.from || a.to - b.to);
}
