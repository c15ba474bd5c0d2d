// Plain JavaScript callers can pass anything, whatever the types say.
import type { CommonCode, ErrorClass, GameError } from './errors.js';
import { nearest } from './nearest.js';

/** Whether a value is an array. Unlike `Array.isArray`, it keeps the type of the items. */
export const isList: (value: unknown) => value is readonly unknown[] = Array.isArray;

/** Whether a value is an object other than a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !isList(value);
}

/** Whether a value is a whole number from `min` to `max`. */
export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

const LONGEST_QUOTE = 40;

/** A caller's value as a message shows it: short, on one line, and harmless in a terminal. */
export function quote(value: unknown): string {
  if (isList(value)) return `a list of ${value.length}`;
  if (Object(value) === value) return isRecord(value) ? 'an object' : 'a function';
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return (typeof value === 'string' ? JSON.stringify(short) : short).replace(/\p{C}/gu, '\ufffd');
}

/** The error for the value at `path`, which is not what `expected` describes. */
export function unexpected<Code extends string = never>(
  EngineError: ErrorClass<Code | CommonCode>,
  path: string,
  expected: string,
  value: unknown,
  code: NoInfer<Code> | CommonCode = 'invalid-argument',
): GameError {
  return new EngineError(code, `${path} must be ${expected}, but got ${quote(value)}.`, { path });
}

/** Returns `value` if it is a whole number from `min` to `max`. Above `max` is past a limit. */
export function checkInteger(
  EngineError: ErrorClass,
  path: string,
  value: unknown,
  min: number,
  max: number,
): number {
  if (isWhole(value, min, max)) return value;
  const code = isWhole(value, max, Infinity) ? 'limit-exceeded' : undefined;
  throw unexpected(EngineError, path, `a whole number from ${min} to ${max}`, value, code);
}

/** The first of an object's keys that is none of `keys`. */
export function unknownKey(value: object, keys: readonly string[]): string | undefined {
  for (const key in value) if (!keys.includes(key)) return key;
  return undefined;
}

/** The words for a key that is none of `keys`. They end with a question mark. */
export function unknownKeyText(key: string, keys: readonly string[]): string {
  return `has no key ${quote(key)}; did you mean "${nearest(key, keys)}"?`;
}

/** Returns `value` if it is an object with no keys but `keys`. */
export function checkKeys<Value, Code extends string = never>(
  EngineError: ErrorClass<Code | CommonCode>,
  path: string,
  value: Value,
  keys: readonly (keyof Value & string)[],
  code: NoInfer<Code> | CommonCode = 'invalid-argument',
): Value {
  if (!isRecord(value)) throw unexpected(EngineError, path, 'an object', value, code);
  const key = unknownKey(value, keys);
  if (key === undefined) return value;
  throw new EngineError(code, `${path} ${unknownKeyText(key, keys)}`, { path });
}

/** Freezes plain data and everything in it. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
