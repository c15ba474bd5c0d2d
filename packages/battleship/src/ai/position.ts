import { rulesOf, type Rules } from '../game/rules.js';
import { readView, type ReadShot, type ViewInput } from '../game/shot.js';

/** A caller's view, checked. */
export function positionOf(view: ViewInput): { rules: Rules; shots: ReadShot[] } {
  const shots = readView(view);
  return { rules: rulesOf(view.rules), shots };
}
