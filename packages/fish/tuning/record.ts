import type { Action, RulesName } from '../src/index.js';

/** One game of self-play on a standard board. A file of games has one on each line. */
export interface GameRecord {
  readonly rules: RulesName;
  readonly players: number;
  readonly seed: number;
  /** Until every floe was decided. */
  readonly turns: readonly Turn[];
  readonly finalScores: readonly number[];
}

export interface Turn {
  readonly action: Action;
  /** What the search thought of the position, for the player to act. */
  readonly value: number;
  /** Whether the action was drawn at random in place of the search's. */
  readonly isRandom: boolean;
}
