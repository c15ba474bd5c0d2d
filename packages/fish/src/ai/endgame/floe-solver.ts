/*
 * The most that one seat's penguins can take from floes that no rival can reach.
 *
 * It is a branch-and-bound search. The bound is everything still within reach, so the search
 * stops at the first route that takes it all, and drops a move as soon as it cuts off too much.
 * Penguins that no longer share a floe are solved apart. Once the search has used up its effort,
 * it only looks for gains above a slack, which doubles each time as much effort is used again.
 * So it always ends soon with a good route, and that route is the best if no slack was needed.
 */
import { DIRECTIONS } from '../../kernel/grid.js';
import type { Kernel } from '../../kernel/kernel.js';
import { limits } from '../../limits.js';
import type { Budget } from '../budget.js';
import { ARC_COUNT, EXIT_COUNT, lowestBit } from '../board/exits.js';
import { checkKeys, drawKeys, KEY_MASK, PENGUIN, slotKeys, TILE } from '../board/zobrist.js';
import { fromOf, moveCode, NO_MOVE, penguinOf, toOf } from '../board/move-code.js';
import { TranspositionTable } from '../board/transposition-table.js';

/** A score is fish and tiles in one number: `fish << SCORE_BITS`, plus the tiles if they count. */
export const SCORE_BITS = 12;
export const SCORE_TILES = (1 << SCORE_BITS) - 1;

/** Besides the effort that found an uncertain score, the table holds these two kinds. */
const CERTAIN = 2 ** 29;
const UPPER_BOUND = -1;

/**
 * A route is followed to its end once a floe is small enough for the effort, and always from this
 * size down. On a larger floe it is followed for some moves, and the rest is taken to be caught.
 */
const SMALL_FLOE = 60;
const LARGEST_FLOE = 600;
const MOST_LOOKAHEAD = 64;

const table = new TranspositionTable(16);

export class FloeSolver {
  /** Whether the last score is proven to be the largest. */
  isExact = true;
  /** A first move towards the last score. */
  move = NO_MOVE;

  readonly kernel: Kernel;
  readonly budget: Budget;
  private readonly salt = table.newSalt();
  private readonly perTile: number;
  readonly leastFish: number;
  private readonly seen: number[];
  private readonly queue: number[] = [];
  private readonly moves: number[] = [];
  private readonly costs: number[] = [];
  private visit = 0;
  private seat = 0;
  private effort = 0;
  private effortLeft = 0;
  private horizonTiles = 0;
  private lookahead = 0;
  private slack = 0;
  private ply = 0;
  // What `gather` found, besides the group.
  private bound = 0;
  private tiles = 0;
  private slot = 0;
  private check = 0;

  constructor(kernel: Kernel, budget: Budget) {
    drawKeys();
    this.kernel = kernel;
    this.budget = budget;
    this.perTile = Number(kernel.rules.tilesBreakTies);
    this.leastFish = kernel.fish.reduce(
      (least, fish) => Math.min(least, fish || least),
      limits.fish,
    );
    this.seen = kernel.fish.map(() => 0);
  }

  /** The score of some of a seat's penguins, given as bits that count from its first one. */
  solve(seat: number, penguins: number, effort: number): number {
    this.seat = seat;
    this.effort = this.effortLeft = Math.min(effort, CERTAIN - 1);
    this.horizonTiles = Math.min(Math.max(SMALL_FLOE, effort >> 4), LARGEST_FLOE);
    this.lookahead = Math.min(effort >> 3, MOST_LOOKAHEAD);
    this.slack = 0;
    this.isExact = true;
    this.move = NO_MOVE;
    return this.search(penguins, -1, 0);
  }

  /** The score if it is above `floor`, and otherwise any number up to `floor`. */
  private search(penguins: number, floor: number, top: number): number {
    const { kernel } = this;
    const first = kernel.first[this.seat]!;
    for (let rest = penguins; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      if (kernel.exits(kernel.penguins[first + index]!) === 0) penguins ^= 1 << index;
    }
    if (penguins === 0) return 0;
    const group = this.gather(penguins);
    const { bound, tiles, slot, check } = this;
    const others = group === penguins ? 0 : this.search(penguins ^ group, -1, top);
    floor -= others;
    if (bound <= floor) return others + bound;

    const entry = table.find(slot, check);
    if (entry >= 0) {
      const score = table.value(entry);
      const kind = table.quality(entry);
      if (kind === UPPER_BOUND ? score <= floor : kind >= this.effort) {
        this.isExact &&= kind === UPPER_BOUND || kind === CERTAIN;
        this.move = this.withPenguin(table.move(entry));
        return others + score;
      }
    }
    if (tiles > this.horizonTiles && this.ply >= this.lookahead) {
      this.isExact = false;
      return others + bound;
    }
    this.ply++;
    const score = this.tryMoves(group, floor, bound, top);
    this.ply--;
    if (score > floor) {
      table.store(slot, check, score, this.isExact ? CERTAIN : this.effort, this.move);
    } else if (this.isExact) {
      table.store(slot, check, floor, UPPER_BOUND, NO_MOVE);
    }
    return others + score;
  }

  private tryMoves(group: number, floor: number, bound: number, top: number): number {
    const { kernel, moves, seat } = this;
    const end = this.listMoves(group, top);
    let best = floor;
    let bestMove = NO_MOVE;
    for (let next = top; next < end; next++) {
      if (best >= 0 && (best + this.slack >= bound || this.budget.isSpent)) break;
      this.bringCheapestTo(next, end);
      const move = moves[next]!;
      const from = fromOf(move);
      const gain = (kernel.gain(from, toOf(move)) << SCORE_BITS) + this.perTile;
      let score = gain;
      if (!this.budget.isSpent) {
        kernel.move(seat, penguinOf(move), toOf(move));
        score += this.search(group, best - gain, end);
        kernel.unmove(seat, penguinOf(move), from);
      }
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    this.isExact &&= !this.budget.isSpent;
    this.move = bestMove;
    return best;
  }

  /** Finds the penguins whose floes join those of the first one, with their bound and keys. */
  private gather(penguins: number): number {
    const { kernel, seen, queue } = this;
    const { steps } = kernel.grid;
    const first = kernel.first[this.seat]!;
    const visit = (this.visit = (this.visit + 1) & KEY_MASK);
    let slot = 0;
    let check = this.salt;
    let fish = 0;
    let tiles = 0;
    let group = 0;
    for (let joining = lowestBit(penguins); joining >= 0;) {
      group |= 1 << joining;
      const start = kernel.penguins[first + joining]!;
      slot = (slot + slotKeys[PENGUIN + start]!) & KEY_MASK;
      check = (check + checkKeys[PENGUIN + start]!) & KEY_MASK;
      // Where last tiles do not count, a penguin gains the one it is on but loses another.
      if (!kernel.rules.scoreLastTiles) fish += kernel.fish[start]! - this.leastFish;
      for (let cell = start, head = tiles; ; cell = queue[head++]!) {
        for (let exits = kernel.exits(cell); exits !== 0; exits &= exits - 1) {
          const next = cell + steps[lowestBit(exits)]!;
          if (seen[next] === visit) continue;
          seen[next] = visit;
          queue[tiles++] = next;
          fish += kernel.fish[next]!;
          slot = (slot + slotKeys[TILE + next]!) & KEY_MASK;
          check = (check + checkKeys[TILE + next]!) & KEY_MASK;
        }
        if (head === tiles) break;
      }
      joining = this.besideSeen(penguins ^ group);
    }
    this.bound = (fish << SCORE_BITS) + tiles * this.perTile;
    this.tiles = tiles;
    this.slot = slot;
    this.check = check;
    this.spend(1 + (tiles >> 4));
    return group;
  }

  /** One of these penguins that is next to a gathered tile, or -1. */
  private besideSeen(penguins: number): number {
    const { kernel } = this;
    for (; penguins !== 0; penguins &= penguins - 1) {
      const cell = kernel.penguins[kernel.first[this.seat]! + lowestBit(penguins)]!;
      for (let exits = kernel.exits(cell); exits !== 0; exits &= exits - 1) {
        const next = cell + kernel.grid.steps[lowestBit(exits)]!;
        if (this.seen[next] === this.visit) return lowestBit(penguins);
      }
    }
    return -1;
  }

  /** Moves that hug the edge and cut nothing apart cost least. */
  private listMoves(group: number, end: number): number {
    const { kernel, moves, costs } = this;
    for (; group !== 0; group &= group - 1) {
      const penguin = kernel.first[this.seat]! + lowestBit(group);
      const from = kernel.penguins[penguin]!;
      for (let ways = kernel.exits(from); ways !== 0; ways &= ways - 1) {
        const direction = lowestBit(ways);
        const length = kernel.slide(from, direction);
        for (let distance = 1; distance <= length; distance++) {
          const to = from + distance * kernel.grid.steps[direction]!;
          const exits = kernel.exits(to);
          const cuts = exits === 0 ? 2 : ARC_COUNT[exits]! - 1;
          moves[end] = moveCode(penguin, from, to);
          costs[end++] = (cuts * DIRECTIONS + EXIT_COUNT[exits]!) * 2 + Number(distance > 1);
        }
      }
    }
    return end;
  }

  private bringCheapestTo(next: number, end: number): void {
    const { moves, costs } = this;
    let cheapest = next;
    for (let other = next + 1; other < end; other++) {
      if (costs[other]! < costs[cheapest]!) cheapest = other;
    }
    const move = moves[cheapest]!;
    moves[cheapest] = moves[next]!;
    costs[cheapest] = costs[next]!;
    moves[next] = move;
  }

  /** A remembered move, which another penguin may have made from the same cell. */
  private withPenguin(move: number): number {
    return moveCode(this.kernel.penguins.indexOf(fromOf(move)), fromOf(move), toOf(move));
  }

  private spend(work: number): void {
    this.budget.spend(work);
    this.effortLeft -= work;
    if (this.effortLeft >= 0) return;
    this.effortLeft = this.effort;
    this.slack = Math.min(2 * this.slack + SCORE_TILES, CERTAIN);
    this.isExact = false;
  }
}
