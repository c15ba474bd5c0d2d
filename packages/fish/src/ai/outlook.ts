/** How a game stands, for showing to people. None of this searches ahead. */
import { checkKeys, scrambledRandom } from '@games/core';
import { checkOptions, checkSeed } from '../check.js';
import { FishError } from '../errors.js';
import { limits } from '../limits.js';
import { load } from '../kernel/load.js';
import { NONE } from '../kernel/kernel.js';
import { colors, type Color, type Move, type Skip, type State } from '../game/state.js';
import { Budget } from './budget.js';
import { checkLevel, chooseMove, makesMistakes } from './choose.js';
import type { Level } from './levels.js';
import { isSharedOut, Territory } from './board/floes.js';
import { FloeSolver, SCORE_BITS } from './endgame/floe-solver.js';
import { likelyFish } from './board/score.js';
import { actionOf, penguinOf, SKIP, toOf } from './board/move-code.js';
import { SearchPosition } from './search/position.js';

/** Enough to solve most floes of a standard board, and little enough for the largest. */
const SOLVER_EFFORT = 5000;

/**
 * The fish that each player is likely to end with, in seating order: for an evaluation bar. Once
 * every floe is decided, these are the scores of the best routes that the solver finds.
 */
export function forecast(state: State): number[] {
  const kernel = load(state);
  const seats = state.players.map((_, seat) => seat);
  if (state.phase === 'over') return seats.map((seat) => kernel.finalScore(seat));
  if (state.phase !== 'placing' && isSharedOut(kernel)) {
    const solver = new FloeSolver(kernel, unlimited());
    return seats.map(
      (seat) => kernel.finalScore(seat) + (scoreOf(solver, state, seat) >> SCORE_BITS),
    );
  }
  const position = new SearchPosition(kernel, unlimited());
  position.evaluate(state.turn);
  return likelyFish(kernel, position.evaluator.estimates);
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

/** Who plays out a decided game. */
export interface FinishOptions {
  /** The players that are bots. Each plays at its level, mistakes included. */
  readonly bots?: Readonly<Partial<Record<Color, Level>>> | undefined;
  /** Decides those mistakes. */
  readonly seed?: number | undefined;
}

/**
 * The actions that end a decided game. Each player other than `bots` takes the best route that
 * the solver finds. Empty unless `isDecided`.
 */
export function finishingActions(state: State, options: FinishOptions = {}): (Move | Skip)[] {
  const { bots = {}, seed } = checkOptions(options, ['bots', 'seed']);
  checkKeys(FishError, 'bots', bots, colors);
  for (const color of colors)
    if (bots[color] !== undefined) checkLevel(`bots.${color}`, bots[color]);
  const random = scrambledRandom(checkSeed(seed));
  if (!isDecided(state)) return [];
  const kernel = load(state);
  const solver = new FloeSolver(kernel, unlimited());
  const actions = [];
  if (!kernel.canMove(state.turn))
    actions.push(actionOf(kernel, state.players[state.turn]!.color, SKIP));
  for (let seat = kernel.nextMover(state.turn); seat !== NONE;) {
    const { color } = state.players[seat]!;
    const level = bots[color];
    const errs = level !== undefined && makesMistakes(level);
    if (!errs) scoreOf(solver, state, seat);
    const move = errs
      ? chooseMove(kernel, seat, level, random, new Budget({ work: SOLVER_EFFORT }))
      : solver.move;
    actions.push(actionOf(kernel, color, move));
    kernel.move(seat, penguinOf(move), toOf(move));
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
