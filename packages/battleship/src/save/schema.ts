/* The parts of stored values. Rules, fleets and actions are read by the game's own readers. */
import { oneOf, list, pair, record, wholeNumber, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { levels } from '../ai/levels.js';
import { BattleshipError, type ErrorCode } from '../errors.js';
import { frozenRules, isName, NAME_RULE, type Rules } from '../game/rules.js';
import { limits } from '../limits.js';

/** Refusals that keep their own code inside a document, since no field is malformed. */
const CAUSES_OF_SIZE: ErrorCode[] = ['limit-exceeded', 'fleet-cannot-fit', 'fleet-too-crowded'];

/** What was thrown for a document's part, as a fault of the document at `path`. */
export function faultAt(path: string, code: ErrorCode, error: unknown): unknown {
  if (!(error instanceof BattleshipError)) return error;
  const kind = CAUSES_OF_SIZE.includes(error.code) ? error.code : code;
  // A reader's path may start with the name of the part itself, which `path` already ends with.
  const field = error.path?.replace(/^(rules|action|setup|shots\[\d+])\.?/, '');
  const place = {
    ...error.toJSON(),
    path: kind === 'invalid-save' && field ? `${path}.${field}` : path,
  };
  return new BattleshipError(kind, `${path}: ${error.message}`, place);
}

/** Runs a check of a document's part. A refusal becomes one of the document, at `path`. */
export function checkPart<T>(path: string, code: ErrorCode, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw faultAt(path, code, error);
  }
}

/** A schema that leaves the value to a function, which throws what it finds wrong. */
export function readBy<T>(read: (value: never) => T): Schema<T> {
  return v.pipe(v.unknown(), v.transform(read as (value: unknown) => T));
}

/** One value for each player. */
export function both<T>(item: Schema<T>): Schema<[T, T]> {
  return pair(item, item, 'a list of two');
}

export const name = v.custom<string>(isName, NAME_RULE);

export const player = oneOf([0, 1]);

export const rules = readBy((value: Rules) =>
  checkPart('$.rules', 'invalid-save', () => frozenRules(value)),
);

export const publicSeat = { name, bot: v.optional(oneOf(levels)) };

export const seats = both(record({ ...publicSeat, seed: v.optional(wholeNumber) }));

export const shots = list(
  record({
    at: v.string('text'),
    result: oneOf(['miss', 'hit', 'sunk']),
    ship: v.optional(v.string('text')),
  }),
  limits.boardSide ** 2,
  'shots',
);
