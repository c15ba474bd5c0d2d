/*
 * Whether a fleet fits on its board at all.
 *
 * Ships that may not touch are each given the water to their north and east, and so is the board.
 * They then keep their distance exactly when these larger pieces do not overlap:
 *
 *   ~ ~ ~ ~
 *   # # # ~     a ship of 3 is a piece of 4 × 2
 *
 * The search fills the board cell by cell. The first open cell is either the south-west corner of
 * a piece or stays empty, and only so many cells can stay empty.
 */
import { BattleshipError } from '../errors.js';
import { limits } from '../limits.js';
import type { Rules } from '../game/rules.js';
import type { LooseHull } from './hull.js';

/** The error for a fleet that may fit, but was not placed within the work limit. */
function tooCrowded({ width, height }: Rules): BattleshipError {
  const message = `The fleet is too crowded to place on ${width} × ${height} within the work limit: use a larger board or fewer ships.`;
  return new BattleshipError('fleet-too-crowded', message);
}

function cannotFit(rules: Rules, reason: string): BattleshipError {
  const message = `The fleet cannot fit on ${rules.width} × ${rules.height}: ${reason}.`;
  return new BattleshipError('fleet-cannot-fit', message);
}

/** The cells left over by the fleet's pieces. Throws if mere sizes show that it cannot fit. */
export function spareCells(rules: Rules): number {
  const gap = rules.touching ? 0 : 1;
  let spare = (rules.width + gap) * (rules.height + gap);
  for (const { name, length } of rules.fleet) {
    if (length > rules.width && length > rules.height) {
      throw cannotFit(rules, `the ${name} is ${length} cells long`);
    }
    spare -= (length + gap) * (1 + gap);
  }
  if (spare < 0) {
    const ships = rules.touching ? 'its ships' : 'its ships and the water between them';
    throw cannotFit(rules, `${ships} need more cells than there are`);
  }
  return spare;
}

/** One layout of the fleet, with its ships in no order. Throws unless one is found. */
export function checkFit(rules: Rules): LooseHull[] {
  const gap = rules.touching ? 0 : 1;
  const width = rules.width + gap;
  const height = rules.height + gap;
  const spare = spareCells(rules);
  const unplaced = new Int32Array(limits.boardSide + 1);
  for (const { length } of rules.fleet) unplaced[length]!++;
  const lengths = [...new Set(rules.fleet.map((ship) => ship.length))].sort((a, b) => b - a);
  /** One bit for each covered cell of a row. */
  const rows = new Int32Array(height);
  const layout: LooseHull[] = [];
  let work = 0;

  function flip(mask: number, y: number, tall: number): void {
    for (let row = y; row < y + tall; row++) rows[row]! ^= mask;
  }

  function fillWith(cell: number, wide: number, tall: number, ships: number, empty: number) {
    const x = cell % width;
    const y = (cell - x) / width;
    work += tall;
    if (x + wide > width || y + tall > height) return false;
    const mask = ((1 << wide) - 1) << x;
    // Pieces start at or below this row, so one in the way higher up is in the way here too.
    if (rows[y]! & mask) return false;
    flip(mask, y, tall);
    const filled = fill(cell + wide, ships - 1, empty);
    flip(mask, y, tall);
    if (!filled) return false;
    const [east, north] = [x + wide - gap - 1, y + tall - gap - 1];
    layout.push({ length: Math.max(wide, tall) - gap, west: x, east, south: y, north });
    return true;
  }

  function fill(from: number, ships: number, empty: number): boolean {
    if (ships === 0) return true;
    for (let cell = from; empty <= spare; cell++) {
      work += lengths.length;
      if (work > limits.placementWork) throw tooCrowded(rules);
      if ((rows[Math.floor(cell / width)]! >> (cell % width)) & 1) continue;
      for (const length of lengths) {
        if (unplaced[length] === 0) continue;
        unplaced[length]!--;
        if (fillWith(cell, length + gap, 1 + gap, ships, empty)) return true;
        if (length > 1 && fillWith(cell, 1 + gap, length + gap, ships, empty)) return true;
        unplaced[length]!++;
      }
      empty++;
    }
    return false;
  }

  if (fill(0, rules.fleet.length, 0)) return layout;
  throw cannotFit(rules, 'no arrangement of it is legal');
}
