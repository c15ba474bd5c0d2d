import type { Kernel } from '../../kernel/kernel.js';
import type { Budget } from '../budget.js';
import { EXIT_COUNT } from '../board/exits.js';
import { Territory } from '../board/floes.js';
import { FISH, leadOf, type Evaluator } from './evaluator.js';

/** The worth of a fish on a tile that one seat is nearest to. */
const NEAREST = 0.75 * FISH;

/** The worth of a penguin by its number of exits. */
const EXITS = [0, 2, 4.5, 5.5, 6, 6.25, 6.5].map((fish) => fish * FISH);

/** Evaluates positions with too many tiles for bitboards, by territory and exits alone. */
export class TerritoryEvaluator implements Evaluator {
  readonly estimates: Int32Array;
  readonly idle: Int32Array;
  movesLeft = 0;
  readonly isDecided = false;
  readonly isExact = false;
  effort = 0;
  private readonly kernel: Kernel;
  private readonly budget: Budget;
  private readonly territory: Territory;

  constructor(kernel: Kernel, budget: Budget) {
    this.kernel = kernel;
    this.budget = budget;
    this.estimates = new Int32Array(kernel.seats);
    this.idle = new Int32Array(kernel.seats);
    this.territory = new Territory(kernel);
  }

  evaluate(me: number, _turn: number, isPlacing: boolean): number {
    const { kernel, estimates } = this;
    const { nearest, tiles, size } = this.territory.measure();
    for (let seat = 0; seat < kernel.seats; seat++) {
      let estimate = kernel.finalScore(seat) * FISH;
      for (let penguin = kernel.first[seat]!; penguin < kernel.end[seat]!; penguin++) {
        const cell = kernel.penguins[penguin]!;
        const exits = kernel.exits(cell);
        estimate += EXITS[EXIT_COUNT[exits]!]!;
        if (exits !== 0 && !kernel.rules.scoreLastTiles) estimate += kernel.fish[cell]! * FISH;
      }
      estimates[seat] = estimate;
    }
    for (let index = 0; index < size; index++) {
      const cell = tiles[index]!;
      const seats = nearest[cell]!;
      if (seats & (seats - 1)) continue;
      estimates[31 - Math.clz32(seats)]! += kernel.fish[cell]! * NEAREST;
    }
    this.movesLeft = isPlacing ? kernel.grid.size : size;
    this.budget.spend(1 + (size >> 4));
    return leadOf(estimates, me);
  }
}
