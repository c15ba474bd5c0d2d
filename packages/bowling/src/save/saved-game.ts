import { isWhole, storedFormat, within, type Envelope, type Identity } from '@games/core';
import { list } from '@games/core/schema';
import { checkKeys, unexpected } from '../checks.js';
import { BowlingError } from '../errors.js';
import { write, type Action } from '../game/actions.js';
import { sheetOf, stateOf, type Sheet } from '../game/sheet.js';
import { createGame, type Setup, type State } from '../game/state.js';
import { limits } from '../limits.js';
import { resolveRules, type Rules, type RulesOption } from '../scoring/rules.js';
import { actionSchema, rulesSchema, setupSchema } from './schema.js';

/** A game as it is stored: how it began, and everything done since. */
export interface SavedGame extends Envelope<'games/bowling'> {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

/** What a save is made from. It gets a fresh id and the present time by default. */
export interface SaveOptions extends RulesOption, Identity {
  readonly setup: Setup;
  readonly actions?: readonly Action[];
}

/** Runs a step of loading, and reports its refusal at a path. */
const at = <Value>(path: string, code: 'invalid-save' | 'illegal-action', step: () => Value) =>
  within(BowlingError, `${path}: `, { code, path }, step);

function startOf(save: SavedGame): Sheet {
  const rules = at('$.rules', 'invalid-save', () => resolveRules(save.rules));
  return sheetOf(at('$.setup', 'invalid-save', () => createGame({ rules, ...save.setup })));
}

function play(sheet: Sheet, action: Action, index: number): Sheet {
  try {
    write(sheet, action);
  } catch (error) {
    // The path is only spelled out for an action that fails, since a save has thousands.
    at(`$.actions[${index}]`, 'illegal-action', () => {
      throw error;
    });
  }
  return sheet;
}

const stored = storedFormat<SavedGame>({
  EngineError: BowlingError,
  format: 'games/bowling',
  version: 1,
  description: 'a saved game of bowling',
  maxLength: limits.saveLength,
  fields: {
    rules: rulesSchema,
    setup: setupSchema,
    actions: list(actionSchema, limits.actions, 'actions'),
  },
  verify: (save) => save.actions.reduce(play, startOf(save)),
});

/**
 * A save, checked.
 *
 * @example
 * createSave({ rules: 'ten-pin', setup: { seats: [{ name: 'Ann' }] } });
 */
export function createSave(options: SaveOptions): SavedGame {
  checkKeys('options', options, ['rules', 'setup', 'actions', 'id', 'savedAt']);
  const { rules, setup, actions = [], id, savedAt } = options;
  return stored.create({ id, savedAt, rules: resolveRules(rules), setup, actions });
}

/** Reads a save, checks its fields and replays its actions. */
export function parseSave(text: string): SavedGame {
  return stored.parse(text);
}

/** A save as text. It refuses one that {@link parseSave} would not read back. */
export function formatSave(save: SavedGame): string {
  return stored.format(save);
}

/** The state after the first `count` actions, by default all. */
export function replay(save: SavedGame, count?: number): State {
  const checked = stored.conform(save);
  const { length } = checked.actions;
  if (count !== undefined && !isWhole(count, 0, length)) {
    throw unexpected('count', `a whole number from 0 to ${length}`, count);
  }
  return stateOf(checked.actions.slice(0, count).reduce(play, startOf(checked)));
}

/** Every state of a game: the one at the start, and one after each action. */
export function history(save: SavedGame): State[] {
  const checked = stored.conform(save);
  let sheet = startOf(checked);
  const states = [sheet.source];
  checked.actions.forEach((action, index) => {
    const source = stateOf(play(sheet, action, index), action.player);
    sheet = { ...sheet, source };
    states.push(source);
  });
  return states;
}

/** The game without its last action, or `undefined` if there is none. */
export function undo(save: SavedGame): SavedGame | undefined {
  const checked = stored.conform(save);
  return checked.actions.length === 0
    ? undefined
    : { ...checked, actions: checked.actions.slice(0, -1) };
}
