/* How a game stands. All of it is public, so a view serves as well as the state. */
import type { ForfeitReason } from '@games/core';
import { opponent, type Player } from './action.js';
import { hitsIn, type Shot } from './shot.js';
import { readState, type Progress } from './state.js';
import { dueIn, isView, spectatorView, type StateOrView } from './view.js';

/** A player's whole turn of fire: a shot, a salvo, or a run of hits and the miss that ends it. */
export interface TurnOfFire {
  /** Who fired. */
  readonly player: Player;
  /** The shots with their answers, in order. */
  readonly shots: readonly Shot[];
}

/** How a game ended. */
export interface Outcome {
  /** Who sank the other fleet, or stayed when the other player left. */
  readonly winner: Player;
  /** The other player. */
  readonly loser: Player;
  /** How many shots the winner fired. */
  readonly shots: number;
  /** How many of them hit. */
  readonly hits: number;
  /** Why the loser left, if its fleet was not sunk. */
  readonly forfeit?: ForfeitReason;
}

/** A game loop asks at every turn, so a state is spared the making of a view. */
function progressOf(game: StateOrView): Progress {
  return isView(game) ? spectatorView(game) : readState(game);
}

/** Whether a fleet has been sunk, or a player has forfeited. */
export function isOver(game: StateOrView): boolean {
  return progressOf(game).phase === 'over';
}

/** The winner, in a list that is empty until the game is over. */
export function winners(game: StateOrView): Player[] {
  const { phase, turn } = progressOf(game);
  return phase === 'over' ? [turn] : [];
}

/**
 * Who acts next where players share a device: the first who is not ready, or else who fires. At
 * the end it is nobody.
 */
export function whoseTurn(game: StateOrView): Player | undefined {
  const { phase, turn, ready } = progressOf(game);
  if (phase === 'placing') return ready[0] ? 1 : 0;
  return phase === 'firing' ? turn : undefined;
}

/** How many cells the next `fire` must name: 0 while nobody may fire. */
export function shotsDue(game: StateOrView): number {
  return isView(game) ? spectatorView(game).shotsDue : dueIn(readState(game));
}

/** The latest turn of each player who has fired, the older first. The newer may still go on. */
export function latestFire(game: StateOrView): TurnOfFire[] {
  const { latest = [], shots } = spectatorView(game);
  return latest.map(({ player, count }) => ({ player, shots: shots[player].slice(-count) }));
}

/** How the game ended, or `undefined` while it goes on. */
export function outcome(game: StateOrView): Outcome | undefined {
  const { rules, phase, turn: winner, shots, forfeit } = spectatorView(game);
  if (phase !== 'over') return undefined;
  const hits = hitsIn({ rules, shots: shots[winner] });
  const ending = { winner, loser: opponent(winner), shots: shots[winner].length, hits };
  return forfeit ? { ...ending, forfeit: forfeit.reason } : ending;
}
