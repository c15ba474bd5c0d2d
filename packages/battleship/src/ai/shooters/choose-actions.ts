import { below, isList, isRecord, isWhole, quote } from '@games/core';
import { randomOf } from '../../random.js';
import { BattleshipError, checkOptions } from '../../errors.js';
import type { Action } from '../../game/action.js';
import type { PlayerView } from '../../game/view.js';
import { hideFleet } from './hide-fleet.js';
import { chooseSalvo, type ShotOptions } from './choose-shot.js';

const SEEDS = 2 ** 32;

/**
 * What the computer does next in a two-player game: it hides its fleet and is ready, or it fires.
 * One seed serves for a whole game. Without one, no two games are alike.
 */
export function chooseActions(view: PlayerView, options: ShotOptions = {}): Action[] {
  checkOptions(options);
  if (
    !isRecord(view) ||
    !isRecord(view.own) ||
    !isList(view.shots) ||
    !isList(view.ready) ||
    !isWhole(view.player, 0, 1)
  ) {
    const message = `Expected a view from playerView, not ${quote(view)}.`;
    throw new BattleshipError('invalid-state', message);
  }
  const { player } = view;
  if (!view.ready[player]) {
    return [
      { type: 'place', player, fleet: hideFleet(view.rules, options) },
      { type: 'ready', player },
    ];
  }
  if (view.phase !== 'firing' || view.turn !== player) {
    throw new BattleshipError('out-of-turn', "It is not this player's turn to fire.");
  }
  const seed = below(randomOf(options.seed), SEEDS) + view.shots.length;
  const cells = chooseSalvo(view, view.shotsDue, { ...options, seed });
  return [{ type: 'fire', player, at: view.rules.turn === 'salvo' ? cells : cells[0]! }];
}
