/* Reading the JSON documents of this package: each has a `format`, a `version` and a schema. */
import * as v from 'valibot';
import { BattleshipError, isObject, quote } from '../error.js';
import { limits } from '../limits.js';

/** The only version of each format so far. */
export const VERSION = 1;

/** Parses text as a document in one of these formats. Its other fields are not checked yet. */
export function readDocument(
  text: string,
  formats: readonly string[],
): Readonly<Record<string, unknown>> {
  const json = readJson(text);
  const format = isObject(json) ? json.format : undefined;
  if (!isObject(json) || !formats.some((known) => known === format)) {
    const found = format === undefined ? 'it names no format' : `its format is ${quote(format)}`;
    const message =
      format === 'games/battleship-view'
        ? 'This is a read-only view of a Battleship game: it holds no fleets, so it cannot be played.'
        : `This is not a Battleship save: ${found}, and should be ${quote(formats[0])}.`;
    throw new BattleshipError('foreign-format', message, { path: 'format' });
  }
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new BattleshipError(
      'newer-version',
      `This save has version ${json.version}, and this program reads version ${VERSION}: update it.`,
      { path: 'version' },
    );
  }
  return json;
}

function readJson(text: string): unknown {
  if (typeof text !== 'string') {
    throw new BattleshipError('invalid-json', `A save must be text, not ${quote(text)}.`);
  }
  checkLength(text);
  // Trimming also drops a byte-order mark.
  const trimmed = text.trim();
  if (trimmed === '') throw new BattleshipError('empty-save', 'The save is empty.');
  try {
    return JSON.parse(trimmed);
  } catch {
    throw new BattleshipError('invalid-json', 'The save is not JSON, or it has been cut short.');
  }
}

/** A document as one line of JSON. Throws if it would be too large to read back. */
export function writeDocument(document: object): string {
  const text = `${JSON.stringify(document)}\n`;
  checkLength(text);
  return text;
}

function checkLength(text: string): void {
  if (text.length <= limits.textLength) return;
  const message = `The save is too large: the limit is ${limits.textLength} characters.`;
  throw new BattleshipError('too-large', message);
}

/** The schema's fields of a value. Throws at the first that is wrong, with its JSON path. */
export function conform<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected }) => expected ?? 'valid',
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
  const fault =
    issue.input === undefined
      ? 'is missing'
      : `must be ${issue.message}, not ${quote(issue.input)}`;
  throw path === ''
    ? new BattleshipError('invalid-save', `A save must be an object, not ${quote(value)}.`)
    : new BattleshipError('invalid-save', `The save's ${path} ${fault}.`, { path });
}
