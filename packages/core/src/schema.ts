/** The shapes of data from outside. Each message completes the sentence "… must be". */
import * as v from 'valibot';
import { isRecord, isWhole, unexpected, unknownKey, unknownKeyText } from './arguments.js';
import type { CommonCode, ErrorClass } from './errors.js';

/** A schema that reads anything into a fresh `Value`. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

type Output<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

const quoted = (words: readonly unknown[]) => words.map((word) => JSON.stringify(word)).join(', ');

/** `true` or `false`. */
export const flag: Schema<boolean> = /* @__PURE__ */ v.boolean('true or false');

/** Any whole number that is exact. */
export const wholeNumber: Schema<number> = /* @__PURE__ */ v.custom<number>(
  Number.isSafeInteger,
  'a whole number',
);

/** A whole number from `min` to `max`. */
export function integer(min: number, max: number): Schema<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return v.custom<number>((value) => isWhole(value, min, max), expected);
}

/** A whole number from `min` to one of an engine's limits. Above that it is past a limit. */
export function limited(min: number, limit: number): Schema<number> {
  const expected = `a whole number from ${min} to ${limit}`;
  return v.pipe(
    v.custom<number>((value) => isWhole(value, min, Infinity), expected),
    v.maxValue(limit, expected),
  );
}

/** Text of a bounded length. */
export function text(max: number): Schema<string> {
  return v.pipe(v.string('text'), v.maxLength(max, `text of at most ${max} characters`));
}

/** One of some words or numbers. */
export function oneOf<const Word extends string | number>(words: readonly Word[]): Schema<Word> {
  return v.picklist(words, `one of ${quoted(words)}`);
}

/** A list that is measured before any item is read, so that a huge one is refused at once. */
export function list<Item>(item: Schema<Item>, max: number, items: string): Schema<Item[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, `a list of ${items}`),
    v.maxLength(max, `a list of at most ${max} ${items}`),
    v.array(item),
  );
}

/** A list of exactly two values. */
export function pair<A, B>(first: Schema<A>, second: Schema<B>, shape: string): Schema<[A, B]> {
  return v.pipe(
    v.custom<[unknown, unknown]>((value) => Array.isArray(value) && value.length === 2, shape),
    v.tuple([first, second]),
  );
}

/** An object with these fields, whose other keys are dropped: for JSON that others define. */
export function looseRecord<Fields extends v.ObjectEntries>(
  fields: Fields,
): Schema<Output<Fields>> {
  const object = v.object(fields);
  const other = v.never(`an object with ${quoted(Object.keys(fields))}`);
  return v.lazy((value) => (isRecord(value) ? object : other));
}

/** An object with these fields. Any other key is refused, with the nearest right one. */
export function record<Fields extends v.ObjectEntries>(fields: Fields): Schema<Output<Fields>> {
  const keys = Object.keys(fields);
  const object = v.object(fields);
  const other = v.never(`an object with ${quoted(keys)}`);
  return v.lazy((value) => {
    if (!isRecord(value)) return other;
    const key = unknownKey(value, keys);
    return key === undefined ? object : v.never(unknownKeyText(key, keys));
  });
}

/** An object whose `type` says which fields it has besides. */
export function byType<Types extends Record<string, v.ObjectEntries>>(
  types: Types,
): Schema<{ [Type in keyof Types]: { type: Type } & Output<Types[Type]> }[keyof Types]> {
  const schemas = new Map<unknown, Schema<unknown>>(
    Object.entries(types).map(([type, fields]) => [
      type,
      record({ type: v.literal(type), ...fields }),
    ]),
  );
  const other = looseRecord({ type: oneOf(Object.keys(types)) });
  const choose = (value: unknown) => (isRecord(value) ? schemas.get(value.type) : undefined);
  return v.lazy((value) => (choose(value) ?? other) as Schema<never>);
}

/** A schema that leaves the value to a function, which throws what it finds wrong. */
export function readBy<Value>(reader: (value: unknown) => Value): Schema<Value> {
  return v.pipe(v.unknown(), v.transform(reader));
}

/**
 * Reads the value at the path `root`. The first fault is thrown with its path and with `code`, or
 * with `limit-exceeded` if the value is only too large.
 */
export function read<Value, Code extends string = never>(
  EngineError: ErrorClass<Code | CommonCode>,
  root: string,
  value: unknown,
  schema: Schema<Value>,
  code: NoInfer<Code> | CommonCode = 'invalid-argument',
): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path: steps = [], message, input }] = result.issues;
  const path = steps.reduce(
    (start, { key }) => start + (typeof key === 'number' ? `[${key}]` : `.${String(key)}`),
    root,
  );
  if (steps.at(-1)?.origin === 'key') throw new EngineError(code, `${path} is missing.`, { path });
  // Of all messages, only that of an unknown key is a question, and whole.
  if (message.endsWith('?')) throw new EngineError(code, `${path} ${message}`, { path });
  const pastLimit = type === 'max_length' || type === 'max_value';
  throw unexpected(EngineError, path, message, input, pastLimit ? 'limit-exceeded' : code);
}
