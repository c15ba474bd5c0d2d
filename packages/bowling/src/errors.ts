import { GameError } from '@games/core';

/** What went wrong, in a form that programs can rely on. */
export type ErrorCode =
  | 'invalid-argument'
  | 'invalid-rules'
  | 'invalid-setup'
  | 'invalid-action'
  | 'invalid-state'
  | 'invalid-ball'
  | 'invalid-mark'
  | 'invalid-split'
  | 'too-many-pins'
  | 'impossible-count'
  | 'pin-not-standing'
  | 'short-frame'
  | 'frame-over'
  | 'game-over'
  | 'out-of-turn'
  | 'wrong-bowler'
  | 'no-such-ball'
  | 'drops-balls'
  | 'limit-exceeded'
  | 'empty-save'
  | 'not-json'
  | 'foreign-format'
  | 'newer-version'
  | 'invalid-save'
  | 'illegal-action'
  | 'not-utf8'
  | 'workbook'
  | 'invalid-quote'
  | 'invalid-header'
  | 'invalid-row'
  | 'invalid-score'
  | 'score-mismatch'
  | 'unfinished'
  | 'invalid-date'
  | 'ambiguous-dates'
  | 'conflict'
  | 'mixed-seasons'
  | 'unknown-night'
  | 'unknown-season'
  | 'unknown-sheet';

/** Why something is not allowed, and where, as plain data. */
export interface Refusal {
  /** Which kind of fault it is. */
  readonly code: ErrorCode;
  /** A sentence for people, which says what is wrong and where. */
  readonly message: string;
  /** The seat's index. */
  readonly player?: number;
  /** The frame, from 1. */
  readonly frame?: number;
  /** The ball within its frame, from 1. */
  readonly ball?: number;
  /** The line of a league file, from 1. */
  readonly line?: number;
  /** The value at fault, in an argument (`seats[1].name`) or in a save (`$.actions[3]`). */
  readonly path?: string;
  /** The marks of the later balls that a correction would remove. */
  readonly dropped?: readonly string[];
}

/** The only error that this package throws. It has the fields of a {@link Refusal}. */
export class BowlingError extends GameError<Refusal> implements Refusal {
  /** Names the class in a stack trace. */
  override readonly name = 'BowlingError';
  declare readonly player?: number;
  declare readonly frame?: number;
  declare readonly ball?: number;
  declare readonly line?: number;
  declare readonly dropped?: readonly string[];
}
