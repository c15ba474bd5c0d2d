import { chanceOf, type SeedOptions } from '../chance.js';
import { drawFleet } from '../random-fleet.js';
import { checkRules, type Rules } from '../rules.js';
import type { Fleet } from '../ship.js';
import { readLevel, type Level } from './levels.js';

/** Whose fleet to hide. Without a seed it is drawn from fresh entropy. */
export interface HideOptions extends SeedOptions {
  /** By default the strongest. */
  readonly level?: Level;
}

/** The computer's own fleet. */
export function hideFleet(rules: Rules, options: HideOptions = {}): Fleet {
  checkRules(rules);
  const chance = chanceOf(options);
  readLevel(options);
  return drawFleet(rules, chance);
}
