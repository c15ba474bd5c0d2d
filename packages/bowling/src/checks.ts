// The shared argument checks, throwing this engine's error.
import * as core from '@games/core';
import { BowlingError, type ErrorCode } from './errors.js';

/** The error for the value at `path`, which is not what `expected` describes. */
export const unexpected = (path: string, expected: string, value: unknown, code?: ErrorCode) =>
  core.unexpected<ErrorCode>(BowlingError, path, expected, value, code);

/** Returns `value` if it is an object with no keys but `keys`. */
export const checkKeys = <Value>(
  path: string,
  value: Value,
  keys: readonly (keyof Value & string)[],
  code?: ErrorCode,
) => core.checkKeys<Value, ErrorCode>(BowlingError, path, value, keys, code);

/** A value while its fields are filled in. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
