import { cellIndex, cellName, type Cell } from '../game/cell.js';
import { isWhole, quote, type Random } from '@games/core';
import { randomOf } from '../random.js';
import { BattleshipError, checkOptions } from '../errors.js';
import { checkFit, spareCells } from '../fleet/fit.js';
import { limits } from '../limits.js';
import type { Rules } from '../game/rules.js';
import {
  announce,
  readView,
  repeatedShot,
  type Answer,
  type ReadShot,
  type View,
} from '../game/shot.js';
import { isImpossible, provesImpossible, countLayouts } from './counting/count-layouts.js';
import { constraintsOf } from './counting/constraints.js';
import { evenOut } from './counting/symmetry.js';
import { cellChances } from './counting/layout-counts.js';

/** The budget and the seed of a count. */
export interface OddsOptions {
  /** How much may be computed, up to `limits.oddsWork`. A million takes about 10 ms. */
  readonly work?: number;
  /** The seed for sampling. Without one, a view always gives the same result. */
  readonly seed?: number;
}

/** Where the ships may be, if every layout that agrees with the shots is equally likely. */
export interface Odds {
  /** Whether every layout was counted. If not, the figures come from a sample. */
  readonly exact: boolean;
  /** How many layouts agree with the shots. Ships of one length count as different. */
  readonly layouts: number;
  /** Each cell's chance of holding a ship: 1 for a hit, 0 for a miss. */
  readonly cells: Readonly<Record<Cell, number>>;
  /** The largest standard error that a cell's chance can have: 0 if `exact`. */
  readonly error: number;
}

const ODDS_WORK = 10_000_000;

/** The budget of one search for a layout, or for the proof that there is none. */
const PROOF_WORK = 2_000_000;

/** Checks a caller's budget and seed. */
export function readBudget(options: OddsOptions, usual: number): { work: number; random: Random } {
  checkOptions(options);
  const { work = usual, seed = 0 } = options;
  if (!isWhole(work, 1, limits.oddsWork)) {
    const message = `work must be a whole number from 1 to ${limits.oddsWork}, not ${quote(work)}.`;
    throw new BattleshipError('invalid-argument', message, { path: 'work' });
  }
  return { work, random: randomOf(seed) };
}

/**
 * Each cell's chance of holding a ship, given all that the answers and their order prove. Throws
 * `contradiction`, naming the first shot that cannot be true, if no layout agrees with them.
 *
 * @example odds({ rules: presets.classic, shots: [] }).layouts; // 30093975536
 */
export function odds(view: View, options: OddsOptions = {}): Odds {
  const shots = readView(view);
  const { work, random } = readBudget(options, ODDS_WORK);
  const { rules } = view;
  spareCells(rules);
  const constraints = constraintsOf(rules, shots);
  const counts = countLayouts(constraints, work, random);
  if (provesImpossible(counts)) throw contradiction(rules, shots);
  if (counts.total === 0) {
    checkPossible(rules, shots);
    throw new BattleshipError(
      'over-budget',
      'The layouts that agree with these shots are too rare to find within the budget: allow more work.',
    );
  }
  const cells: Record<Cell, number> = {};
  const chances = cellChances(constraints, counts);
  if (counts.error > 0) evenOut(chances, rules, shots);
  chances.forEach((share, cell) => (cells[cellName(rules, cell)] = share));
  const layouts = Math.min(counts.layouts * constraints.namings, Number.MAX_VALUE);
  return { exact: counts.error === 0, layouts, cells, error: counts.error };
}

/**
 * The answers that a shot at this cell could still get, with a ship's name where the rules
 * announce one. An answer is left out only if it is proved impossible.
 *
 * @example possibleAnswers({ rules: presets.classic, shots: [] }, 'A1'); // miss or hit
 */
export function possibleAnswers(view: View, at: Cell): Answer[] {
  const shots = readView(view);
  const { rules } = view;
  const cell = cellIndex(rules, at);
  if (shots.some((shot) => shot.cell === cell)) throw repeatedShot(cellName(rules, cell));
  checkPossible(rules, shots);
  const answers = new Map<string, [Answer, number | undefined]>();
  answers.set('miss', [{ result: 'miss' }, undefined]);
  for (const sinks of [false, true]) {
    for (const ship of rules.fleet.keys()) {
      const answer = announce(rules, ship, sinks);
      const named = answer.ship === undefined ? undefined : ship;
      answers.set(`${answer.result} ${named ?? ''}`, [answer, named]);
    }
  }
  const budget = Math.min(PROOF_WORK, (12 * PROOF_WORK) / answers.size);
  return [...answers.values()]
    .filter(([{ result }, ship]) => {
      return !isImpossible(constraintsOf(rules, [...shots, { cell, result, ship }]), budget);
    })
    .map(([answer]) => answer);
}

/** Throws if the fleet is proved not to fit, or the shots to contradict each other. */
export function checkPossible(rules: Rules, shots: readonly ReadShot[]): void {
  spareCells(rules);
  if (isImpossible(constraintsOf(rules, shots), PROOF_WORK)) throw contradiction(rules, shots);
}

/** The error for shots that no layout agrees with. More shots never undo that, so halve the list. */
function contradiction(rules: Rules, shots: readonly ReadShot[]): BattleshipError {
  let possible = 0;
  let impossible = shots.length;
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    if (isImpossible(constraintsOf(rules, shots.slice(0, middle)), PROOF_WORK)) impossible = middle;
    else possible = middle;
  }
  if (possible === 0) checkFit(rules);
  const { cell, result, ship } = shots[possible]!;
  const at = cellName(rules, cell);
  const name = ship === undefined ? 'a ship' : `the ${rules.fleet[ship]!.name}`;
  const claim = { miss: 'be a miss', hit: `hit ${name}`, sunk: `sink ${name}` }[result];
  const afloat = result === 'hit' && rules.announce !== 'hit' ? ' that stays afloat' : '';
  return new BattleshipError(
    'contradiction',
    `Shot ${possible + 1}: ${at} cannot ${claim}${afloat}, since no layout of the fleet agrees with that and the shots before it. Check this answer and the earlier ones.`,
    { cell: at, shot: possible, path: `shots[${possible}]` },
  );
}
