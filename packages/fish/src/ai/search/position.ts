import { DIRECTIONS } from '../../kernel/grid.js';
import { NONE, type Kernel } from '../../kernel/kernel.js';
import { EXIT_COUNT } from '../board/exits.js';
import { fromOf, listSlides, moveCode, penguinOf, SKIP, toOf } from '../board/move-code.js';
import * as key from '../board/zobrist.js';
import type { Budget } from '../budget.js';
import { FloeSolver } from '../endgame/floe-solver.js';
import { Evaluator } from '../evaluation/evaluator.js';
import type { Network } from '../evaluation/network.js';

const MANY_SITES = 60;

/** One step of the line that a search expects. */
export interface Step {
  readonly seat: number;
  readonly move: number;
}

/** The position that a search walks through: the kernel, with its keys and its evaluator in step. */
export class SearchPosition {
  readonly kernel: Kernel;
  readonly budget: Budget;
  readonly solver: FloeSolver;
  readonly evaluator: Evaluator;
  /** The sums of the keys of all that has changed since the start. */
  slot = 0;
  check = 0;
  /** How many more penguins will be placed. */
  placementsLeft: number;
  /** Whether a player will be removed for want of a tile, which the search does not foresee. */
  readonly isCrowded: boolean;
  /** The cells on which the search tries placing penguins, while they are free. */
  private readonly sites: number[];

  constructor(kernel: Kernel, budget: Budget, network?: Network) {
    this.kernel = kernel;
    this.budget = budget;
    this.solver = new FloeSolver(kernel, budget);
    const unplaced = kernel.penguins.filter((cell) => cell === NONE).length;
    this.sites = unplaced > 0 ? scattered(sitesOf(kernel)) : [];
    this.placementsLeft = Math.min(unplaced, this.sites.length);
    this.isCrowded = this.placementsLeft < unplaced;
    this.evaluator = new Evaluator(this.solver, network);
  }

  /** Has the evaluator look at the present position, with a seat to act. */
  evaluate(turn: number): void {
    this.evaluator.evaluate(turn, this.placementsLeft > 0);
  }

  /** The evaluator's estimates at the end of a line of at least one move. */
  estimatesAfter(line: readonly Step[]): Int32Array {
    for (const { seat, move } of line) this.play(seat, move);
    this.evaluate(Math.max(this.actorAfter(line.at(-1)!.seat), 0));
    for (const { seat, move } of line.toReversed()) this.undo(seat, move);
    return this.evaluator.estimates.slice();
  }

  /** The first seat after this one that has something to do, or `NONE`. */
  actorAfter(seat: number): number {
    const { kernel } = this;
    const next = kernel.seatAfter(seat);
    return this.placementsLeft > 0 ? kernel.nextPlacer(next) : kernel.nextMover(next);
  }

  /** Writes a seat's moves, but for those of some penguins, from `end` on. Returns the new end. */
  listMoves(seat: number, leftOut: number, moves: number[], end: number): number {
    const { kernel } = this;
    if (this.placementsLeft > 0) {
      for (const cell of this.sites)
        if (kernel.isFree(cell)) moves[end++] = moveCode(0, cell, cell);
      return end;
    }
    return listSlides(kernel, seat, leftOut, moves, end);
  }

  movesOf(seat: number, leftOut: number): number[] {
    const moves: number[] = [];
    this.listMoves(seat, leftOut, moves, 0);
    return moves;
  }

  play(seat: number, move: number): void {
    if (move === SKIP) return;
    if (fromOf(move) === toOf(move)) {
      this.kernel.place(seat, toOf(move));
      this.placementsLeft--;
    } else {
      this.kernel.move(seat, penguinOf(move), toOf(move));
    }
    this.evaluator.map.flip(toOf(move));
  }

  undo(seat: number, move: number): void {
    if (move === SKIP) return;
    if (fromOf(move) === toOf(move)) {
      this.kernel.unplace(seat);
      this.placementsLeft++;
    } else {
      this.kernel.unmove(seat, penguinOf(move), fromOf(move));
    }
    this.evaluator.map.flip(toOf(move));
  }

  /** Adds a move to the keys, or with a sign of -1 takes it out. */
  hash(seat: number, move: number, sign: number): void {
    if (move === SKIP) return;
    this.slot = (this.slot + sign * this.keyOf(key.slotKeys, seat, move)) & key.KEY_MASK;
    this.check = (this.check + sign * this.keyOf(key.checkKeys, seat, move)) & key.KEY_MASK;
  }

  private keyOf(keys: Int32Array, seat: number, move: number): number {
    const from = fromOf(move);
    const to = toOf(move);
    const penguins = key.penguinKeys(seat);
    const arrival = keys[penguins + to]! - keys[key.TILE + to]!;
    if (from === to) return arrival & key.KEY_MASK;
    const taken = Math.imul(keys[key.FISH_TAKEN + seat]!, this.kernel.fish[from]!);
    return (arrival - keys[penguins + from]! + taken + keys[key.TILE_TAKEN + seat]!) & key.KEY_MASK;
  }
}

/** The tiles that allow a penguin. With very many to choose from, only those with all six exits. */
function sitesOf(kernel: Kernel): number[] {
  const sites = kernel.placements();
  if (sites.length <= MANY_SITES) return sites;
  const inland = sites.filter((cell) => EXIT_COUNT[kernel.exits(cell)] === DIRECTIONS);
  return inland.length >= Math.max(MANY_SITES / 2, kernel.penguins.length) ? inland : sites;
}

/**
 * Cells or moves in an order that starts in the middle and leaps about the board, so that a search without
 * time for all of them has tried some everywhere. Multiples of the golden ratio spread most evenly.
 */
export function scattered(cells: readonly number[]): number[] {
  const order: number[] = [];
  const isTaken = new Uint8Array(cells.length);
  for (let leap = 0.5; order.length < cells.length; leap = (leap + 0.6180339887) % 1) {
    const index = Math.floor(leap * cells.length);
    if (isTaken[index] === 0) order.push(cells[index]!);
    isTaken[index] = 1;
  }
  return order;
}
