import { jumpedRandom } from '@games/core';
import { checkInteger, checkOptions, checkSeed } from '../check.js';
import { loadPlaced } from './load.js';
import { NONE } from './kernel.js';
import { randomGames } from './random-games.js';
import { limits } from '../limits.js';
import type { State } from '../game/state.js';

/** How many random games to play. */
export interface PlayoutOptions {
  /** 1,000 by default. */
  readonly games?: number | undefined;
  /** The same seed plays the same games. Without one, they are new each time. */
  readonly seed?: number | undefined;
}

/** The outcome of random games. Lists follow `state.players`. */
export interface PlayoutResult {
  /** How many games each player won. A shared win counts for each of the winners. */
  readonly wins: number[];
  /** Each player's mean fish at the end, with those already taken. */
  readonly meanScores: number[];
  /** The mean number of slides in a game. */
  readonly meanMoves: number;
}

/**
 * Plays games to the end from a position after placement, with every legal move equally likely.
 *
 * @example
 * playout(parseState(json), { seed: 1, games: 1000 }).wins;
 */
export function playout(state: State, options: PlayoutOptions = {}): PlayoutResult {
  const kernel = loadPlaced(state, 'Random games are played');
  const { games = 1000, seed } = checkOptions(options, ['games', 'seed']);
  checkInteger('games', games, 1, limits.games);
  const turn = state.phase === 'over' ? NONE : state.turn;
  const { wins, scores, moves } = randomGames(kernel, turn, games, jumpedRandom(checkSeed(seed)));
  return { wins, meanScores: scores.map((sum) => sum / games), meanMoves: moves / games };
}
