// Plain JavaScript callers can pass anything, whatever the types say.
import { BowlingError, quote, type ErrorCode } from './errors.js';

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** The error for an argument that is not what `expected` describes. */
export function unexpected(
  expected: string,
  value: unknown,
  code: ErrorCode = 'invalid-argument',
): BowlingError {
  return new BowlingError(code, `Expected ${expected}, not ${quote(value)}.`);
}

export function checkOptions<Options extends object>(options: Options): Options {
  if (!isRecord(options)) throw unexpected('an object of options', options);
  return options;
}
