/** The shapes of the game's data, as it comes from outside. */
import { FORFEIT_MESSAGE_LENGTH, isRecord } from '@games/core';
import {
  byType,
  flag,
  integer,
  list,
  oneOf,
  pair,
  record,
  text,
  type Schema,
} from '@games/core/schema';
import * as v from 'valibot';
import { read } from '../check.js';
import { limits } from '../limits.js';
import { placements, presets, type Rules, type RulesName } from './rules.js';
import { colors, removalReasons, type Action, type Board, type Position } from './state.js';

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
  placement: oneOf(placements),
  scoreLastTiles: flag,
  tilesBreakTies: flag,
});

/** Rules, or the name of a preset. */
export const rulesSchema: Schema<Rules> = v.lazy((value) =>
  isRecord(value) ? customRulesSchema : presetSchema,
);

const player = colorSchema;

export const removalFields = {
  player,
  reason: oneOf(removalReasons),
  message: v.optional(text(FORFEIT_MESSAGE_LENGTH)),
};

export const actionSchema: Schema<Action> = byType({
  place: { player, at: positionSchema },
  move: { player, from: positionSchema, to: positionSchema },
  skip: { player },
  remove: removalFields,
  forfeit: removalFields,
});

/** A clean copy of an action from outside. */
export const readAction = (action: unknown): Action => read(actionSchema, action, 'action');
