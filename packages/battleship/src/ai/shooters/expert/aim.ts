import type { Rules } from '../../../game/rules.js';
import type { ReadShot } from '../../../game/shot.js';
import { constraintsOf } from '../../counting/constraints.js';
import { shareOf, type Budget } from '../../counting/budget.js';
import type { Settings } from '../../options.js';
import { closestCounts, quickCounts } from '../best-counts.js';
import { isPacked, isThrifty, thriftiestCells } from './clearance.js';
import type { Candidate } from './features.js';
import { score } from './network.js';
import { shortlistOf } from './candidates.js';
import { WEIGHTS } from './weights.js';

/** A shot of a salvo with less than this chance is taken for a miss when choosing the next. */
const LIKELY = 0.5;

/**
 * A candidate needs this share of the best one's chance. The network has only seen the classic
 * fleet, and this keeps it from wandering off a wounded ship among very different ones.
 */
const BAR = 0.5;

/** The part of the budget that goes into counting a packed fleet. */
const PACKED_SHARE = 0.4;

/** The expert's next `count` cells, or fewer if time is up or no other cell can hold a ship. */
export function aimLikeExpert(
  rules: Rules,
  shots: readonly ReadShot[],
  count: number,
  budget: Budget,
  settings: Settings,
): number[] {
  const supposed = [...shots];
  const cells: number[] = [];
  while (cells.length < count && (cells.length === 0 || performance.now() < budget.deadline)) {
    const constraints = constraintsOf(rules, supposed);
    for (const cell of cells) {
      constraints.fired[Math.floor(cell / rules.width)]! |= 1 << (cell % rules.width);
    }
    const counts = isPacked(rules, count)
      ? closestCounts(constraints, shareOf(budget, PACKED_SHARE), settings)
      : quickCounts(constraints, shareOf(budget, 1 / count), settings);
    if (isThrifty(rules, constraints, count)) {
      return [
        ...cells,
        ...thriftiestCells(constraints, counts, count - cells.length, rules, settings.random),
      ];
    }
    const { chances, candidates } = shortlistOf(constraints, counts, settings.random);
    if (candidates.length === 0) break;
    const cell = bestOf(candidates, chances);
    cells.push(cell);
    if (chances[cell]! < LIKELY) supposed.push({ cell, result: 'miss', ship: undefined });
  }
  return cells;
}

function bestOf(all: readonly Candidate[], chances: readonly number[]): number {
  const bar = BAR * Math.max(...all.map(({ cell }) => chances[cell]!));
  const candidates = all.filter(({ cell }) => chances[cell]! >= bar);
  if (candidates.length === 1) return candidates[0]!.cell;
  const scores = candidates.map(({ features }) => score(WEIGHTS, features));
  return candidates[scores.indexOf(Math.max(...scores))]!.cell;
}
