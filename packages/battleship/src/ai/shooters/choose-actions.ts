import { below, isRecord, quote } from '@games/core';
import { BattleshipError } from '../../errors.js';
import type { Action } from '../../game/action.js';
import { readView } from '../../game/shot.js';
import { spectatorView, type PlayerView } from '../../game/view.js';
import { randomOf } from '../../random.js';
import { shotSettings, type ShotOptions } from '../options.js';
import { aim } from './choose-shot.js';
import { hideFleet } from './hide-fleet.js';

const SEEDS = 2 ** 32;

/**
 * What the computer does next in a two-player game: it hides its fleet and is ready, or it fires.
 * One seed serves for a whole game. Without one, no two games are alike.
 */
export function chooseActions(view: PlayerView, options: ShotOptions = {}): Action[] {
  if (!isRecord(view) || !('own' in view)) {
    const message = `Expected a view from playerView, not ${quote(view)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  const { rules } = spectatorView(view);
  const { player, shots } = view;
  const settings = shotSettings(rules, options);
  const budget = settings.budget();
  const { level } = settings;
  if (view.phase === 'placing' && !view.ready[player]) {
    const fleet = hideFleet(rules, { level, seed: options.seed, habits: options.habits });
    return [
      { type: 'place', player, fleet },
      { type: 'ready', player },
    ];
  }
  if (view.phase !== 'firing' || view.turn !== player) {
    throw new BattleshipError('out-of-turn', "It is not this player's turn to fire.");
  }
  const random = randomOf(below(settings.random, SEEDS) + shots.length);
  // A game's answers are true, so no time goes into proving that some layout agrees with them.
  const cells = aim(rules, readView(view), view.shotsDue, budget, { ...settings, random });
  return [{ type: 'fire', player, at: rules.turn === 'salvo' ? cells : cells[0]! }];
}
