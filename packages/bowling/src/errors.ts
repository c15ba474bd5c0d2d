/** What went wrong, in a form that programs can rely on. */
export type ErrorCode =
  | 'invalid-argument'
  | 'invalid-rules'
  | 'invalid-setup'
  | 'invalid-action'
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
  | 'unknown-night';

/** Why something is not allowed, and where, as plain data. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
  /** The seat's index. */
  readonly player?: number;
  /** The frame, from 1. */
  readonly frame?: number;
  /** The ball within its frame, from 1. */
  readonly ball?: number;
  /** The line of a league file, from 1. */
  readonly line?: number;
  /** The JSON path in a save, such as `$.actions[3]`. */
  readonly path?: string;
  /** The marks of the later balls that a correction would remove. */
  readonly dropped?: readonly string[];
}

type Details = Omit<Refusal, 'code' | 'message'>;

/** The only error that this package throws. It has the fields of a {@link Refusal}. */
export class BowlingError extends Error implements Refusal {
  override readonly name = 'BowlingError';
  readonly code: ErrorCode;
  declare readonly player?: number;
  declare readonly frame?: number;
  declare readonly ball?: number;
  declare readonly line?: number;
  declare readonly path?: string;
  declare readonly dropped?: readonly string[];
  readonly #details: Details;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.#details = details;
    Object.assign(this, details);
  }

  /** The error as plain data. */
  toJSON(): Refusal {
    return { code: this.code, message: this.message, ...this.#details };
  }
}

/** The refusal in a caught error. Any other error is a defect, and goes on up. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof BowlingError) return error.toJSON();
  throw error;
}

/** A caught error again, with its wider context before the message. */
export function within(
  context: string,
  error: unknown,
  changes: Partial<Omit<Refusal, 'message'>>,
): BowlingError {
  const { code, message, ...details } = { ...refusalOf(error), ...changes };
  return new BowlingError(code, `${context}: ${message}`, details);
}

/** A caller's value as a message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? 'an object' : String(value);
}
