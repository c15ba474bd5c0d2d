import { checkKeys, isWhole, unexpected, type Random } from '@games/core';
import { BattleshipError } from '../errors.js';
import type { Rules } from '../game/rules.js';
import { limits } from '../limits.js';
import { randomOf } from '../random.js';
import type { Budget } from './counting/budget.js';
import type { Prior } from './counting/prior.js';
import { priorOf, type Habits } from './habits/habits.js';
import { readLevel, type Level } from './levels.js';

/** What to suppose of the opponent, and how much to compute. */
export interface OddsOptions {
  /** From `learnHabits`. Without them, every layout is equally likely. */
  readonly habits?: Habits;
  /** How much may be computed, up to `limits.oddsWork`. A million takes at most about 10 ms. */
  readonly work?: number;
  /** Stops counting after this many milliseconds, even if some work is left. */
  readonly timeMs?: number;
  /** Drives samples and breaks ties. Without one `odds` repeats itself, and a shooter does not. */
  readonly seed?: number;
}

/** Who shoots, and with what budget for each turn. */
export interface ShotOptions extends OddsOptions {
  /** By default the strongest. */
  readonly level?: Level;
}

/** A caller's options, checked. */
export interface Settings {
  readonly level: Level;
  readonly prior: Prior | undefined;
  readonly random: Random;
  /** A fresh budget, whose time starts now. */
  readonly budget: () => Budget;
}

const ODDS_KEYS = ['habits', 'work', 'timeMs', 'seed'] as const;
export const SHOT_KEYS = [...ODDS_KEYS, 'level'] as const;

const ODDS_WORK = 10_000_000;
const SHOT_WORK = 2_000_000;

/** Checks the options of `odds`. */
export function oddsSettings(rules: Rules, options: OddsOptions): Settings {
  const { seed = 0 } = checkKeys(BattleshipError, 'options', options, ODDS_KEYS);
  return settingsOf(rules, { ...options, seed }, ODDS_WORK);
}

/** Checks the options of a shooter. */
export function shotSettings(rules: Rules, options: ShotOptions): Settings {
  return settingsOf(rules, checkKeys(BattleshipError, 'options', options, SHOT_KEYS), SHOT_WORK);
}

function settingsOf(rules: Rules, options: ShotOptions, usualWork: number): Settings {
  const { habits, work = usualWork, timeMs = Infinity, seed } = options;
  if (!isWhole(work, 1, limits.oddsWork)) {
    throw unexpected(BattleshipError, 'work', `a whole number from 1 to ${limits.oddsWork}`, work);
  }
  if (typeof timeMs !== 'number' || !(timeMs > 0)) {
    throw unexpected(BattleshipError, 'timeMs', 'a number of milliseconds above 0', timeMs);
  }
  return {
    level: readLevel(options),
    prior: habits === undefined ? undefined : priorOf(rules, habits),
    random: randomOf(seed),
    budget: () => ({ work, deadline: performance.now() + timeMs }),
  };
}
