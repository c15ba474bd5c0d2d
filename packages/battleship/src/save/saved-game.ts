import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import type { Level } from '../ai/levels.js';
import { BattleshipError, checkOptions, isIntegerIn, isList, isObject, quote } from '../errors.js';
import {
  apply,
  createGame,
  type Action,
  type Pair,
  type Player,
  type State,
} from '../game/game.js';
import { readRules, type PresetName, type Rules } from '../game/rules.js';
import type { Fleet } from '../fleet/ship.js';
import { checkPart, conform, readDocument, VERSION, writeDocument } from './document.js';
import * as schema from './schema.js';

/** A person, or the computer at some level. */
export interface Seat {
  readonly name: string;
  readonly bot?: Level;
  /** Makes a bot's shots repeatable. */
  readonly seed?: number;
}

/** A game as it was dealt. */
export interface Setup {
  readonly seats: Pair<Seat>;
  /** Each player's fleet, or `null` for one that is placed by actions. Both by default. */
  readonly fleets?: Pair<Fleet | null>;
  /** Who fires first: 0 by default. */
  readonly first?: Player;
}

/** A whole game, hidden fleets included. Append to `actions` to play, and drop them to undo. */
export interface SavedGame {
  readonly format: 'games/battleship';
  readonly version: 1;
  readonly id: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  readonly rules: Rules;
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

/** What a new save is made of. It gets a fresh UUID and the present time by default. */
export interface SaveOptions extends Partial<Pick<SavedGame, 'actions' | 'id' | 'savedAt'>> {
  readonly rules: Rules | PresetName;
  readonly setup: Setup;
}

export const GAME_FORMAT = 'games/battleship';

const savedGame = schema.fields({
  format: v.literal(GAME_FORMAT),
  version: v.literal(VERSION),
  ...schema.identity,
  rules: schema.rules,
  setup: schema.fields({
    seats: schema.pair(schema.seat),
    fleets: v.optional(schema.pair(v.nullable(schema.fleet))),
    first: v.optional(schema.player),
  }),
  actions: schema.list(schema.action),
});

/** A value as a saved game, if it has the shape of one and its actions are legal. */
export function checkedSave(value: unknown): SavedGame {
  const save = conform(savedGame, value);
  replay(save);
  return save;
}

/** A new saved game. Throws if it could not be loaded again. */
export function createSave(options: SaveOptions): SavedGame {
  checkOptions(options);
  const { setup, actions = [], id = uuid(), savedAt = new Date().toISOString() } = options;
  const rules = readRules(options.rules);
  return checkedSave({ format: GAME_FORMAT, version: VERSION, id, savedAt, rules, setup, actions });
}

/** Reads a saved game, and checks it by replaying every action. */
export function parseSave(text: string): SavedGame {
  return checkedSave(readDocument(text, [GAME_FORMAT]));
}

/** Writes a saved game as one line of JSON. */
export function formatSave(save: SavedGame): string {
  return writeDocument(conform(savedGame, save));
}

/** The state after the first `count` actions, or after all. */
export function replay(save: SavedGame, count?: number): State {
  if (!isObject(save) || !isObject(save.setup) || !isList(save.actions)) {
    const message = `Expected a game from createSave or parseSave, not ${quote(save)}.`;
    throw new BattleshipError('invalid-save', message);
  }
  const { rules, setup, actions } = save;
  if (count !== undefined && !isIntegerIn(count, 0, actions.length)) {
    const message = `count must be a whole number from 0 to ${actions.length}, not ${quote(count)}.`;
    throw new BattleshipError('invalid-argument', message, { path: 'count' });
  }
  const { fleets, first } = setup;
  const known = checkPart('$.rules', 'invalid-save', () => readRules(rules));
  let state = checkPart('$.setup', 'invalid-save', () =>
    createGame({ rules: known, fleets, first }),
  );
  for (const [index, action] of actions.slice(0, count).entries()) {
    state = checkPart(`$.actions[${index}]`, 'illegal-action', () => apply(state, action));
  }
  return state;
}

/**
 * The game before a person's last turn of fire and the bot's replies, if there was one. Between
 * two people there is no undo, since neither can forget an answer.
 */
export function undo(save: SavedGame): SavedGame | undefined {
  const { setup, actions } = conform(savedGame, save);
  if (!setup.seats.some((seat) => seat.bot)) return undefined;
  const last = actions.findLastIndex(
    ({ type, player }) => type === 'fire' && !setup.seats[player].bot,
  );
  return last < 0 ? undefined : { ...save, actions: save.actions.slice(0, last) };
}
