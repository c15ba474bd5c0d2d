import { isList, isRecord, isWhole, unexpected } from '@games/core';
import { BattleshipError } from '../../errors.js';
import type { Rules } from '../../game/rules.js';
import { limits } from '../../limits.js';
import {
  allPlacements,
  eachPlacement,
  lengthOf,
  placementOf,
  placementAt,
  placementCount,
} from '../counting/placement.js';
import type { Prior } from '../counting/prior.js';
import { MOST_FAVOURITES, type Favourite } from './favourites.js';
import type { Kind } from './history.js';
import { sumOf } from './probability.js';
import { pairFactorOf, RELATIONS } from './relations.js';
import { MOST_STYLES } from './styles.js';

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
  /** The ways in which the opponent may place a new fleet, the likeliest first. */
  readonly styles: readonly {
    /** The chance that the next fleet is placed in this way. */
    readonly chance: number;
    /** For each length of ship, how much each of its placements is liked. */
    readonly liking: Readonly<Record<number, readonly number[]>>;
    /** How much each way for two ships to lie to each other is liked. */
    readonly pairs: readonly number[];
  }[];
  /** The whole fleets that the opponent may use next, the likeliest first. */
  readonly favourites: readonly {
    /** The chance that the next fleet is this one. */
    readonly chance: number;
    /** Each ship's length and placement, in one number. */
    readonly ships: readonly number[];
  }[];
  /** Where the opponent searches first, if their shots were given. */
  readonly fire?: {
    /** How far their searches agree with each other, from 0 to 1. */
    readonly trust: number;
    /** For each length of ship, how late each of its placements is searched. */
    readonly safety: Readonly<Record<number, readonly number[]>>;
  };
}

type ByLength = Habits['styles'][number]['liking'];

/** Where to hide from an opponent: a weight by a ship's length and then its placement. */
export interface Shelter {
  readonly trust: number;
  readonly safety: ReadonlyMap<number, Float64Array>;
}

/** Every weight lies between this and its inverse, so that no layout is ever ruled out. */
const LEAST_WEIGHT = 1e-6;

/** A favourite's ship is its placement times this, plus its length. */
const LENGTHS = 32;

/** A weight or a chance as habits hold it. */
export function rounded(weight: number): number {
  const kept = Math.min(1 / LEAST_WEIGHT, Math.max(LEAST_WEIGHT, weight));
  const scale = 10 ** Math.max(0, 3 - Math.floor(Math.log10(kept)));
  return Math.round(kept * scale) / scale;
}

/** A weight for each kind and place, as habits hold them. */
export function writeWeights(
  kinds: readonly Kind[],
  lists: readonly (readonly number[])[],
): ByLength {
  return Object.fromEntries(kinds.map(({ length }, kind) => [length, lists[kind]!.map(rounded)]));
}

/** A favourite fleet as habits hold it. */
export function writeFavourite({ chance, hulls }: Favourite): Habits['favourites'][number] {
  const ships = hulls.map((hull) => placementOf(hull) * LENGTHS + lengthOf(hull));
  return { chance: rounded(chance), ships };
}

/** What a caller's habits say of the opponent's fleet. Throws unless they fit the rules. */
export function priorOf(rules: Rules, habits: Habits): Prior {
  checkBoard(rules, habits);
  const styles = readEach(habits.styles, 1, MOST_STYLES, 'habits.styles', (style, path) => {
    checkWeights(style.pairs, RELATIONS, `${path}.pairs`);
    const weights = byPlacement(rules, style.liking, `${path}.liking`);
    return { chance: style.chance, weights, pairFactor: pairFactorOf(rules, style.pairs) };
  });
  const favourites = readEach(
    habits.favourites,
    0,
    MOST_FAVOURITES,
    'habits.favourites',
    ({ chance, ships }, path) => {
      const isShip = (ship: unknown) => isWhole(ship, 1, placementAt(0, rules.height, 0) * LENGTHS);
      if (!isList(ships) || ships.length > limits.ships || ![...ships].every(isShip)) {
        throw damaged(`${path}.ships`);
      }
      return {
        chance,
        ships: ships.map((ship) => ({
          length: ship % LENGTHS,
          placement: Math.floor(ship / LENGTHS),
        })),
      };
    },
  );
  return { styles, favourites };
}

/** Reads a list of so many entries, each of which has a chance. */
function readEach<Entry extends { readonly chance: number }, Read>(
  list: readonly Entry[],
  least: number,
  most: number,
  path: string,
  read: (entry: Entry, path: string) => Read,
): Read[] {
  if (!isList(list) || !isWhole(list.length, least, most)) throw damaged(path);
  return Array.from(list, (entry, i) => {
    if (!isRecord(entry) || !isWeight(entry.chance) || entry.chance > 1)
      throw damaged(`${path}[${i}]`);
    return read(entry, `${path}[${i}]`);
  });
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

/** For each length of ship, each placement's share of the weight. */
function byPlacement(
  { width, height, fleet }: Rules,
  lists: ByLength,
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
    const sum = sumOf(list);
    let index = 0;
    eachPlacement(placements, (placement) => (own[placement] = list[index++]! / sum));
    weights.set(length, own);
  }
  return weights;
}

function checkWeights(list: unknown, count: number, path: string): void {
  if (!isList(list) || list.length !== count) throw damaged(path);
  for (const weight of list) if (!isWeight(weight)) throw damaged(path);
}

function isWeight(weight: unknown): boolean {
  return typeof weight === 'number' && weight >= LEAST_WEIGHT && weight <= 1 / LEAST_WEIGHT;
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
