/* The shapes of saved values. Whether they obey the rules is found out by replaying them. */
import * as v from 'valibot';
import { levels } from '../ai/levels.js';
import { announceRules, isName, NAME_RULE, turnRules } from '../game/rules.js';

const A_TIME = 'a time such as 2027-01-31T12:00:00Z';
const text = v.string('text');
const integer = v.pipe(v.number('a number'), v.safeInteger('a whole number'));

function oneOf<const T extends readonly (string | number)[]>(options: T) {
  return v.picklist(options, `one of ${options.join(', ')}`);
}

/** A list of exactly two. */
export function pair<T extends v.GenericSchema>(item: T) {
  return v.strictTuple([item, item], 'a list of two');
}

/** A list of any length. */
export function list<T extends v.GenericSchema>(item: T) {
  return v.array(item, 'a list');
}

/** An object with these fields. Any others are dropped. */
export function fields<T extends v.ObjectEntries>(entries: T) {
  return v.object(entries, 'an object');
}

export const player = oneOf([0, 1]);

export const phase = oneOf(['placing', 'firing', 'over']);

export const identity = {
  id: v.pipe(text, v.regex(/^[\w-]{1,100}$/, '1 to 100 letters, digits, - or _')),
  savedAt: v.pipe(
    text,
    v.isoTimestamp(A_TIME),
    v.check((time) => !Number.isNaN(Date.parse(time)), A_TIME),
  ),
};

export const rules = fields({
  width: integer,
  height: integer,
  fleet: list(fields({ name: text, length: integer })),
  touching: v.boolean('true or false'),
  turn: oneOf(turnRules),
  announce: oneOf(announceRules),
});

export const publicSeat = fields({
  name: v.custom<string>(isName, NAME_RULE),
  bot: v.optional(oneOf(levels)),
});

export const seat = fields({ ...publicSeat.entries, seed: v.optional(integer) });

export const fleet = list(
  fields({ at: text, length: integer, direction: oneOf(['n', 's', 'e', 'w']) }),
);

export const shots = list(
  fields({ at: text, result: oneOf(['miss', 'hit', 'sunk']), ship: v.optional(text) }),
);

export const action = v.variant(
  'type',
  [
    fields({ type: v.literal('place'), player, fleet }),
    fields({ type: v.literal('ready'), player }),
    fields({
      type: v.literal('fire'),
      player,
      at: v.union([text, list(text)], 'a cell or a list of cells'),
    }),
  ],
  'an action of type place, ready or fire',
);
