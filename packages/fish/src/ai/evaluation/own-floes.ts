import { lowestBit } from '../board/exits.js';
import { neighboursOf } from '../board/floes.js';
import { TranspositionTable } from '../board/transposition-table.js';
import { checkKeys, KEY_MASK, PENGUIN, slotKeys } from '../board/zobrist.js';
import type { FloeSolver } from '../endgame/floe-solver.js';
import { partition, type FloeMap } from './floe-map.js';

const TABLE_BITS = 14;
const PROVEN = 2 ** 30 - 1;

const table = new TranspositionTable(TABLE_BITS);

/** The scores from the floes that the last partition gave to one seat, which are remembered. */
export class OwnFloes {
  /** Cleared by any score that is not proven to be the largest. */
  isExact = true;
  private readonly solver: FloeSolver;
  private readonly map: FloeMap;
  private readonly salt = table.newSalt();

  constructor(solver: FloeSolver, map: FloeMap) {
    this.map = map;
    this.solver = solver;
  }

  /** The score of some of a seat's penguins, given as bits that count from its first one. */
  scoreOf(seat: number, penguins: number, effort: number): number {
    if (penguins === 0) return 0;
    const { solver } = this;
    const { kernel } = solver;
    const low = partition.ownKeys[2 * seat]!;
    const high = partition.ownKeys[2 * seat + 1]!;
    // Multiplying by large odd numbers mixes the bits.
    let slot = (Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b)) >>> (32 - TABLE_BITS);
    let check = (low + Math.imul(high, 0x27d4eb2f) + Math.imul(this.salt, 0x165667b1)) & KEY_MASK;
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const cell = kernel.penguins[kernel.first[seat]! + lowestBit(rest)]!;
      slot ^= slotKeys[PENGUIN + cell]!;
      check ^= checkKeys[PENGUIN + cell]!;
    }
    const entry = table.find(slot, check);
    if (entry >= 0 && table.quality(entry) >= effort) {
      this.isExact &&= table.quality(entry) === PROVEN;
      return table.value(entry);
    }
    const closed = this.closeSharedExits(seat, penguins);
    const score = solver.solve(seat, penguins, effort);
    for (const cell of closed) kernel.flip(cell);
    table.store(slot, check, score, solver.isExact ? PROVEN : effort, 0);
    this.isExact &&= solver.isExact;
    return score;
  }

  private closeSharedExits(seat: number, penguins: number): number[] {
    const { kernel } = this.solver;
    const closed: number[] = [];
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const cell = kernel.penguins[kernel.first[seat]! + lowestBit(rest)]!;
      for (const next of neighboursOf(kernel, cell)) {
        if (!this.map.isShared(next)) continue;
        kernel.flip(next);
        closed.push(next);
      }
    }
    return closed;
  }
}
