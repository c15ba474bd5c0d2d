/* The parts of stored values. Rules, fleets and actions are read by the game's own readers. */
import { within } from '@games/core';
import { oneOf, list, pair, readBy, record, wholeNumber, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { levels } from '../ai/levels.js';
import { BattleshipError, type ErrorCode, type Refusal } from '../errors.js';
import { frozenRules, isName, NAME_RULE } from '../game/rules.js';
import { limits } from '../limits.js';

/** Refusals that keep their own code inside a document, since no field is malformed. */
const CAUSES_OF_SIZE: ErrorCode[] = ['limit-exceeded', 'fleet-cannot-fit', 'fleet-too-crowded'];

/** Runs a check of a document's part. A refusal becomes one of the document, at that part's path. */
export function checkPart<T>(part: string | (() => string), code: ErrorCode, check: () => T): T {
  const pathOf = typeof part === 'string' ? () => part : part;
  function placeOf(cause: Refusal) {
    if (CAUSES_OF_SIZE.includes(cause.code)) return { path: pathOf() };
    // A reader's path may start with the name of the part itself, which the path already ends with.
    const field = cause.path?.replace(/^(rules|action|setup|shots\[\d+])\.?/, '');
    return { code, path: code === 'invalid-save' && field ? `${pathOf()}.${field}` : pathOf() };
  }
  return within(BattleshipError, () => `${pathOf()}: `, placeOf, check);
}

/** The schema of a part at a known path, which one of the game's own readers checks and copies. */
export function part<T>(path: string, read: (value: never) => T): Schema<T> {
  return readBy((value) => checkPart(path, 'invalid-save', () => read(value as never)));
}

/** One value for each player. */
export function both<T>(item: Schema<T>): Schema<[T, T]> {
  return pair(item, item, 'a list of two');
}

/** An id is safe as a file's name. */
export const id = v.custom<string>(
  (value) => typeof value === 'string' && /^[\w~-]{1,200}$/.test(value),
  '1 to 200 letters, digits, -, _ or ~',
);

export const name = v.custom<string>(isName, NAME_RULE);

export const player = oneOf([0, 1]);

export const rules = part('$.rules', frozenRules);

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
