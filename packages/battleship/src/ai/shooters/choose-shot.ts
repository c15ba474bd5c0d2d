import { allSunk, attack, deployFleet } from '../../game/board.js';
import { cellName, type Cell } from '../../game/cell.js';
import { isWhole, quote, below, type Random } from '@games/core';
import { BattleshipError } from '../../errors.js';
import type { Rules } from '../../game/rules.js';
import type { Fleet } from '../../fleet/ship.js';
import { readView, type ReadShot, type Shot, type View } from '../../game/shot.js';
import { constraintsOf, type Constraints } from '../counting/constraints.js';
import { aimLikeExpert } from './expert/aim.js';
import { readLevel, type Level } from '../levels.js';
import { checkPossible, readBudget, type OddsOptions } from '../odds.js';
import { rateAlike, rateLikeHunter } from './ratings.js';
import { countsOrDensity } from '../counting/density.js';
import { cellChances } from '../counting/layout-counts.js';

/** Who shoots, and with what budget for each turn. */
export interface ShotOptions extends OddsOptions {
  /** By default the strongest. */
  readonly level?: Level;
}

/** One shooter's whole game against a fleet. */
export interface Sinking {
  readonly shots: readonly Shot[];
  /** The turns that the shots took under the rules' way of taking turns. */
  readonly turns: number;
}

const SHOT_WORK = 2_000_000;

interface Shooter {
  readonly level: Level;
  readonly work: number;
  readonly random: Random;
}

function shooterOf(options: ShotOptions): Shooter {
  return { ...readBudget(options, SHOT_WORK), level: readLevel(options) };
}

function aim(rules: Rules, shots: readonly ReadShot[], count: number, shooter: Shooter): Cell[] {
  const { level, work, random } = shooter;
  const cells = level === 'expert' ? aimLikeExpert(rules, shots, count, work, random) : [];
  if (cells.length < count) {
    const ratings = rate(constraintsOf(rules, shots), shooter);
    for (const { cell } of shots) ratings[cell] = -1;
    for (const cell of cells) ratings[cell] = -1;
    while (cells.length < count) cells.push(takeBest(ratings, random));
  }
  return cells.map((cell) => cellName(rules, cell));
}

function rate(constraints: Constraints, { level, work, random }: Shooter): number[] {
  if (level === 'random') return rateAlike(constraints);
  if (level === 'likeliest')
    return cellChances(constraints, countsOrDensity(constraints, work, random));
  return rateLikeHunter(constraints);
}

/** Strikes off and returns one of the cells with the best rating. */
function takeBest(ratings: number[], random: Random): number {
  const best = Math.max(...ratings);
  const cells: number[] = [];
  ratings.forEach((rating, cell) => rating === best && cells.push(cell));
  const cell = cells[below(random, cells.length)]!;
  ratings[cell] = -1;
  return cell;
}

/** The cells to call together in a salvo of `count` shots. */
export function chooseSalvo(view: View, count: number, options: ShotOptions = {}): Cell[] {
  const shots = readView(view);
  const shooter = shooterOf(options);
  const { rules } = view;
  checkPossible(rules, shots);
  const hull = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  if (shots.filter(({ result }) => result !== 'miss').length === hull) {
    throw new BattleshipError('game-over', 'The game is over: every ship is sunk.');
  }
  const open = rules.width * rules.height - shots.length;
  if (!isWhole(count, 1, open)) {
    const message = `A salvo must have 1 to ${open} shots, one for each cell that is left, not ${quote(count)}.`;
    throw new BattleshipError('wrong-shot-count', message);
  }
  return aim(rules, shots, count, shooter);
}

/**
 * The cell to shoot at next.
 *
 * @example chooseShot({ rules: presets.classic, shots: [] }, { level: 'likeliest', seed: 1 });
 */
export function chooseShot(view: View, options: ShotOptions = {}): Cell {
  return chooseSalvo(view, 1, options)[0]!;
}

/** Lets a shooter, who sees only the answers, fire until the fleet is sunk. Nobody fires back. */
export function sinkFleet(rules: Rules, fleet: Fleet, options: ShotOptions = {}): Sinking {
  let board = deployFleet(rules, fleet);
  const shooter = shooterOf(options);
  let turns = 0;
  while (!allSunk(board)) {
    const { shots } = board;
    const open = rules.width * rules.height - shots.length;
    const count = rules.turn === 'salvo' ? Math.min(fleet.length, open) : 1;
    if (rules.turn !== 'again' || (shots.at(-1)?.result ?? 'miss') === 'miss') turns++;
    for (const cell of aim(rules, readView({ rules, shots }), count, shooter)) {
      if (!allSunk(board)) board = attack(board, cell);
    }
  }
  return { shots: board.shots, turns };
}
