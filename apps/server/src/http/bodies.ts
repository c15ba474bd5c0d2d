// The shapes of requests. What is inside rules, a setup, a seat or an action is for the engine to say.
import type { NewGame } from '@games/client/protocol';
import { GameError, isRecord } from '@games/core';
import { flag, integer, list, oneOf, read, record, text, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { games } from '../games.js';
import { limits } from '../limits.js';

class BodyError extends GameError {}

const reader =
  <Body>(schema: Schema<Body>) =>
  (body: unknown): Body =>
    read(BodyError, 'body', body, schema);

const anyRecord = v.custom<Record<string, unknown>>(isRecord, 'an object');
const name = text(limits.nameLength);
const seat = v.pipe(anyRecord, v.looseObject({ name: v.optional(name), bot: v.optional(name) }));
const seatCount = integer(1, limits.seats);
const seatList = list(seat, limits.seats, 'seats');

export const readNewGame = reader<NewGame>(
  record({
    game: oneOf([...games.keys()]),
    seats: v.lazy((value) => (typeof value === 'number' ? seatCount : seatList)),
    rules: v.optional(v.unknown()),
    setup: v.optional(anyRecord),
    moveSeconds: v.optional(integer(1, limits.moveSeconds)),
    shared: v.optional(flag),
  }),
);

const A_TOKEN = '32 to 100 random letters, digits and hyphens';

export const readJoin = reader(
  record({
    invite: text(limits.keyLength),
    name: v.pipe(name, v.regex(/\S/, 'text that is not blank')),
    token: v.optional(v.pipe(v.string(A_TOKEN), v.regex(/^[\w-]{32,100}$/, A_TOKEN))),
  }),
);

const change = {
  key: v.pipe(text(limits.keyLength), v.nonEmpty('text that is not empty')),
  after: v.optional(integer(0, Number.MAX_SAFE_INTEGER)),
};

export const readChange = reader(record(change));

export const readAction = reader(record({ ...change, action: v.unknown() }));
