import type { Kernel } from '../kernel/kernel.js';
import { neighboursOf } from './floes.js';
import { lowestBit, type Harvest } from './harvest.js';
import { checkKeys, KEY_MASK, PENGUIN, slotKeys } from './keys.js';
import { Memo } from './memo.js';
import { ownFloes, shared } from './survey.js';
import { tileHigh, tileLow } from './tile-sets.js';

const MEMO_BITS = 14;
const PROVEN = 2 ** 30 - 1;

const memo = new Memo(MEMO_BITS);

/** The hauls from the floes that the last survey gave to one seat, remembered by tile set. */
export class OwnFloes {
  /** Cleared by any haul that is not proven to be the largest. */
  isExact = true;
  private readonly kernel: Kernel;
  private readonly harvest: Harvest;
  private readonly salt = memo.newSalt();

  constructor(kernel: Kernel, harvest: Harvest) {
    this.kernel = kernel;
    this.harvest = harvest;
  }

  /** The haul of some of a seat's penguins, given as bits that count from its first one. */
  haulOf(seat: number, penguins: number, effort: number): number {
    if (penguins === 0) return 0;
    const { kernel, harvest } = this;
    const low = ownFloes[2 * seat]!;
    const high = ownFloes[2 * seat + 1]!;
    // Multiplying by large odd numbers mixes the bits.
    let slot = (Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b)) >>> (32 - MEMO_BITS);
    let check = (low + Math.imul(high, 0x27d4eb2f) + Math.imul(this.salt, 0x165667b1)) & KEY_MASK;
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const cell = kernel.penguins[kernel.first[seat]! + lowestBit(rest)]!;
      slot ^= slotKeys[PENGUIN + cell]!;
      check ^= checkKeys[PENGUIN + cell]!;
    }
    const entry = memo.find(slot, check);
    if (entry >= 0 && memo.grade(entry) >= effort) {
      this.isExact &&= memo.grade(entry) === PROVEN;
      return memo.value(entry);
    }
    const closed = this.closeSharedExits(seat, penguins);
    const haul = harvest.solve(seat, penguins, effort);
    for (const cell of closed) kernel.flip(cell);
    memo.store(slot, check, haul, harvest.isExact ? PROVEN : effort, 0);
    this.isExact &&= harvest.isExact;
    return haul;
  }

  private closeSharedExits(seat: number, penguins: number): number[] {
    const { kernel } = this;
    const closed: number[] = [];
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const cell = kernel.penguins[kernel.first[seat]! + lowestBit(rest)]!;
      for (const next of neighboursOf(kernel, cell)) {
        if (((tileLow[next]! & shared.low) | (tileHigh[next]! & shared.high)) === 0) continue;
        kernel.flip(next);
        closed.push(next);
      }
    }
    return closed;
  }
}
