import { checkKeys, isWhole, unexpected } from '@games/core';
import { BattleshipError } from '../errors.js';
import { cellName, type Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { ReadShot, ViewInput } from '../game/shot.js';
import { salvoSize } from '../game/turn.js';
import { constraintsOf } from './counting/constraints.js';
import { readLevel, type Level } from './levels.js';
import { odds, type Odds } from './odds.js';
import { SHOT_KEYS, type ShotOptions } from './options.js';
import { positionOf } from './position.js';
import { chooseSalvo, isFleetSunk } from './shooters/choose-shot.js';
import { isThrifty } from './shooters/expert/clearance.js';

/** Who advises, and on how many cells. */
export interface AdviceOptions extends ShotOptions {
  /** By default one, or a whole fleet's salvo. It is cut to the cells that are left. */
  readonly count?: number;
}

/** What an assistant shows. */
export interface Advice {
  /** What `odds` gives for the view. */
  readonly odds: Odds;
  /** Where to shoot: nowhere once the fleet is sunk. */
  readonly aim: readonly Cell[];
  /** A sentence that says why, if a likelier cell was passed over. */
  readonly reason?: string;
}

/** A smaller difference does not show in whole percents. */
const VISIBLE = 0.005;

/**
 * The odds, where to shoot next, and why if that is not the likeliest cell.
 *
 * @example advise({ rules: presets.classic, shots: [] }, { seed: 1 }).aim;
 */
export function advise(view: ViewInput, options: AdviceOptions = {}): Advice {
  const { rules, shots } = positionOf(view);
  checkKeys(BattleshipError, 'options', options, [...SHOT_KEYS, 'count']);
  const { count = salvoSize(rules, rules.fleet.length, 0), habits, work, seed } = options;
  if (!isWhole(count, 1, Infinity)) {
    throw unexpected(BattleshipError, 'count', 'a whole number from 1', count, 'wrong-shot-count');
  }
  const level = readLevel(options);
  const timeMs =
    typeof options.timeMs === 'number' && options.timeMs > 0 ? options.timeMs / 2 : options.timeMs;
  const chances = odds(view, { habits, work, timeMs, seed });
  if (isFleetSunk(rules, shots)) return { odds: chances, aim: [] };
  const open = rules.width * rules.height - shots.length;
  const aim = chooseSalvo(view, Math.min(count, open), { habits, work, timeMs, seed, level });

  const taken = new Set([...aim, ...shots.map(({ cell }) => cellName(rules, cell))]);
  const { cells } = chances;
  const [likeliest] = Object.keys(cells)
    .filter((cell) => !taken.has(cell))
    .sort((a, b) => cells[b]! - cells[a]!);
  const least = Math.min(...aim.map((cell) => cells[cell]!));
  if (likeliest === undefined || cells[likeliest]! - least < VISIBLE) return { odds: chances, aim };
  const reason = `${likeliest} is likelier, but ${whyNot(rules, shots, level, aim.length)}.`;
  return { odds: chances, aim, reason };
}

function whyNot(rules: Rules, shots: readonly ReadShot[], level: Level, count: number): string {
  if (level === 'random' || level === 'hunter') return `the ${level} level does not go by the odds`;
  const constraints = constraintsOf(rules, shots);
  const keepsToWater = isThrifty(rules, constraints, count);
  if (count > 1 && !keepsToWater) return 'a salvo finds more when it is spread out';
  if (level === 'likeliest') return 'only within the error of a quicker count';
  if (keepsToWater) return 'a miss there may fall in water that a wreck clears anyway';
  return constraints.hits.some(Boolean)
    ? 'this shot should tell more about all the ships'
    : 'this shot should leave the ships fewer gaps to hide in';
}
