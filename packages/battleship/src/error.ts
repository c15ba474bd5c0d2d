/** What went wrong, as a word that a program can rely on. */
export type ErrorCode =
  | 'invalid-rules'
  | 'invalid-option'
  | 'invalid-cell'
  | 'off-board'
  | 'invalid-ship'
  | 'overhang'
  | 'overlap'
  | 'touching'
  | 'wrong-fleet'
  | 'fleet-cannot-fit'
  | 'fleet-too-crowded'
  | 'invalid-action'
  | 'invalid-state'
  | 'wrong-phase'
  | 'out-of-turn'
  | 'wrong-shot-count'
  | 'repeated-shot'
  | 'game-over'
  | 'invalid-shot'
  | 'contradiction'
  | 'over-budget'
  | 'too-large'
  | 'empty-save'
  | 'invalid-json'
  | 'foreign-format'
  | 'newer-version'
  | 'invalid-save';

/** Where a fault lies. Only the fields that apply are present. */
export interface Place {
  /** The cell at fault, such as `'B7'`. */
  readonly cell?: string;
  /** The index of the ship in its fleet. */
  readonly ship?: number;
  /** The index of the shot in its list. */
  readonly shot?: number;
  /** The JSON path of the field, such as `'rules.fleet[2].length'`. */
  readonly path?: string;
}

/** Why something is not allowed, as plain data. */
export interface Refusal extends Place {
  readonly code: ErrorCode;
  readonly message: string;
}

/** The only error that this package throws. */
export class BattleshipError extends Error implements Refusal {
  override readonly name = 'BattleshipError';
  readonly code: ErrorCode;
  declare readonly cell?: string;
  declare readonly ship?: number;
  declare readonly shot?: number;
  declare readonly path?: string;

  constructor(code: ErrorCode, message: string, place: Place = {}) {
    super(message);
    this.code = code;
    Object.assign(this, place);
  }
}

const QUOTED_LENGTH = 40;

/** A caller's value as a message may show it: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const short = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
    return JSON.stringify(short).replace(/\p{Cc}/gu, '\ufffd');
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return isObject(value) ? 'an object' : typeof value === 'symbol' ? 'a symbol' : String(value);
}

/** Whether a caller's value has fields to read. */
export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

/** Whether a caller's value is a whole number from `min` to `max`. */
export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}
