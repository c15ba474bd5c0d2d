/** Facts about the 64 ways in which a cell's six neighbours can be free, by `Kernel.exits`. */
import { DIRECTIONS } from '../../kernel/grid.js';

const PATTERNS = Array.from({ length: 1 << DIRECTIONS }, (_, exits) =>
  exits.toString(2).padStart(DIRECTIONS, '0'),
);

/** The lengths of the unbroken arcs of free neighbours, longest first. */
function arcsOf(pattern: string): number[] {
  const gap = Math.max(pattern.indexOf('0'), 0);
  const arcs = (pattern.slice(gap) + pattern.slice(0, gap)).split('0');
  return arcs
    .map((arc) => arc.length)
    .filter(Boolean)
    .sort((a, b) => b - a);
}

const ARCS = PATTERNS.map(arcsOf);
const SHAPE_NAMES = [...new Set(ARCS.map(String))];

/** How many neighbours are free. */
export const EXIT_COUNT = Uint8Array.from(PATTERNS, (bits) => bits.replaceAll('0', '').length);

/** How many arcs they form. Taking a tile with two or more may cut its floe apart. */
export const ARC_COUNT = Uint8Array.from(ARCS, (arcs) => arcs.length);

/** A number that patterns with arcs of the same lengths share. */
export const SHAPE = Uint8Array.from(ARCS, (arcs) => SHAPE_NAMES.indexOf(String(arcs)));

/** The index of the lowest set bit: the first of some exits, penguins or seats. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
