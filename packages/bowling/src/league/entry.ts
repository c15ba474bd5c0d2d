import type { Refusal } from '../errors.js';
import type { Game } from '../scoring/frames.js';
import type { Variant } from '../scoring/rules.js';
import type { Scorecard } from '../scoring/scorecard.js';

/** An average that a bowler brings to the league. */
export interface EnteringAverage {
  readonly average: number;
  /** The games behind it. With them it is carried on; without, it only sets the first handicap. */
  readonly games?: number;
}

/** Who bowled a game, and when. */
export interface Labels {
  readonly bowler?: string;
  readonly team?: string;
  /** The date or week, as it was written. */
  readonly night?: string;
  /** Which of the night's games it is, from 1 to 99, where the file says. */
  readonly gameNumber?: number;
  /** The game, where the row names one. */
  readonly variant?: Variant;
  readonly entering?: EnteringAverage;
  /** The line of the file on which the row starts. */
  readonly line?: number;
}

/** A game that could be scored. A row that has only a total has no `game` and no `card`. */
export interface GoodEntry extends Labels {
  readonly total: number;
  readonly game?: Game;
  readonly card?: Scorecard;
  readonly error?: undefined;
}

/** A game that could not be scored. */
export interface BadEntry extends Labels {
  readonly error: Refusal;
}

/** One game of a league file. */
export type Entry = GoodEntry | BadEntry;

/** The bowler of a game that names none. */
export const UNNAMED = '(unnamed)';
