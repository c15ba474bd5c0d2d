import { isWhole, storedFormat, within, type Envelope, type Identity } from '@games/core';
import { list } from '@games/core/schema';
import { checkKeys, unexpected } from '../checks.js';
import { BowlingError } from '../errors.js';
import { write, type Action } from '../game/actions.js';
import { shapes } from '../game/shapes.js';
import { startSheet, stateOf, type Sheet } from '../game/sheet.js';
import type { Setup, State } from '../game/state.js';
import { limits } from '../limits.js';
import { resolveRules, type Rules, type RulesOption } from '../scoring/rules.js';

/** A game as it is stored: how it began, and everything done since. */
export interface SavedGame extends Envelope<'games/bowling'> {
  /** The rules in full, so that a save never depends on a preset. */
  readonly rules: Rules;
  /** How the game began. */
  readonly setup: Setup;
  /** Oldest first. */
  readonly actions: readonly Action[];
}

/** What a save is made from. It gets a fresh id and the present time by default. */
export interface SaveOptions extends RulesOption, Identity {
  /** How the game began. */
  readonly setup: Setup;
  /** What has been done since, oldest first. None by default. */
  readonly actions?: readonly Action[];
}

/** Runs a step of loading, and reports its refusal at a path. */
const at = <Value>(path: string, step: () => Value) =>
  within(BowlingError, `${path}: `, { code: 'invalid-save', path }, step);

/** The sheet after a save's first `count` actions. `visit` sees it at the start and after each. */
function play(
  save: SavedGame,
  count = save.actions.length,
  visit?: (sheet: Sheet, changed?: number) => void,
): Sheet {
  const rules = at('$.rules', () => resolveRules(save.rules));
  const sheet = at('$.setup', () => startSheet(rules, save.setup));
  let index = 0;
  const prefix = () => `$.actions[${index}]: `;
  const place = () => ({ code: 'illegal-action', path: `$.actions[${index}]` }) as const;
  return within(BowlingError, prefix, place, () => {
    for (visit?.(sheet); index < count; index++) {
      write(sheet, save.actions[index]!);
      visit?.(sheet, save.actions[index]!.player);
    }
    return sheet;
  });
}

const stored = storedFormat<SavedGame>({
  EngineError: BowlingError,
  format: 'games/bowling',
  version: 1,
  description: 'a saved game of bowling',
  maxLength: limits.saveLength,
  fields: {
    rules: shapes.rules,
    setup: shapes.setup,
    actions: list(shapes.action, limits.actions, 'actions'),
  },
  verify: play,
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
  return stateOf(play(checked, count));
}

/** Every state of a game: the one at the start, and one after each action. */
export function history(save: SavedGame): State[] {
  const states: State[] = [];
  play(stored.conform(save), undefined, (sheet, changed) => {
    states.push((sheet.source = stateOf(sheet, changed)));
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
