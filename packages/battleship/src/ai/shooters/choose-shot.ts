import { below, isWhole, quote, type Random } from '@games/core';
import { BattleshipError } from '../../errors.js';
import { cellName, type Cell } from '../../game/cell.js';
import { totalLength, type Rules } from '../../game/rules.js';
import type { ReadShot, ViewInput } from '../../game/shot.js';
import { checkPossible } from '../answers.js';
import { shareOf, type Budget } from '../counting/budget.js';
import { constraintsOf } from '../counting/constraints.js';
import { shotSettings, type Settings, type ShotOptions } from '../options.js';
import { positionOf } from '../position.js';
import { closestCounts } from './best-counts.js';
import { aimLikeExpert } from './expert/aim.js';
import { raterByOdds } from './likeliest.js';
import { awaitAnswer, rateAlike, rateLikeHunter } from './ratings.js';

/** The next `count` cells of a game that is known to be unfinished. */
export function aim(
  rules: Rules,
  shots: readonly ReadShot[],
  count: number,
  budget: Budget,
  settings: Settings,
): Cell[] {
  const cells =
    settings.level === 'expert' ? aimLikeExpert(rules, shots, count, budget, settings) : [];
  if (cells.length < count) {
    const rate = raterOf(rules, shots, budget, settings);
    while (cells.length < count) {
      const ratings = rate(cells);
      for (const { cell } of shots) ratings[cell] = -1;
      for (const cell of cells) ratings[cell] = -1;
      cells.push(bestCell(ratings, settings.random));
    }
  }
  return cells.map((cell) => cellName(rules, cell));
}

/** How a level rates the cells, given those that its salvo has called so far. */
function raterOf(
  rules: Rules,
  shots: readonly ReadShot[],
  budget: Budget,
  settings: Settings,
): (called: readonly number[]) => number[] {
  const { level } = settings;
  if (level === 'random') {
    const ratings = rateAlike(rules, shots);
    return () => ratings;
  }
  const constraints = constraintsOf(rules, shots);
  if (level === 'likeliest') {
    return raterByOdds(constraints, closestCounts(constraints, budget, settings));
  }
  const ratings = rateLikeHunter(constraints);
  return (called) => {
    if (level === 'hunter' && called.length > 0) awaitAnswer(ratings, rules, called.at(-1)!);
    return ratings;
  };
}

/** One of the cells with the best rating. Answers that cannot be true may leave some with none. */
function bestCell(ratings: readonly number[], random: Random): number {
  let best = -Infinity;
  const cells: number[] = [];
  for (let cell = 0; cell < ratings.length; cell++) {
    const rating = ratings[cell]! || 0;
    if (rating > best) [best, cells.length] = [rating, 0];
    if (rating === best) cells.push(cell);
  }
  return cells[below(random, cells.length)]!;
}

/** Whether the shots have hit every cell of the fleet. */
export function isFleetSunk({ fleet }: Rules, shots: readonly ReadShot[]): boolean {
  return shots.filter(({ result }) => result !== 'miss').length === totalLength(fleet);
}

/** The cells to call together in a salvo of `count` shots. */
export function chooseSalvo(view: ViewInput, count: number, options: ShotOptions = {}): Cell[] {
  const { rules, shots } = positionOf(view);
  const settings = shotSettings(rules, options);
  const budget = settings.budget();
  checkPossible(rules, shots, shareOf(budget, 1 / 4).deadline);
  if (isFleetSunk(rules, shots)) {
    throw new BattleshipError('game-over', 'The game is over: every ship is sunk.');
  }
  const open = rules.width * rules.height - shots.length;
  if (!isWhole(count, 1, open)) {
    const message = `A salvo must have 1 to ${open} shots, one for each cell that is left, not ${quote(count)}.`;
    throw new BattleshipError('wrong-shot-count', message);
  }
  return aim(rules, shots, count, budget, settings);
}

/**
 * The cell to shoot at next.
 *
 * @example chooseShot({ rules: presets.classic, shots: [] }, { level: 'likeliest', seed: 1 });
 */
export function chooseShot(view: ViewInput, options: ShotOptions = {}): Cell {
  return chooseSalvo(view, 1, options)[0]!;
}
