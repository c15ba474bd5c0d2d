/*
 * A shooter that goes by the odds looks first where most placements cross, which is the middle of the
 * board. So the expert prefers placements that few others cross. It starts from a uniform fleet and
 * moves one ship at a time (a Metropolis walk), so every legal layout stays possible and no cell
 * becomes a safe bet.
 *
 * As it learns where an opponent really fires first, it avoids those places instead.
 */
import { checkKeys, type Random } from '@games/core';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { BattleshipError } from '../../errors.js';
import { clash, drop, type LooseHull } from '../../fleet/hull.js';
import { drawHulls } from '../../fleet/random-fleet.js';
import { fleetAt, type Fleet } from '../../fleet/ship.js';
import { rulesOf, type PresetName, type Rules } from '../../game/rules.js';
import { randomOf, type SeedOptions } from '../../random.js';
import { placementOf } from '../counting/placement.js';
import { shelterOf, type Habits, type Shelter } from '../habits/habits.js';
import { readLevel, type Level } from '../levels.js';

/** Whose fleet to hide, and from whom. */
export interface HideOptions extends SeedOptions {
  /** By default the strongest. */
  readonly level?: Level;
  /** The opponent's, from `learnHabits`. The expert avoids where they tend to fire first. */
  readonly habits?: Habits;
}

/** A shelter may be small, and then takes longer to find. */
const MOVES_PER_SHIP = { usual: 40, sheltered: 200 };

/** A placement's weight is its traffic to the power of minus this. Short ships are found last. */
const SHYNESS = { short: 4, long: 2 };
const SHORT = 3;

/**
 * The computer's own fleet: hidden from the odds at the `expert` level, and uniform below it.
 *
 * @example hideFleet(presets.classic, { level: 'expert' });
 */
export function hideFleet(chosen: Rules | PresetName, options: HideOptions = {}): Fleet {
  const rules = rulesOf(chosen);
  const { habits, seed } = checkKeys(BattleshipError, 'options', options, [
    'level',
    'habits',
    'seed',
  ]);
  const random = randomOf(seed);
  const level = readLevel(options);
  const shelter = habits === undefined ? undefined : shelterOf(rules, habits);
  const hulls = drawHulls(rules, random);
  const moves = level === 'expert' ? MOVES_PER_SHIP[shelter ? 'sheltered' : 'usual'] : 0;
  for (let move = 0; move < moves * hulls.length; move++) {
    tryMoving(rules, hulls, move % hulls.length, random, shelter);
  }
  return fleetAt(hulls);
}

function tryMoving(
  rules: Rules,
  hulls: LooseHull[],
  ship: number,
  random: Random,
  shelter?: Shelter,
): void {
  const from = hulls[ship]!;
  const to = { ...from };
  drop(to, rules, random);
  const ratio = traffic(rules, from) / traffic(rules, to);
  let appeal = 1;
  for (let n = from.length <= SHORT ? SHYNESS.short : SHYNESS.long; n > 0; n--) appeal *= ratio;
  if (shelter) {
    const safety = shelter.safety.get(from.length)!;
    appeal =
      (appeal ** (1 - shelter.trust) * safety[placementOf(to)]!) / safety[placementOf(from)]!;
  }
  if (uniformFloat32(random) >= appeal) return;
  if (hulls.every((other) => other === from || !clash(to, other, rules.touching))) hulls[ship] = to;
}

/** How often the placements of the fleet's ships cross a hull's cells on the empty board. */
function traffic({ width, height }: Rules, hull: LooseHull): number {
  const length = Math.max(hull.length, SHORT);
  const crossings = (at: number, side: number) =>
    Math.max(0, Math.min(at + 1, side - at, length, side - length + 1));
  let sum = 1;
  for (let y = hull.south; y <= hull.north; y++) {
    for (let x = hull.west; x <= hull.east; x++) sum += crossings(x, width) + crossings(y, height);
  }
  return sum;
}
