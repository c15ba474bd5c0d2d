import { GameError, unexpected, type CommonCode, type Refusal as GameRefusal } from '@games/core';

/** What went wrong, as a word that a program can rely on. */
export type ErrorCode =
  | CommonCode
  | 'invalid-rules'
  | 'invalid-cell'
  | 'off-board'
  | 'invalid-ship'
  | 'overhang'
  | 'overlap'
  | 'touching'
  | 'wrong-fleet'
  | 'fleet-cannot-fit'
  | 'fleet-too-crowded'
  | 'invalid-state'
  | 'wrong-phase'
  | 'out-of-turn'
  | 'wrong-shot-count'
  | 'repeated-shot'
  | 'game-over'
  | 'invalid-shot'
  | 'contradiction'
  | 'over-budget';

/** Why something is not allowed, as plain data. Only the fields that apply are present. */
export interface Refusal extends GameRefusal<ErrorCode> {
  /** The cell at fault, such as `'B7'`. */
  readonly cell?: string;
  /** The index of the ship in its fleet. */
  readonly ship?: number;
  /** The index of the ship in its way, which comes earlier in the fleet. */
  readonly other?: number;
  /** Why the ship cannot be placed, for a screen on which it is plain which ship is meant. */
  readonly detail?: string;
  /** The index of the shot in its list. */
  readonly shot?: number;
}

/** The only error that this package throws. */
export class BattleshipError extends GameError<Refusal> implements Refusal {
  /** Tells this error from others where `instanceof` cannot. */
  override readonly name = 'BattleshipError';
  declare readonly cell?: string;
  declare readonly ship?: number;
  declare readonly other?: number;
  declare readonly detail?: string;
  declare readonly shot?: number;
}

/** The error for a value that is not as `wanted`. Unlike a path, its `subject` is any words. */
export function mustBe(
  code: ErrorCode,
  subject: string,
  wanted: string,
  value: unknown,
  place?: Partial<Refusal>,
): BattleshipError {
  const { message } = unexpected(BattleshipError, subject, wanted, value);
  return new BattleshipError(code, message, place);
}
