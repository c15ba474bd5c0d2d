/* Shapes in cell units: a cell is 1 × 1, and the origin is the board's north-west corner. */
import { sizeOf, type PresetName, type Size } from '../game/rules.js';
import { hullOf, shipCells, type Ship } from '../fleet/ship.js';

/** How to draw a ship. */
export interface ShipShape {
  /** The hull's outline as SVG path data, with the stern's cell at the origin and the bow east. */
  readonly hull: string;
  /** The lines between its sections, in the same frame. */
  readonly deck: string;
  /** The SVG transform that lays both on the board. */
  readonly transform: string;
}

const DEGREES = { e: 0, s: 90, w: 180, n: 270 } as const;

/** A ship's outline and place, for a drawing whose cells are 1 × 1. */
export function shipShape(ship: Ship, board: Size | PresetName): ShipShape {
  const size = sizeOf(board);
  shipCells(ship, size);
  const { west, north } = hullOf(size, { ...ship, length: 1 });
  const last = ship.length - 1;
  const bow = last + 0.44;
  const shoulder = (last - (last === 0 ? 0.1 : 0.35)).toFixed(2);
  const hatches = Array.from({ length: last }, (_, i) => `M${i + 0.5} -.16v.32`);
  return {
    hull: `M-.2 -.36H${shoulder}Q${last + 0.25} -.36 ${bow} 0Q${last + 0.25} .36 ${shoulder} .36H-.2Q-.42 .36 -.42 .14V-.14Q-.42 -.36 -.2 -.36Z`,
    deck: hatches.join(''),
    transform: `translate(${west + 0.5} ${size.height - north - 0.5}) rotate(${DEGREES[ship.direction]})`,
  };
}

/** SVG path data for the lines between a board's cells. */
export function gridLines(size: Size | PresetName): string {
  const { width, height } = sizeOf(size);
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`);
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`);
  return [...columns, ...rows].join('');
}

/** SVG path data for each mark and for a cell that is aimed at, centred on the origin. */
export const markShapes = Object.freeze({
  /** A small circle, to fill. */
  miss: 'M-.14 0a.14 .14 0 1 0 .28 0a.14 .14 0 1 0 -.28 0',
  /** A wave, to stroke. */
  water: 'M-.18 0q.09 -.1 .18 0t.18 0',
  /** A burst, to fill. */
  hit: 'M0 -.33L.08 -.15L.26 -.22L.17 -.04L.33 .07L.14 .11L.15 .3L0 .17L-.15 .3L-.14 .11L-.33 .07L-.17 -.04L-.26 -.22L-.08 -.15Z',
  /** A cross, to stroke. */
  sunk: 'M-.15 -.15L.15 .15M.15 -.15L-.15 .15',
  /** Four corners, to stroke. */
  aim: 'M-.43 -.2V-.43H-.2M.2 -.43H.43V-.2M.43 .2V.43H.2M-.2 .43H-.43V.2',
});
