// The shape of a save. What its numbers may be is for the rules to say, when it is replayed.
import * as v from 'valibot';
import { isRecord } from '../arguments.js';
import { limits } from '../limits.js';

export const FORMAT = 'games/bowling';
export const VERSION = 1;

/** A list whose length is checked before any of its items. */
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray, 'Expected a list'),
    v.maxLength(most, `Expected at most ${most} items`),
    v.array(item),
  );

// To valibot a list is an object too, and an empty frame would pass for a ball.
const ball = v.union([
  v.number(),
  v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'Expected a ball'),
    v.strictObject({
      count: v.optional(v.number()),
      pins: v.optional(list(v.number(), 10)),
      foul: v.optional(v.boolean()),
      split: v.optional(v.boolean()),
    }),
  ),
]);

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(limits.nameLength));

const action = v.variant('type', [
  v.object({ type: v.literal('bowl'), player: v.number(), result: ball }),
  v.object({
    type: v.literal('correct'),
    player: v.number(),
    frame: v.number(),
    ball: v.number(),
    result: ball,
    drop: v.optional(v.boolean()),
  }),
]);

export const saveSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  id: name,
  savedAt: v.pipe(v.string(), v.isoTimestamp('Expected a time such as 2026-01-31T19:30:00Z')),
  rules: v.object({
    name,
    pins: v.picklist([10, 5]),
    ballsPerFrame: v.picklist([2, 3]),
    strikeCount: v.number(),
    bonus: v.picklist(['next-balls', 'current-frame']),
    foulPenalty: v.number(),
  }),
  setup: v.object({
    seats: list(
      v.object({ name, team: v.optional(name), handicap: v.optional(v.number()) }),
      limits.bowlers,
    ),
    games: v.optional(
      list(v.union([v.string(), list(ball, 30), list(list(ball, 3), 10)]), limits.bowlers),
    ),
  }),
  actions: list(action, limits.actions),
});
