import { DIRECTIONS } from '../../kernel/grid.js';
import { NONE, type Kernel } from '../../kernel/kernel.js';
import type { Budget } from '../budget.js';
import { BitboardEvaluator } from '../evaluation/bitboard-evaluator.js';
import { Territory } from '../board/floes.js';
import { FloeSolver } from '../endgame/floe-solver.js';
import type { Evaluator } from '../evaluation/evaluator.js';
import * as key from '../board/zobrist.js';
import { fromOf, moveCode, penguinOf, SKIP, toOf } from '../board/move-code.js';
import { TerritoryEvaluator } from '../evaluation/territory-evaluator.js';
import { weights as fittedWeights } from '../evaluation/weights.js';
import { MOST_TILES } from '../evaluation/bitboard.js';

/** The position that a search walks through: the kernel, with its keys and its evaluator in step. */
export class SearchPosition {
  readonly kernel: Kernel;
  readonly solver: FloeSolver;
  readonly evaluator: Evaluator;
  /** The sums of the keys of all that has changed since the start. */
  slot = 0;
  check = 0;
  /** How many more penguins will be placed. */
  placementsLeft: number;
  /** Whether a player will be removed for want of a tile, which the search does not foresee. */
  readonly isCrowded: boolean;

  constructor(kernel: Kernel, budget: Budget, weights = fittedWeights) {
    this.kernel = kernel;
    this.solver = new FloeSolver(kernel, budget);
    const unplaced = kernel.penguins.filter((cell) => cell === NONE).length;
    this.placementsLeft = unplaced && Math.min(unplaced, kernel.placements().length);
    this.isCrowded = this.placementsLeft < unplaced;
    const cells =
      unplaced > 0
        ? [...kernel.fish.keys()].filter((cell) => kernel.isFree(cell))
        : tilesInReach(kernel);
    this.evaluator =
      cells.length <= MOST_TILES
        ? new BitboardEvaluator(this.solver, cells, weights)
        : new TerritoryEvaluator(kernel, budget);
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
      for (const cell of kernel.placements()) moves[end++] = moveCode(0, cell, cell);
      return end;
    }
    const first = kernel.first[seat]!;
    for (let penguin = first; penguin < kernel.end[seat]!; penguin++) {
      if (leftOut & (1 << (penguin - first))) continue;
      const from = kernel.penguins[penguin]!;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = kernel.grid.steps[direction]!;
        let move = moveCode(penguin, from, from);
        for (let left = kernel.slide(from, direction); left > 0; left--)
          moves[end++] = move += step;
      }
    }
    return end;
  }

  play(seat: number, move: number): void {
    if (move === SKIP) return;
    if (fromOf(move) === toOf(move)) {
      this.kernel.place(seat, toOf(move));
      this.placementsLeft--;
    } else {
      this.kernel.move(seat, penguinOf(move), toOf(move));
    }
    this.evaluator.flip?.(toOf(move));
  }

  undo(seat: number, move: number): void {
    if (move === SKIP) return;
    if (fromOf(move) === toOf(move)) {
      this.kernel.unplace(seat);
      this.placementsLeft++;
    } else {
      this.kernel.unmove(seat, penguinOf(move), fromOf(move));
    }
    this.evaluator.flip?.(toOf(move));
  }

  /** Adds a move to the keys, or with a sign of -1 takes it out. Only inner nodes need them. */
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

function tilesInReach(kernel: Kernel): number[] {
  const { tiles, size } = new Territory(kernel).measure();
  return Array.from(tiles.subarray(0, size).sort());
}
