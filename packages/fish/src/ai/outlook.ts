/** How a game stands, for showing to people. None of this searches ahead. */
import { limits } from '../limits.js';
import { load } from '../kernel/load.js';
import { NONE } from '../kernel/kernel.js';
import type { Color, Move, Skip, State } from '../game/state.js';
import { Budget } from './budget.js';
import { isSharedOut, Territory } from './board/floes.js';
import { FloeSolver, SCORE_BITS } from './endgame/floe-solver.js';
import { FISH } from './evaluation/evaluator.js';
import { actionOf, penguinOf, SKIP, toOf } from './board/move-code.js';
import { SearchPosition } from './search/position.js';

/** Enough to solve most floes of a standard board, and little enough for the largest. */
const SOLVER_EFFORT = 5000;

/** About how many of the fish within reach are caught in a well-played game. */
const CAUGHT = 0.9;

/**
 * The fish that each player is likely to end with, in seating order: for an evaluation bar. Once
 * every floe is decided, these are the scores of the best routes that the solver finds.
 */
export function forecast(state: State): number[] {
  const kernel = load(state);
  const seats = state.players.map((_, seat) => seat);
  if (state.phase !== 'placing' && isSharedOut(kernel)) {
    const solver = new FloeSolver(kernel, unlimited());
    return seats.map(
      (seat) => kernel.finalScore(seat) + (scoreOf(solver, state, seat) >> SCORE_BITS),
    );
  }
  const { evaluator } = new SearchPosition(kernel, unlimited());
  const isPlacing = state.phase === 'placing';
  evaluator.evaluate(state.turn, isPlacing ? state.turn : kernel.nextMover(state.turn), isPlacing);

  // The evaluator knows who leads by how much. What is left to catch gives the level.
  const { nearest } = new Territory(kernel).measure();
  const left = kernel.fish.filter((_, cell) => (isPlacing ? kernel.isFree(cell) : nearest[cell]));
  const total = sum(seats.map((seat) => kernel.finalScore(seat))) + CAUGHT * sum(left);
  const estimates = Array.from(evaluator.estimates, (estimate) => estimate / FISH);
  const shift = (total - sum(estimates)) / seats.length;
  return seats.map((seat) => {
    const likely = Math.max(estimates[seat]! + shift, kernel.finalScore(seat));
    return Math.round(10 * likely) / 10;
  });
}

/**
 * For each cell, the player whose penguin stands on it or is the fewest steps from it. `null` for
 * holes, ties and tiles that nobody can reach.
 */
export function territory(state: State): (Color | null)[][] {
  const kernel = load(state);
  const { nearest } = new Territory(kernel).measure();
  state.players.forEach(({ penguins }, seat) => {
    for (const at of penguins) nearest[kernel.cellAt(at)] = 1 << seat;
  });
  return state.board.map((cells, row) =>
    cells.map((_, column) => {
      const seats = nearest[kernel.cellAt([row, column])];
      return state.players.find((_, seat) => seats === 1 << seat)?.color ?? null;
    }),
  );
}

/** Whether the game goes on although no floe is within reach of two players. */
export function isDecided(state: State): boolean {
  const kernel = load(state);
  return state.phase === 'moving' && isSharedOut(kernel);
}

/**
 * The actions that end a decided game, with each player taking the best route that the solver
 * finds. Empty unless `isDecided`.
 */
export function finishingActions(state: State): (Move | Skip)[] {
  if (!isDecided(state)) return [];
  const kernel = load(state);
  const solver = new FloeSolver(kernel, unlimited());
  const actions = [];
  if (!kernel.canMove(state.turn))
    actions.push(actionOf(kernel, state.players[state.turn]!.color, SKIP));
  for (let seat = kernel.nextMover(state.turn); seat !== NONE;) {
    scoreOf(solver, state, seat);
    actions.push(actionOf(kernel, state.players[seat]!.color, solver.move));
    kernel.move(seat, penguinOf(solver.move), toOf(solver.move));
    seat = kernel.nextMover(kernel.seatAfter(seat));
  }
  return actions.filter((action) => action.type !== 'place');
}

function scoreOf(solver: FloeSolver, state: State, seat: number): number {
  return solver.solve(seat, (1 << state.players[seat]!.penguins.length) - 1, SOLVER_EFFORT);
}

function unlimited(): Budget {
  return new Budget({ work: limits.work });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
