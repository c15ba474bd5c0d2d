/** The shared checks on what callers pass in, bound to `FishError`. */
import * as core from '@games/core';
import { read as readWith, type Schema } from '@games/core/schema';
import { FishError, type ErrorCode } from './errors.js';
import type { State } from './game/state.js';
import { limits } from './limits.js';

/** A fault's code follows from the start of its path. Any other name is an argument's. */
const CODES = new Map<string, ErrorCode>([
  ['$', 'invalid-input'],
  ['reply', 'invalid-input'],
  ['action', 'invalid-action'],
  ['board', 'invalid-board'],
  ['tile', 'invalid-tile'],
]);

const codeAt = (path: string) => CODES.get(path[0] === '$' ? '$' : path) ?? 'invalid-argument';

/** The error for a value that is not what `expected` says, at a JSON path or an argument's name. */
export const unexpected = (path: string, expected: string, value: unknown, code = codeAt(path)) =>
  core.unexpected<ErrorCode>(FishError, path, expected, value, code);

/** Reads the value at the path `root`. */
export const read = <Value>(schema: Schema<Value>, value: unknown, root = '$'): Value =>
  readWith<Value, ErrorCode>(FishError, root, value, schema, codeAt(root));

/** Returns `value` if it is a whole number from `min` to `max`. Above `max` is past a limit. */
export const checkInteger = (name: string, value: unknown, min: number, max: number): number =>
  core.checkInteger(FishError, name, value, min, max);

/** Returns `seed` if it is an integer, and a fresh seed if it is absent. */
export const checkSeed = (seed: unknown): number => core.checkSeed(FishError, seed);

/** Text within the size limit, without its byte-order mark and surrounding space. */
export const checkText = (subject: string, text: unknown): string =>
  core.checkText(FishError, subject, text, limits.textLength);

/** Returns `options` if it is an object with no keys but `keys`. */
export function checkOptions<Options>(
  options: Options,
  keys?: readonly (keyof Options & string)[],
): Options {
  if (core.isRecord(options) && 'scoreLastTiles' in options) {
    const message = 'A rule set goes in the option rules, as in { rules: presets.boxed }.';
    throw new FishError('invalid-argument', message, { path: 'options' });
  }
  return core.checkKeys(
    FishError,
    'options',
    options,
    keys ?? (Object.keys(Object(options)) as never),
  );
}

/** Refuses what is plainly no state. */
export function checkState(state: State): void {
  const value: unknown = state;
  if (
    core.isRecord(value) &&
    value.rules &&
    value.phase &&
    value.board &&
    value.players &&
    value.removed
  )
    return;
  throw unexpected('state', 'a state from createGame, parseState or apply', value);
}
