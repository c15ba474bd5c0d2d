/** Checks on what callers pass in. Every fault becomes a `FishError` that names its place. */
import * as core from '@games/core';
import { isList, isRecord, isWhole } from '@games/core';
import { read as readWith, type Schema } from '@games/core/schema';
import { FishError, type ErrorCode } from './errors.js';
import { limits } from './limits.js';

/** A fault's code follows from the start of its path. Any other name is an argument's. */
const CODES = new Map<string, ErrorCode>([
  ['$', 'invalid-input'],
  ['reply', 'invalid-input'],
  ['state', 'invalid-state'],
  ['action', 'invalid-action'],
  ['board', 'invalid-board'],
  ['tile', 'invalid-tile'],
]);

const codeAt = (path: string) =>
  CODES.get(path.startsWith('$') ? '$' : path.split(/[.[]/)[0]!) ?? 'invalid-argument';

/** The error for a problem at a JSON path or an argument's name. */
export function fault(path: string, problem: string, at?: FishError['at']): FishError {
  return new FishError(codeAt(path), `${path} ${problem}.`, { path, at });
}

/** The error for a value that is not what `expected` says. */
export function unexpected(path: string, expected: string, value: unknown, code = codeAt(path)) {
  if (value === undefined && /\.\w+$/.test(path)) return fault(path, 'is missing');
  return core.unexpected<ErrorCode>(FishError, path, expected, value, code);
}

/** Returns `value` if it is a whole number from `min` to `max`. Above `max` is past a limit. */
export function checkInteger(path: string, value: unknown, min: number, max: number): number {
  if (isWhole(value, min, max)) return value;
  const code = isWhole(value, max, Infinity) ? 'limit-exceeded' : undefined;
  throw unexpected(path, `a whole number from ${min} to ${max}`, value, code);
}

/** The error for what is no whole number from 0 to `max`, where more is not a matter of limits. */
export const outOfRange = (path: string, value: unknown, max: number) =>
  unexpected(path, `a whole number from 0 to ${max}`, value);

/** Returns `value` if it is a list of at most `max` items, whatever they are. */
export function checkList(path: string, value: unknown, max: number, items: string) {
  if (!isList(value)) throw unexpected(path, `a list of ${items}`, value);
  if (value.length <= max) return value;
  throw unexpected(path, `a list of at most ${max} ${items}`, value, 'limit-exceeded');
}

/** Returns `value` if it is one of a few choices. */
export function checkOneOf<const Choice>(
  path: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  for (const choice of choices) if (choice === value) return choice;
  throw unexpected(path, `one of ${choices.map(core.quote).join(', ')}`, value);
}

/** Returns `value` if it is an object, with no keys but `keys` if those are given. */
export function checkRecord(path: string, value: unknown, keys?: readonly string[]) {
  if (!isRecord(value)) throw unexpected(path, 'an object', value);
  if (!keys || core.unknownKey(value, keys) === undefined) return value;
  return core.checkKeys<typeof value, ErrorCode>(FishError, path, value, keys, codeAt(path));
}

/** Returns `value` if it is an object. It should have `keys`, and as the course's JSON may have more. */
export function checkFields(path: string, value: unknown, keys: readonly string[]) {
  if (isRecord(value)) return value;
  throw unexpected(path, `an object with ${keys.map(core.quote).join(', ')}`, value);
}

/** Returns `options` if it is an object with no keys but `keys`. */
export function checkOptions<Options>(
  options: Options,
  keys: readonly (keyof Options & string)[],
): Options {
  if (isRecord(options) && 'scoreLastTiles' in options) {
    throw fault(
      'options',
      'is a rule set, which goes in the option rules, as in { rules: presets.boxed }',
    );
  }
  return checkRecord('options', options, keys) as Options;
}

/** Returns `seed` if it is an integer, and a fresh seed if it is absent. */
export const checkSeed = (seed: unknown): number => core.checkSeed(FishError, seed);

/** Text within the size limit, without its byte-order mark and surrounding space. */
export const checkText = (subject: string, text: unknown): string =>
  core.checkText(FishError, subject, text, limits.textLength);

/** Reads the value at the path `root` with a schema. */
export const read = <Value>(schema: Schema<Value>, value: unknown, root = '$'): Value =>
  readWith<Value, ErrorCode>(FishError, root, value, schema, codeAt(root));
