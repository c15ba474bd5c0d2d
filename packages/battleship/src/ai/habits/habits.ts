import { isList, isRecord, isWhole, unexpected } from '@games/core';
import { BattleshipError } from '../../errors.js';
import type { Rules } from '../../game/rules.js';
import type { Prior } from '../counting/belief-propagation.js';
import {
  allPlacements,
  eachPlacement,
  placementAt,
  placementCount,
} from '../counting/placement.js';
import { pairFactorOf, RELATIONS } from './relations.js';

/**
 * What is expected of one opponent, as plain JSON. It serves the board and ships that it was
 * learnt for. Apart from `fleets` its form may change, so store the fleets and learn again.
 */
export interface Habits {
  /** How many of the opponent's fleets it was learnt from: 0 for people in general. */
  readonly fleets: number;
  /** The columns of the board that it serves. */
  readonly width: number;
  /** The rows of that board. */
  readonly height: number;
  /** For each length of ship, how much the opponent likes each of its placements. */
  readonly liking: Readonly<Record<number, readonly number[]>>;
  /** How much the opponent likes each way for two ships to lie to each other. */
  readonly pairs: readonly number[];
  /** How late the opponent searches each placement, and how far to trust that, from 0 to 1. */
  readonly fire?: {
    readonly trust: number;
    readonly safety: Readonly<Record<number, readonly number[]>>;
  };
}

/** Where to hide from an opponent: a weight by a ship's length and then its placement. */
export interface Shelter {
  readonly trust: number;
  readonly safety: ReadonlyMap<number, Float64Array>;
}

/** Every weight lies between this and its inverse, so that no layout is ever ruled out. */
export const LEAST_WEIGHT = 1e-6;

/** What a caller's habits say of the opponent's fleet. Throws unless they fit the rules. */
export function priorOf(rules: Rules, habits: Habits): Prior {
  checkBoard(rules, habits);
  const weights = byPlacement(rules, habits.liking, 'habits.liking');
  checkWeights(habits.pairs, RELATIONS, 'habits.pairs');
  return { weights, pairFactor: pairFactorOf(rules, habits.pairs) };
}

/** What a caller's habits say of the opponent's shots, if anything. */
export function shelterOf(rules: Rules, habits: Habits): Shelter | undefined {
  checkBoard(rules, habits);
  const { fire } = habits;
  if (fire === undefined) return undefined;
  if (!isRecord(fire) || typeof fire.trust !== 'number' || !(fire.trust >= 0 && fire.trust <= 1)) {
    throw damaged('habits.fire');
  }
  return { trust: fire.trust, safety: byPlacement(rules, fire.safety, 'habits.fire.safety') };
}

function checkBoard({ width, height }: Rules, habits: Habits): void {
  if (!isRecord(habits) || !isWhole(habits.fleets, 0, Infinity)) {
    throw unexpected(BattleshipError, 'habits', 'a result of learnHabits', habits);
  }
  if (habits.width !== width || habits.height !== height) throw otherRules('board');
}

function byPlacement(
  { width, height, fleet }: Rules,
  lists: Habits['liking'],
  path: string,
): Map<number, Float64Array> {
  if (!isRecord(lists)) throw damaged(path);
  const weights = new Map<number, Float64Array>();
  for (const { length } of fleet) {
    if (weights.has(length)) continue;
    const list = lists[length];
    if (list === undefined) throw otherRules('fleet');
    const placements = allPlacements(width, height, length);
    checkWeights(list, placementCount(placements), `${path}[${length}]`);
    const own = new Float64Array(placementAt(0, height, 0));
    let index = 0;
    eachPlacement(placements, (placement) => (own[placement] = list[index++]!));
    weights.set(length, own);
  }
  return weights;
}

function checkWeights(list: unknown, count: number, path: string): void {
  if (!isList(list) || list.length !== count) throw damaged(path);
  for (const weight of list) {
    if (typeof weight !== 'number' || !(weight >= LEAST_WEIGHT && weight <= 1 / LEAST_WEIGHT)) {
      throw damaged(path);
    }
  }
}

function damaged(path: string): BattleshipError {
  return new BattleshipError('invalid-argument', `${path} is not as learnHabits made it.`, {
    path,
  });
}

function otherRules(part: string): BattleshipError {
  const message = `These habits were learnt for another ${part}: call learnHabits with the rules of this game.`;
  return new BattleshipError('invalid-argument', message, { path: 'habits' });
}
