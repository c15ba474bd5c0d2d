/** What went wrong, as a word that a program can rely on. */
export type ErrorCode =
  | 'invalid-rules'
  | 'invalid-argument'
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
  | 'limit-exceeded'
  | 'empty-save'
  | 'not-json'
  | 'foreign-format'
  | 'newer-version'
  | 'invalid-save'
  | 'illegal-action';

/** Where a fault lies. Only the fields that apply are present. */
export interface Place {
  /** The cell at fault, such as `'B7'`. */
  readonly cell?: string;
  /** The index of the ship in its fleet. */
  readonly ship?: number;
  /** The index of the shot in its list. */
  readonly shot?: number;
  /** The field's path in an argument (`'rules.fleet[2]'`) or in a save (`'$.actions[3]'`). */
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
    Object.assign(this, placeOf(place));
  }

  /** The error as plain data. */
  toJSON(): Refusal {
    return { code: this.code, message: this.message, ...placeOf(this) };
  }
}

/** Runs `attempt`, and returns why it was refused, if it was. */
export function refusalOf(attempt: () => unknown): Refusal | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    return error.toJSON();
  }
}

/** Runs `attempt`. If it is refused, the error gains a wider `place` and a message `prefix`. */
export function within<T>(prefix: string, place: Place, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    throw new BattleshipError(error.code, prefix + error.message, { ...placeOf(error), ...place });
  }
}

function placeOf({ cell, ship, shot, path }: Place): Place {
  const fields = Object.entries({ cell, ship, shot, path });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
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

/** Whether a caller's value is an array. Unlike `Array.isArray`, it keeps the type of the items. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Throws unless a caller's options are an object. */
export function checkOptions(options: unknown): void {
  if (isObject(options) && !isList(options)) return;
  const message = `The options must be an object, not ${quote(options)}.`;
  throw new BattleshipError('invalid-argument', message);
}
