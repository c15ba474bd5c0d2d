/* Ships as rectangles, which is how placing them is worked out. */
import { below, type Random } from '@games/core';
import type { Size } from '../game/rules.js';

/** The first and last column and row that a ship covers. */
export interface Hull {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** A hull that can be moved about the board. */
export type LooseHull = Hull & { readonly length: number };

/** The placing rule: ships share no cell, and unless they may touch, no edge or corner either. */
export function clash(a: Hull, b: Hull, touching: boolean): boolean {
  const gap = touching ? 0 : 1;
  return (
    a.west <= b.east + gap &&
    b.west <= a.east + gap &&
    a.south <= b.north + gap &&
    b.south <= a.north + gap
  );
}

/** A hull's columns, and `gap` more on each side, as one bit each with bit 0 for column A. */
export function columnsOf({ west, east }: Hull, gap: number): number {
  return (2 << (east + gap)) - (1 << Math.max(0, west - gap));
}

/** Moves a ship to any of its positions on the empty board. */
export function drop(ship: LooseHull, { width, height }: Size, random: Random): void {
  const reach = ship.length - 1;
  const lying = Math.max(0, width - reach) * height;
  const upright = reach === 0 ? 0 : Math.max(0, height - reach) * width;
  const position = below(random, lying + upright);
  if (position < lying) {
    ship.south = ship.north = position % height;
    ship.west = (position - ship.south) / height;
    ship.east = ship.west + reach;
  } else {
    ship.west = ship.east = (position - lying) % width;
    ship.south = (position - lying - ship.west) / width;
    ship.north = ship.south + reach;
  }
}
