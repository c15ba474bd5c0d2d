/* Reading the JSON documents of this package: each has a `format`, a `version` and a schema. */
import * as v from 'valibot';
import { BattleshipError, isObject, quote, type ErrorCode } from '../errors.js';
import { limits } from '../limits.js';

/** The only version of each format so far. */
export const VERSION = 1;

/** Refusals that keep their own code inside a document, since no field is malformed. */
const CAUSES_OF_SIZE: ErrorCode[] = ['limit-exceeded', 'fleet-cannot-fit', 'fleet-too-crowded'];

/** Parses text as a document in one of these formats. Its other fields are not checked yet. */
export function readDocument(
  text: string,
  formats: readonly string[],
): Readonly<Record<string, unknown>> {
  const json = readJson(text);
  const format = isObject(json) ? json.format : undefined;
  if (!isObject(json) || !formats.some((known) => known === format)) {
    const found = format === undefined ? '' : `: its format is ${quote(format)}`;
    const message =
      format === 'games/battleship-view'
        ? 'This is a read-only view of a Battleship game: it holds no fleets, so it cannot be played.'
        : `This is not a saved game of Battleship${found}.`;
    throw new BattleshipError('foreign-format', message, { path: '$.format' });
  }
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new BattleshipError(
      'newer-version',
      `The game was saved in a newer format, version ${json.version}, and this program reads version ${VERSION}. Update it to open the game.`,
      { path: '$.version' },
    );
  }
  return json;
}

function readJson(text: string): unknown {
  if (typeof text !== 'string') {
    throw new BattleshipError('not-json', `A saved game must be text, not ${quote(text)}.`);
  }
  checkLength(text);
  // Trimming also drops a byte-order mark.
  const trimmed = text.trim();
  if (trimmed === '') throw new BattleshipError('empty-save', 'The saved game is empty.');
  try {
    return JSON.parse(trimmed);
  } catch {
    throw new BattleshipError('not-json', 'The saved game is not JSON, or has been cut short.');
  }
}

/** A document as one line of JSON. Throws if it would be too large to read back. */
export function writeDocument(document: object): string {
  const text = `${JSON.stringify(document)}\n`;
  checkLength(text);
  return text;
}

function checkLength(text: string): void {
  if (text.length <= limits.saveLength) return;
  const message = `The saved game is too large: the limit is ${limits.saveLength} characters.`;
  throw new BattleshipError('limit-exceeded', message);
}

/** The schema's fields of a value. Throws at the first that is wrong, with its JSON path. */
export function conform<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected }) => expected ?? 'valid',
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const path = ['$', ...keys].join('');
  const fault =
    issue.input === undefined
      ? 'is missing'
      : `must be ${issue.message}, not ${quote(issue.input)}`;
  throw new BattleshipError('invalid-save', `${path} ${fault}.`, { path });
}

/** Checks a document's part against the rules. A refusal becomes one of the document, at `path`. */
export function checkPart<T>(path: string, code: ErrorCode, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    const kind = CAUSES_OF_SIZE.includes(error.code) ? error.code : code;
    throw new BattleshipError(kind, `${path}: ${error.message}`, { ...error.toJSON(), path });
  }
}
