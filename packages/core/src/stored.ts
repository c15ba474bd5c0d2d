// The envelope of everything that is stored. An engine says what goes in it, and how to replay it.
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { isRecord, isWhole, quote } from './arguments.js';
import type { ErrorClass } from './errors.js';
import { printable } from './escape.js';
import { checkText, parseJson } from './json.js';
import { read, type Schema } from './schema.js';

/** The fields that every stored thing starts with. */
export interface Envelope<Format extends string = string, Version extends number = 1> {
  /** Which kind of thing is stored. */
  readonly format: Format;
  /** The version of that format. */
  readonly version: Version;
  /** Stays with the game. It is one line of printable text, and usually a UUID. */
  readonly id: string;
  /** An ISO 8601 time that `Date` can read. It never decides what a game means. */
  readonly savedAt: string;
}

/** The part of the envelope that a caller may choose. */
export interface Identity {
  /** A fresh UUID by default. */
  readonly id?: string | undefined;
  /** The present time by default. */
  readonly savedAt?: string | undefined;
}

type Body<Stored> = Omit<Stored, keyof Envelope>;

/** What an engine says about one of its formats. */
export interface FormatDefinition<Stored extends Envelope<string, number>> {
  readonly EngineError: ErrorClass;
  readonly format: Stored['format'];
  readonly version: Stored['version'];
  /** Completes "This is not …", as in `a saved game of Fish`. */
  readonly description: string;
  /** The most characters that the text may have. */
  readonly maxLength: number;
  /** A narrower rule for ids, where no stored one can break it. */
  readonly id?: Schema<string>;
  /** The shape of each field after the envelope's. */
  readonly fields: { readonly [Key in keyof Body<Stored>]: Schema<Stored[Key]> };
  /** Throws unless a well-shaped value obeys the rules, which replaying it shows. */
  readonly verify: (stored: Stored) => unknown;
}

/** The ways into and out of a format. Nothing comes out of `format` that `parse` would refuse. */
export interface StoredFormat<Stored> {
  /** A new value, checked. */
  readonly create: (body: { readonly [Key in keyof Body<Stored>]: unknown } & Identity) => Stored;
  /** A fresh copy of a value that has the right shape. It is not replayed. */
  readonly conform: (value: unknown) => Stored;
  /** A fresh copy of a value that has the right shape and obeys the rules. */
  readonly check: (value: unknown) => Stored;
  readonly parse: (text: string) => Stored;
  /** One line of JSON. */
  readonly format: (stored: Stored) => string;
}

const SUBJECT = 'saved game';
const AN_ID = 'text of 1 to 200 characters';
const A_TIME = 'a time such as 2027-01-31T19:30:00Z';

// Saves exist with any text for an id and any ISO 8601 time, so both are mended and not refused.
const anyId = () => v.pipe(v.string(AN_ID), v.regex(/^.{1,200}$/s, AN_ID), v.transform(printable));
const anyTime = () => v.pipe(v.string(A_TIME), v.isoTimestamp(A_TIME), v.transform(forDate));

/** An ISO 8601 time in the one spelling that `Date` reads everywhere: with a T, and `+01:00`. */
function forDate(time: string): string {
  const offset = (_: string, hours: string, minutes = '00') => `${hours}:${minutes}`;
  return time.replace(/ ?([+-]\d\d):?(\d\d)?$/, offset).replace(' ', 'T');
}

/** The JSON value in stored text, of whatever format. */
export function parseStored(EngineError: ErrorClass, text: unknown, maxLength: number): unknown {
  const json = checkText(EngineError, SUBJECT, text, maxLength);
  if (json === '') throw new EngineError('empty-save', `The ${SUBJECT} is empty.`);
  return parseJson(EngineError, SUBJECT, json);
}

/** Makes the functions that create, read and write a format. */
export function storedFormat<Stored extends Envelope<string, number>>(
  definition: FormatDefinition<Stored>,
): StoredFormat<Stored> {
  const { EngineError, format, version, description, maxLength, fields, verify } = definition;
  const schema = v.object({
    format: v.literal(format),
    version: v.literal(version, String(version)),
    id: definition.id ?? anyId(),
    savedAt: anyTime(),
    ...(fields as v.ObjectEntries),
  }) as Schema<unknown> as Schema<Stored>;

  function conform(value: unknown): Stored {
    const found = isRecord(value) ? value : {};
    if (found.format !== format) {
      const other =
        typeof found.format === 'string' ? `: its format is ${quote(found.format)}` : '';
      const message = `This is not ${description}${other}.`;
      throw new EngineError('foreign-format', message, { path: '$.format' });
    }
    if (isWhole(found.version, version + 1, Infinity)) {
      const message = `This was saved in a newer format, version ${found.version}, and this program reads version ${version}. Update the program to open it.`;
      throw new EngineError('newer-version', message, { path: '$.version' });
    }
    return read(EngineError, '$', value, schema, 'invalid-save');
  }

  function check(value: unknown): Stored {
    const stored = conform(value);
    verify(stored);
    return stored;
  }

  return {
    create: ({ id = uuid(), savedAt = new Date().toISOString(), ...body }) =>
      check({ format, version, id, savedAt, ...body }),
    conform,
    check,
    parse: (text) => check(parseStored(EngineError, text, maxLength)),
    format(stored) {
      const text = `${JSON.stringify(check(stored))}\n`;
      checkText(EngineError, SUBJECT, text, maxLength);
      return text;
    },
  };
}
