import { checkKeys } from '../checks.js';
import { frameOf, type Frame } from './frame.js';
import { FRAMES, presets, resolveRules, type RulesOption } from './rules.js';

/** Presets, their names and the default: the choices that cannot change under us. */
const byChoice = new Map<unknown, readonly Frame[]>();
/** Rules that differ only in name share their frames, so there are only so many. */
const byContent: Record<string, readonly Frame[]> = {};

/** The ten frames before the first ball, from which all others of these rules are reached. */
export function blankGame(choice: RulesOption['rules']): readonly Frame[] {
  const known = byChoice.get(choice);
  if (known) return known;

  const rules = resolveRules(choice);
  const frames = (byContent[Object.values(rules).slice(1).join()] ??= [
    ...new Array<Frame>(FRAMES - 1).fill(frameOf(rules, false)),
    frameOf(rules, true),
  ]);
  if (typeof choice !== 'object' || Object.values(presets).includes(choice)) {
    byChoice.set(choice, frames);
  }
  return frames;
}

/** The same for a caller's options. */
export const blankFor = (options: RulesOption | undefined): readonly Frame[] =>
  blankGame(options === undefined ? options : checkKeys('options', options, ['rules']).rules);
