import { within, type Envelope } from '@games/core';
import { list, oneOf, readBy, record, text } from '@games/core/schema';
import * as v from 'valibot';
import { levels, type Level } from '../ai/levels.js';
import { checkInteger, checkList, checkRecord, read, unexpected } from '../check.js';
import { readState, type CoursePlayer } from '../course/state-json.js';
import { FishError, type Refusal } from '../errors.js';
import type { Rules } from '../game/rules.js';
import { readAction, readBoard, readFlag, readPosition, readRules } from '../game/shapes.js';
import { colors, type Action, type Board } from '../game/state.js';
import { limits } from '../limits.js';

/** Who sits in a seat: a person, or a bot of some level. */
export interface Seat {
  /** May be empty: `seating` then finds one. */
  readonly name: string;
  /** The bot's level. A person has none. */
  readonly bot?: Level | undefined;
}

/** How a saved game starts. */
export interface Setup {
  /** In the order of play: red, white, brown, black, or else as in `players`. */
  readonly seats: readonly Seat[];
  /** The board before the first action. */
  readonly board: Board;
  /** For a game that starts from a position: its players, the first of whom acts first. */
  readonly players?: readonly CoursePlayer[] | undefined;
  /** Whether that position's penguins are still being placed. */
  readonly placing?: boolean | undefined;
  /** How many each player places, if it is not 6 − N. */
  readonly penguinsEach?: number | undefined;
}

/** A game with all of its actions so far, as plain JSON data. */
export interface SavedGame extends Envelope<'games/fish'> {
  /** The rules in full. */
  readonly rules: Rules;
  /** Who plays, and from which board or position. */
  readonly setup: Setup;
  /** Everything done since, in order. */
  readonly actions: readonly Action[];
}

/** Every move takes a tile, and no more than three skips can come between two moves. */
const MOST_ACTIONS = colors.length * limits.rows * limits.columns;

const seatSchema = record({ name: text(limits.nameLength), bot: v.optional(oneOf(levels)) });
export const seatsSchema = list(seatSchema, colors.length, 'seats');

const SETUP_KEYS = ['seats', 'board', 'players', 'placing', 'penguinsEach'];

function readSetup(path: string, value: unknown): Setup {
  const { seats, board, players, placing, penguinsEach } = checkRecord(path, value, SETUP_KEYS);
  const setup = {
    seats: read(seatsSchema, seats, `${path}.seats`),
    board: readBoard(`${path}.board`, board),
  };
  const position = players === undefined ? undefined : readState(value, path);
  const count = position?.players.length;
  if (count === undefined ? setup.seats.length < 2 : setup.seats.length !== count) {
    const expected = position ? `${count} seats, one for each player` : '2 to 4 seats';
    throw unexpected(`${path}.seats`, `a list of ${expected}`, seats);
  }
  return {
    ...setup,
    ...(position && { players: (players as CoursePlayer[]).map(copyOf) }),
    ...(placing !== undefined && { placing: readFlag(`${path}.placing`, placing) }),
    ...(penguinsEach !== undefined && {
      penguinsEach: checkInteger(`${path}.penguinsEach`, penguinsEach, 1, limits.penguins),
    }),
  };
}

function copyOf({ color, score, places, tiles }: CoursePlayer): CoursePlayer {
  const copy = { color, score, places: places.map((at) => readPosition('', at)) };
  return tiles === undefined ? copy : { ...copy, tiles };
}

function readActions(path: string, value: unknown): Action[] {
  const actions = checkList(path, value, MOST_ACTIONS, 'actions');
  return [...actions].map((action, index) => readAction(action, `${path}[${index}]`));
}

const asSave = ({ code }: Refusal) =>
  ({ code: code === 'invalid-input' ? 'invalid-save' : code }) as const;

/** A field of the save as a schema, whose faults are those of a save. */
function field<Value>(path: string, reader: (path: string, value: unknown) => Value) {
  return readBy((value) => within(FishError, '', asSave, () => reader(path, value)));
}

/** The fields that follow the envelope's. */
export const savedFields = {
  rules: field('$.rules', readRules),
  setup: field('$.setup', readSetup),
  actions: field('$.actions', readActions),
};
