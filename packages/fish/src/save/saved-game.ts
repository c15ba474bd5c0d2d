import { flag, list, oneOf, record, text } from '@games/core/schema';
import * as v from 'valibot';
import { levels, type Level } from '../ai/levels.js';
import { penguinsEachSchema, playersSchema, type CoursePlayer } from '../course/state-json.js';
import type { Rules } from '../game/rules.js';
import { actionSchema, boardSchema, rulesSchema } from '../game/schemas.js';
import { colors, type Action, type Board } from '../game/state.js';
import { limits } from '../limits.js';

/** Who sits in a seat: a person, or a bot of some level. */
export interface Seat {
  /** May be empty: `seating` then finds one. */
  readonly name: string;
  readonly bot?: Level | undefined;
}

/** How a saved game starts. */
export interface Setup {
  /** In the order of play: red, white, brown, black, or else as in `players`. */
  readonly seats: readonly Seat[];
  readonly board: Board;
  /** For a game that starts from a position: its players, the first of whom acts first. */
  readonly players?: readonly CoursePlayer[] | undefined;
  /** Whether that position's penguins are still being placed. */
  readonly placing?: boolean | undefined;
  /** How many each player places, if it is not 6 − N. */
  readonly penguinsEach?: number | undefined;
}

/** A game with all of its actions so far, as plain JSON data. */
export interface SavedGame {
  readonly format: 'games/fish';
  readonly version: 1;
  readonly id: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  readonly rules: Rules;
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

/** Every move takes a tile, and no more than three skips can come between two moves. */
const MOST_ACTIONS = colors.length * limits.rows * limits.columns;

const seatSchema = record({ name: text(limits.nameLength), bot: v.optional(oneOf(levels)) });
export const seatsSchema = list(seatSchema, colors.length, 'seats');

/** The fields that follow the envelope's. */
export const savedFields = {
  rules: rulesSchema,
  setup: record({
    seats: seatsSchema,
    board: boardSchema,
    players: v.optional(playersSchema),
    placing: v.optional(flag),
    penguinsEach: penguinsEachSchema,
  }),
  actions: list(actionSchema, MOST_ACTIONS, 'actions'),
};
