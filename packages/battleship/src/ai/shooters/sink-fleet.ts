import type { Fleet } from '../../fleet/ship.js';
import { allSunk, attack, deployFleet } from '../../game/board.js';
import { frozenRules, type PresetName, type Rules } from '../../game/rules.js';
import { shotsAt } from '../../game/seal.js';
import type { Shot } from '../../game/shot.js';
import { firesAgain, salvoSize } from '../../game/turn.js';
import { shotSettings, type ShotOptions } from '../options.js';
import { positionOf } from '../position.js';
import { aim } from './choose-shot.js';

/** One shooter's whole game against a fleet. */
export interface Sinking {
  /** The shots with their answers, in order. */
  readonly shots: readonly Shot[];
  /** The turns that the shots took under the rules' way of taking turns. */
  readonly turns: number;
}

/** Lets a shooter, who sees only the answers, fire until the fleet is sunk. Nobody fires back. */
export function sinkFleet(
  chosen: Rules | PresetName,
  fleet: Fleet,
  options: ShotOptions = {},
): Sinking {
  const rules = frozenRules(chosen);
  let board = deployFleet(rules, fleet);
  const settings = shotSettings(rules, options);
  let turns = 0;
  while (!allSunk(board)) {
    const { shots } = positionOf({ rules, shots: shotsAt(board) });
    const last = shots.at(-1);
    if (!last || !firesAgain(rules, last.result)) turns++;
    const count = salvoSize(rules, fleet.length, shots.length);
    for (const cell of aim(rules, shots, count, settings.budget(), settings)) {
      if (!allSunk(board)) board = attack(board, cell);
    }
  }
  return { shots: board.shots, turns };
}
