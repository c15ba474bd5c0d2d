/** The shapes of data from outside. Each message completes the sentence "… must be". */
import * as v from 'valibot';
import { isRecord } from '../check.js';
import { limits } from '../limits.js';
import { presets, type Rules, type RulesName } from './rules.js';
import { colors, removalReasons, type Action, type Board, type Position } from './state.js';

/** A schema that reads anything into a `Value`. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A whole number from `min` to `max`. */
export function integer(min: number, max: number): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    `a whole number from ${min} to ${max}`,
  );
}

/** A whole number from `min` to one of the engine's limits. Above that it is past a limit. */
export function limited(min: number, limit: number): Schema<number> {
  const expected = `a whole number from ${min} to ${limit}`;
  return v.pipe(
    v.custom<number>((value) => Number.isInteger(value) && (value as number) >= min, expected),
    v.maxValue(limit, expected),
  );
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

/** An object with these fields. Other fields are dropped. */
export function record<Fields extends v.ObjectEntries>(
  fields: Fields,
): Schema<v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const shape = `an object with ${quoted(Object.keys(fields))}`;
  const object = v.object(fields);
  const other = v.never(shape);
  return v.lazy((value) => (isRecord(value) ? object : other));
}

/** One of some words. */
export function oneOf<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return v.picklist(words, `one of ${quoted(words)}`);
}

/** Text of a bounded length. */
export function text(max: number): Schema<string> {
  return v.pipe(v.string('text'), v.maxLength(max, `text of at most ${max} characters`));
}

const quoted = (words: readonly string[]) => words.map((word) => `"${word}"`).join(', ');

export const flagSchema: Schema<boolean> = v.boolean('true or false');
export const colorSchema = oneOf(colors);

export const positionSchema: Schema<Position> = pair(
  integer(0, limits.rows - 1),
  integer(0, limits.columns - 1),
  'a [row, column] pair',
);

/** Rows may be ragged or empty. They are padded with holes to a rectangle. */
export const boardSchema: Schema<Board> = v.pipe(
  list(list(integer(0, limits.fish), limits.columns, 'cells'), limits.rows, 'rows'),
  v.transform((rows) => {
    const width = Math.max(0, ...rows.map((cells) => cells.length));
    for (const cells of rows) while (cells.length < width) cells.push(0);
    return rows;
  }),
);

const presetSchema = v.pipe(
  oneOf(Object.keys(presets) as RulesName[]),
  v.transform((name) => presets[name]),
);

const customRulesSchema = record({
  placement: oneOf(['any', 'one-fish']),
  scoreLastTiles: flagSchema,
  tilesBreakTies: flagSchema,
});

/** Rules, or the name of a preset. */
export const rulesSchema: Schema<Rules> = v.lazy((value) =>
  isRecord(value) ? customRulesSchema : presetSchema,
);

const player = colorSchema;
const removal = {
  player,
  reason: oneOf(removalReasons),
  message: v.optional(text(limits.messageLength)),
};

const actionSchemas = new Map<unknown, Schema<Action>>([
  ['place', v.object({ type: v.literal('place'), player, at: positionSchema })],
  ['move', v.object({ type: v.literal('move'), player, from: positionSchema, to: positionSchema })],
  ['skip', v.object({ type: v.literal('skip'), player })],
  ['remove', v.object({ type: v.literal('remove'), ...removal })],
  ['forfeit', v.object({ type: v.literal('forfeit'), ...removal })],
]);

const unknownActionSchema = record({
  type: v.never(`one of ${quoted([...actionSchemas.keys()] as string[])}`),
}) as Schema<never>;

export const actionSchema: Schema<Action> = v.lazy(
  (value) => (isRecord(value) ? actionSchemas.get(value.type) : undefined) ?? unknownActionSchema,
);
