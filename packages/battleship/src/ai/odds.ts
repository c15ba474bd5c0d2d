import { BattleshipError } from '../errors.js';
import { checkFit, spareCells } from '../fleet/fit.js';
import { cellName, type Cell } from '../game/cell.js';
import { totalLength, type Rules } from '../game/rules.js';
import type { ViewInput } from '../game/shot.js';
import { checkPossible, contradiction } from './answers.js';
import { propagateBeliefs } from './counting/belief-propagation.js';
import { hurried, shareOf, type Budget } from './counting/budget.js';
import { constraintsOf, supposing, type Constraints } from './counting/constraints.js';
import { countLayouts } from './counting/count-layouts.js';
import { densityOf } from './counting/density.js';
import { hasLayout } from './counting/impossible.js';
import { cellChances } from './counting/layout-counts.js';
import { estimateUnder, type Prior } from './counting/prior.js';
import { evenOut } from './counting/symmetry.js';
import { oddsSettings, type OddsOptions } from './options.js';
import { positionOf } from './position.js';

/** Where the ships may be, given the shots. */
export interface Odds {
  /** Whether every layout was counted, and each taken as equally likely. */
  readonly exact: boolean;
  /** How the chances were found. They are estimated under habits, and where samples are too rare. */
  readonly method: 'counted' | 'sampled' | 'estimated';
  /** How many layouts agree with the shots. Ships of one length count as different. */
  readonly layouts: number;
  /** Each cell's chance of holding a ship. It is 0 or 1 only where the shots prove it. */
  readonly cells: Readonly<Record<Cell, number>>;
  /** The largest standard error that a cell's chance can have: 0 if counted, 0.5 if estimated. */
  readonly error: number;
}

/** A sample with a larger error is worth fewer than 16 layouts, and an estimate does better. */
const POOR_SAMPLE = 0.125;

/** No chance varies more than this. */
const LARGEST_ERROR = 0.5;

/** How near a chance may come to 0 or 1 without a proof. */
const DOUBT = 1e-4;

const SCALING_ROUNDS = 40;

/** For how many cells of a sample a proof is sought, and with how much work for each. */
const MOST_PROOFS = 40;
const PROOF_WORK = 10_000;

/**
 * Each cell's chance of holding a ship, given all that the answers and their order prove. Throws
 * `contradiction`, naming the first shot that cannot be true, if no layout agrees with them.
 *
 * @example odds({ rules: presets.classic, shots: [] }).layouts; // 30093975536
 */
export function odds(view: ViewInput, options: OddsOptions = {}): Odds {
  const { rules, shots } = positionOf(view);
  const { prior, random, budget: start } = oddsSettings(rules, options);
  const budget = start();
  spareCells(rules);
  const constraints = constraintsOf(rules, shots);
  let counts = countLayouts(constraints, hurried(budget, 0.8), random);
  if (counts.total === 0) {
    if (counts.error === 0) throw contradiction(rules, shots);
    checkFit(rules);
    checkPossible(rules, shots, shareOf(budget, 1 / 2).deadline);
  }
  if (counts.error > POOR_SAMPLE) {
    counts = propagateBeliefs(constraints, shareOf(budget, 1 / 4))?.counts() ?? counts;
  }
  if (counts.total === 0) {
    throw new BattleshipError(
      'over-budget',
      'No layout of the fleet was found that agrees with these shots, though none was ruled out. Check the answers.',
    );
  }

  const chances = cellChances(constraints, counts);
  if (counts.error > 0) {
    evenOut(chances, rules, shots);
    doubtUnproved(chances, constraints, budget);
  }
  const believed = prior && leanByHabits(chances, constraints, prior, budget);
  const error = believed ? 1 : counts.error;
  if (error >= 1) addUpToFleet(chances, rules);
  const cells: Record<Cell, number> = {};
  chances.forEach((chance, cell) => (cells[cellName(rules, cell)] = chance));
  return {
    exact: error === 0,
    method: error === 0 ? 'counted' : error < 1 ? 'sampled' : 'estimated',
    layouts: Math.min(Math.max(1, counts.layouts) * constraints.namings, Number.MAX_VALUE),
    cells,
    error: Math.min(error, LARGEST_ERROR),
  };
}

/**
 * Moves each open cell's odds by as much as the prior moves their estimate, which cancels most of
 * the estimate's own error. It says whether there was an estimate.
 */
function leanByHabits(
  chances: number[],
  constraints: Constraints,
  prior: Prior,
  budget: Budget,
): boolean {
  const [plain, learnt] = [
    propagateBeliefs(constraints, shareOf(budget, 1 / 4))?.counts(),
    estimateUnder(prior, constraints, shareOf(budget, 1 / 2)),
  ].map((counts) => counts && cellChances(constraints, counts));
  if (!plain || !learnt) return false;
  for (const cell of openCells(chances)) {
    chances[cell] = scaled(chances[cell]!, oddsOf(learnt[cell]!) / oddsOf(plain[cell]!));
  }
  return true;
}

/** An estimate lets ships overlap. This scales all open cells' odds until the chances add up. */
function addUpToFleet(chances: number[], { fleet }: Rules): void {
  const open = openCells(chances);
  const sure = chances.filter((chance) => chance === 1).length;
  const left = totalLength(fleet) - sure;
  let [low, high] = [DOUBT ** 2, DOUBT ** -2];
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    const factor = Math.sqrt(low * high);
    const sum = open.reduce((all, cell) => all + scaled(chances[cell]!, factor), 0);
    if (sum < left) low = factor;
    else high = factor;
  }
  for (const cell of open) chances[cell] = scaled(chances[cell]!, low);
}

function openCells(chances: readonly number[]): number[] {
  return [...chances.keys()].filter((cell) => chances[cell]! > 0 && chances[cell]! < 1);
}

function oddsOf(chance: number): number {
  return doubted(chance) / (1 - doubted(chance));
}

/** The chance whose odds are `factor` times as great. */
function scaled(chance: number, factor: number): number {
  return doubted(1 - 1 / (1 + factor * oddsOf(chance)));
}

function doubted(chance: number): number {
  return Math.min(1 - DOUBT, Math.max(DOUBT, chance));
}

/** A sample can miss a cell, or always cover it, by luck. Only a proof makes a chance 0 or 1. */
function doubtUnproved(chances: number[], constraints: Constraints, { deadline }: Budget): void {
  const { width, hits, located } = constraints;
  const density = cellChances(constraints, densityOf(constraints));
  const extremes: number[] = [];
  chances.forEach((chance, cell) => {
    const y = Math.floor(cell / width);
    const isShip = ((hits[y]! | located[y]!) >> (cell % width)) & 1;
    if (!isShip && density[cell]! > 0 && doubted(chance) !== chance) extremes.push(cell);
  });
  extremes
    .sort((a, b) => chances[b]! - chances[a]!)
    .forEach((cell, rank) => {
      const sure = Math.round(chances[cell]!);
      const proved =
        rank < MOST_PROOFS &&
        performance.now() < deadline &&
        hasLayout(supposing(constraints, cell, sure ? 'miss' : 'hit'), {
          work: PROOF_WORK,
          deadline,
        }) === false;
      chances[cell] = proved ? sure : doubted(chances[cell]!);
    });
}
