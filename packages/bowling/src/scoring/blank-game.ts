import { emptyFrame, type Frame } from './frame.js';
import { FRAMES, presets, resolveRules, type RulesOption } from './rules.js';

/** Presets, their names and the default: the choices that cannot change under us. */
const byChoice = new Map<unknown, readonly Frame[]>();
/** Rules that differ only in name share their frames, so there are only so many. */
const byContent = new Map<string, readonly Frame[]>();

/** The ten frames before the first ball, from which all others of these rules are reached. */
export function blankGame(choice: RulesOption['rules']): readonly Frame[] {
  const known = byChoice.get(choice);
  if (known) return known;

  const rules = resolveRules(choice);
  const content = Object.values({ ...rules, name: '' }).join();
  let frames = byContent.get(content);
  if (!frames) {
    const early = emptyFrame(rules, false);
    frames = [...Array.from({ length: FRAMES - 1 }, () => early), emptyFrame(rules, true)];
    byContent.set(content, frames);
  }
  if (typeof choice !== 'object' || Object.values(presets).includes(choice)) {
    byChoice.set(choice, frames);
  }
  return frames;
}
