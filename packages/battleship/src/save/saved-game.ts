import {
  checkKeys,
  isList,
  isRecord,
  isWhole,
  parseStored,
  quote,
  storedFormat,
  unexpected,
  type Envelope,
  type Identity,
} from '@games/core';
import { pair, record } from '@games/core/schema';
import * as v from 'valibot';
import type { Level } from '../ai/levels.js';
import { BattleshipError, type ErrorCode } from '../errors.js';
import { readFleet, type Fleet } from '../fleet/ship.js';
import { readAction, type Action, type Player } from '../game/action.js';
import { advance, apply, createGame, finish } from '../game/game.js';
import { frozenRules, type PresetName, type Rules } from '../game/rules.js';
import type { Pair, State } from '../game/state.js';
import { limits } from '../limits.js';
import * as schema from './schema.js';

/** A person, or the computer at some level. */
export interface Seat {
  /** What the player is called, in one line. */
  readonly name: string;
  /** The computer's level. A person has none. */
  readonly bot?: Level;
  /** Makes a bot's shots repeatable. */
  readonly seed?: number;
}

/** A game as it was dealt. */
export interface Setup {
  /** Players 0 and 1. */
  readonly seats: Pair<Seat>;
  /** Each player's fleet, or `null` for one that is placed by actions. Both by default. */
  readonly fleets?: Pair<Fleet | null>;
  /** Who fires first: 0 by default. */
  readonly first?: Player;
}

/** A whole game, hidden fleets included. Append to `actions` to play, and drop them to undo. */
export interface SavedGame extends Envelope<'games/battleship'> {
  /** The rules in full. */
  readonly rules: Rules;
  /** Who plays, and any fleets that were dealt. */
  readonly setup: Setup;
  /** Everything done since, in order. */
  readonly actions: readonly Action[];
}

/** What a new save is made of. It gets a fresh UUID and the present time by default. */
export interface SaveOptions extends Identity {
  /** Rules, or a preset's name. The save holds them in full. */
  readonly rules: Rules | PresetName;
  /** Who plays, and any fleets that are dealt. */
  readonly setup: Setup;
  /** What has been played so far: nothing by default. */
  readonly actions?: readonly Action[];
}

const dealtFleet = (player: Player) =>
  v.nullable(schema.part(`$.setup.fleets[${player}]`, readFleet));

export const savedGame = storedFormat<SavedGame>({
  EngineError: BattleshipError,
  format: 'games/battleship',
  version: 1,
  description: 'a saved game of Battleship',
  maxLength: limits.saveLength,
  id: schema.id,
  fields: {
    rules: schema.rules,
    setup: record({
      seats: schema.seats,
      fleets: v.optional(pair(dealtFleet(0), dealtFleet(1), 'a list of two')),
      first: v.optional(schema.player),
    }),
    actions: v.pipe(
      v.custom<Action[]>(isList, 'a list of actions'),
      v.transform((actions) => mapActions(actions, 'invalid-save', readAction)),
    ),
  },
  verify: (save) => playOut(save, save.actions),
});

/** Visits each action in order. A refusal becomes one of the save, at that action. */
function mapActions<T>(
  actions: readonly Action[],
  code: ErrorCode,
  visit: (action: Action) => T,
): T[] {
  const results: T[] = [];
  const path = () => `$.actions[${results.length}]`;
  return schema.checkPart(path, code, () => {
    for (const action of actions) results.push(visit(action));
    return results;
  });
}

/** A new saved game. Throws if it could not be loaded again. */
export function createSave(options: SaveOptions): SavedGame {
  // With the last two, a whole save can serve as the options.
  const keys = ['rules', 'setup', 'actions', 'id', 'savedAt', 'format', 'version'] as const;
  checkKeys(BattleshipError, 'options', options as SavedGame, keys);
  const { rules, setup, actions = [], id, savedAt } = options;
  return savedGame.create({ id, savedAt, rules: frozenRules(rules), setup, actions });
}

/** Reads a saved game, and checks it by replaying every action. */
export function parseSave(text: string): SavedGame {
  const json = parseStored(BattleshipError, text, limits.saveLength);
  if (!isRecord(json) || json.format !== 'games/battleship-view') return savedGame.check(json);
  const message =
    'This is a read-only view of a Battleship game: it holds no fleets, so it cannot be played.';
  throw new BattleshipError('foreign-format', message, { path: '$.format' });
}

/**
 * Writes a saved game as one line of JSON, and throws if `parseSave` would. If ships were moved so
 * often that it would be too long, it keeps only each player's last arrangement.
 */
export function formatSave(save: SavedGame): string {
  try {
    return savedGame.format(save);
  } catch (error) {
    if (!(error instanceof BattleshipError && error.code === 'limit-exceeded')) throw error;
    return savedGame.format(withoutOldPlaces(savedGame.check(save)));
  }
}

/**
 * The game with one more action, which must be legal. A `place` replaces the player's earlier one,
 * so that dragging ships about does not make the save grow.
 */
export function addAction(save: SavedGame, action: Action): SavedGame {
  apply(replay(save), action);
  const longer = { ...save, actions: [...save.actions, readAction(action)] };
  return action.type === 'place' ? withoutOldPlaces(longer) : longer;
}

/** The same game with only each player's last arrangement. */
export function withoutOldPlaces(save: SavedGame): SavedGame {
  const last = [0, 1].map((seat) =>
    save.actions.findLastIndex(({ type, player }) => type === 'place' && player === seat),
  );
  const actions = save.actions.filter(({ type }, i) => type !== 'place' || last.includes(i));
  return { ...save, actions };
}

/** The state after the first `count` actions, or after all. */
export function replay(save: SavedGame, count?: number): State {
  if (!isRecord(save) || !isRecord(save.setup) || !isList(save.actions)) {
    const message = `Expected a game from createSave or parseSave, but got ${quote(save)}.`;
    throw new BattleshipError('invalid-save', message);
  }
  const { actions } = save;
  if (count !== undefined && !isWhole(count, 0, actions.length)) {
    throw unexpected(BattleshipError, 'count', `a whole number from 0 to ${actions.length}`, count);
  }
  return playOut(save, mapActions(actions.slice(0, count), 'illegal-action', readAction));
}

/** The state after some actions that have been read. */
function playOut({ rules: given, setup }: SavedGame, actions: readonly Action[]): State {
  const rules = schema.checkPart('$.rules', 'invalid-save', () => frozenRules(given));
  let draft = schema.checkPart('$.setup', 'invalid-save', () => {
    checkKeys(BattleshipError, 'setup', setup, ['seats', 'fleets', 'first']);
    return createGame({ rules, fleets: setup.fleets, first: setup.first });
  });
  mapActions(actions, 'illegal-action', (action) => {
    draft = advance(draft, action, true);
  });
  return finish(draft);
}

/**
 * The game before a person's last turn of fire and the bot's replies, if there was one. Between
 * two people there is no undo, since neither can forget an answer, and a forfeit is final.
 */
export function undo(save: SavedGame): SavedGame | undefined {
  const { setup, actions } = savedGame.conform(save);
  if (!setup.seats.some((seat) => seat.bot) || actions.at(-1)?.type === 'forfeit') return undefined;
  const last = actions.findLastIndex(
    ({ type, player }) => type === 'fire' && !setup.seats[player].bot,
  );
  return last < 0 ? undefined : { ...save, actions: save.actions.slice(0, last) };
}
