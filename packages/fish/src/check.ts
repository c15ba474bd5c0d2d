/** Checks on what callers pass in. Every fault becomes a `FishError` that names its place. */
import * as v from 'valibot';
import { FishError, type ErrorCode } from './errors.js';
import type { State } from './game/state.js';

const LONGEST_QUOTE = 40;

/** A short, harmless description of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  const plain = Object(value) === value ? 'an object' : (value as number | null | undefined);
  return value === undefined ? 'nothing' : String(plain);
}

/** A fault's code follows from the start of its path. Any other name is an argument's. */
const CODES = new Map<string, ErrorCode>([
  ['$', 'invalid-input'],
  ['reply', 'invalid-input'],
  ['action', 'invalid-action'],
  ['board', 'invalid-board'],
  ['tile', 'invalid-tile'],
]);

const codeAt = (path: string) => CODES.get(path.split(/[.[]/)[0]!) ?? 'invalid-argument';

/** The error for a value that is not what `expected` says, at a JSON path or an argument's name. */
export function unexpected(
  path: string,
  expected: string,
  value: unknown,
  code = codeAt(path),
): FishError {
  return new FishError(code, `${path} must be ${expected}, but got ${describe(value)}.`, { path });
}

/** Returns `value` if it is a whole number from `min` to `max`. Above `max` is past a limit. */
export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  const whole = typeof value === 'number' && Number.isInteger(value);
  if (whole && value >= min && value <= max) return value;
  const code = whole && value > max ? 'limit-exceeded' : undefined;
  throw unexpected(name, `a whole number from ${min} to ${max}`, value, code);
}

/** Returns `seed` if it is an integer, and a fresh seed if it is absent. */
export function checkSeed(seed: unknown): number {
  if (seed === undefined) return crypto.getRandomValues(new Uint32Array(1))[0]!;
  if (typeof seed === 'number' && Number.isSafeInteger(seed)) return seed;
  throw unexpected('seed', 'a whole number', seed);
}

/** Refuses an argument that is not an object of options. */
export function checkOptions<Options>(options: Options): Options {
  if (!isRecord(options)) throw unexpected('options', 'an object', options);
  if (options.scoreLastTiles === undefined) return options;
  // Taken for options, a rule set would give a game by the default rules.
  const message = 'A rule set goes in the option rules, as in { rules: presets.boxed }.';
  throw new FishError('invalid-argument', message, { path: 'options' });
}

/** Refuses what is plainly no state. States come from the engine, so their cells are trusted. */
export function checkState(state: State): void {
  const value: unknown = state;
  if (
    isRecord(value) &&
    value.rules &&
    value.phase &&
    value.board &&
    value.players &&
    value.removed
  )
    return;
  throw unexpected('state', 'a state from createGame, parseState or apply', value);
}

/** Whether a value is an object other than a list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a value with a schema whose messages say what is expected. */
export function read<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  root = '$',
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path = [], message, input }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const place = root + steps.join('');
  if (path.at(-1)?.origin === 'key') {
    throw new FishError(codeAt(place), `${place} is missing.`, { path: place });
  }
  const pastLimit = type === 'max_length' || type === 'max_value';
  throw unexpected(place, message, input, pastLimit ? 'limit-exceeded' : undefined);
}
