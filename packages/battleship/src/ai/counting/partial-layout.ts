import { placementAt, bitCount, columnOf, lowestBit, rowOf, span, uprightOf } from './placement.js';
import type { Constraints } from './constraints.js';

/** A choice is a group and a placement in one number: `group << PLACEMENT_BITS | placement`. */
export const PLACEMENT_BITS = 11;
export const PLACEMENT_MASK = (1 << PLACEMENT_BITS) - 1;

/** A layout in the making: ships are put down one by one, and taken up in reverse order. */
export class PartialLayout {
  readonly constraints: Constraints;
  /** The choices so far. */
  readonly placed: number[] = [];
  /** For each group, its ships that are not placed. */
  readonly left: number[];
  /** The rows of the board looked at so far, which is the measure of a budget. */
  work = 0;
  /** Two words a row, for each number of ships placed: cells that are closed, hits left bare. */
  private readonly stack: number[] = [];
  private top = 0;
  /** The cells of the ships that are not placed. */
  private unplacedCells = 0;

  constructor(constraints: Constraints) {
    this.constraints = constraints;
    this.left = constraints.groups.map(({ ships }) => ships);
    for (const { ships, length } of constraints.groups) this.unplacedCells += ships * length;
    for (const hits of constraints.hits) this.stack.push(0, hits);
  }

  /** Puts a ship down. */
  place(choice: number): void {
    const { stack } = this;
    const { height, touching, groups } = this.constraints;
    const group = choice >> PLACEMENT_BITS;
    const { length } = groups[group]!;
    const from = this.top;
    const top = (this.top += 2 * height);
    for (let i = 0; i < 2 * height; i++) stack[top + i] = stack[from + i]!;
    const gap = touching ? 0 : 1;
    const x = columnOf(choice);
    const y = rowOf(choice & PLACEMENT_MASK);
    const columns = span(x - gap, (uprightOf(choice) ? x : x + length - 1) + gap);
    const north = Math.min(height - 1, (uprightOf(choice) ? y + length - 1 : y) + gap);
    for (let row = Math.max(0, y - gap); row <= north; row++) {
      stack[top + 2 * row]! |= columns;
      stack[top + 2 * row + 1]! &= ~columns;
    }
    this.placed.push(choice);
    this.left[group]!--;
    this.unplacedCells -= length;
    this.work += height;
  }

  /** Takes up the last ship. */
  lift(): void {
    const group = this.placed.pop()! >> PLACEMENT_BITS;
    this.top -= 2 * this.constraints.height;
    this.left[group]!++;
    this.unplacedCells += this.constraints.groups[group]!.length;
  }

  /** The group's placements on one line that clash with no placed ship. */
  open(group: number, line: number): number {
    const { placements, length } = this.constraints.groups[group]!;
    const bits = placements[line]!;
    if (bits === 0) return 0;
    const row = this.top + (line & ~1);
    let closed = this.stack[row]!;
    if (line & 1) for (let i = 1; i < length; i++) closed |= this.stack[row + 2 * i]!;
    else for (let i = 1; i < length; i++) closed |= closed >> 1;
    return bits & ~closed;
  }

  /** How many bare hits a choice would cover. */
  hitsUnder(choice: number): number {
    const { length } = this.constraints.groups[choice >> PLACEMENT_BITS]!;
    const x = columnOf(choice);
    const row = this.top + 2 * rowOf(choice & PLACEMENT_MASK) + 1;
    if (!uprightOf(choice)) return bitCount(this.stack[row]! & span(x, x + length - 1));
    let count = 0;
    for (let i = 0; i < length; i++) count += (this.stack[row + 2 * i]! >> x) & 1;
    return count;
  }

  /** The ways to cover the first bare hit, or `undefined` if every hit is covered. */
  covers(): number[] | undefined {
    let first = -1;
    let bare = 0;
    for (let y = this.constraints.height - 1; y >= 0; y--) {
      const hits = this.stack[this.top + 2 * y + 1]!;
      if (hits === 0) continue;
      first = y;
      bare += bitCount(hits);
    }
    if (bare === 0) return undefined;
    if (bare > this.unplacedCells) return [];
    return this.choicesOver(lowestBit(this.stack[this.top + 2 * first + 1]!), first);
  }

  private choicesOver(x: number, y: number): number[] {
    const { groups } = this.constraints;
    const choices: number[] = [];
    for (let group = 0; group < groups.length; group++) {
      if (this.left[group] === 0) continue;
      const { length } = groups[group]!;
      const base = group << PLACEMENT_BITS;
      let lying = this.open(group, 2 * y) & span(x - length + 1, x);
      for (; lying !== 0; lying &= lying - 1)
        choices.push(base | placementAt(lowestBit(lying), y, 0));
      for (let south = Math.max(0, y - length + 1); south <= y; south++) {
        if ((this.open(group, 2 * south + 1) >> x) & 1)
          choices.push(base | placementAt(x, south, 1));
      }
      this.work += length;
    }
    return choices;
  }
}
