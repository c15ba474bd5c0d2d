/* How turns are taken. The game and the shooters both follow these two rules. */
import type { Rules } from './rules.js';
import type { Answer } from './shot.js';

/** The cells to call at once, for a player with `afloat` ships who has `fired` so many shots. */
export function salvoSize(rules: Rules, afloat: number, fired: number): number {
  return rules.turn === 'salvo' ? Math.min(afloat, rules.width * rules.height - fired) : 1;
}

/** Whether the player whose last shot had this result fires again in the same turn. */
export function firesAgain(rules: Rules, result: Answer['result']): boolean {
  return rules.turn === 'again' && result !== 'miss';
}
