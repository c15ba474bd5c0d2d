import { GameError, type CommonCode } from '@games/core';
import type { Position } from './game/state.js';

/** What went wrong, in a form that programs can rely on. */
export type ErrorCode =
  | CommonCode
  // Input
  | 'invalid-state'
  | 'invalid-input'
  | 'invalid-board'
  | 'invalid-tile'
  | 'too-few-tiles'
  // Actions
  | 'game-over'
  | 'wrong-phase'
  | 'unknown-player'
  | 'out-of-turn'
  | 'no-tile'
  | 'occupied'
  | 'not-one-fish'
  | 'no-penguin'
  | 'not-straight'
  | 'blocked'
  | 'must-move';

/** Why an action or an input is refused, as plain data. */
export interface Refusal {
  /** The kind of fault. */
  readonly code: ErrorCode;
  /** What is wrong, in a sentence for people. */
  readonly message: string;
  /** The cell at fault. */
  readonly at?: Position | undefined;
  /** The JSON path of the value at fault, such as `$.players[1].score`. */
  readonly path?: string | undefined;
}

/** The only error that the engine throws. It has the fields of a {@link Refusal}. */
export class FishError extends GameError<Refusal> {
  /** Tells this error from others where `instanceof` cannot. */
  override readonly name = 'FishError';
  /** The cell at fault. */
  declare readonly at?: Position;
}
