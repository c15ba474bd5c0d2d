/** A saved game as text. */
import { storedFormat, type Identity } from '@games/core';
import { checkRecord } from '../check.js';
import { FishError } from '../errors.js';
import type { Rules, RulesName } from '../game/rules.js';
import type { Action } from '../game/state.js';
import { limits } from '../limits.js';
import { playOut } from './replay.js';
import { savedFields, type SavedGame, type Setup } from './saved-game.js';

/** What a saved game is made of. */
export interface SaveOptions extends Identity {
  /** Rules, or a preset's name. The save holds them in full. */
  readonly rules: Rules | RulesName;
  /** The seats and the board, as `setupOf` gives them. */
  readonly setup: Setup;
  /** What has been played so far: nothing by default. */
  readonly actions?: readonly Action[] | undefined;
}

const stored = /* @__PURE__ */ storedFormat<SavedGame>({
  EngineError: FishError,
  format: 'games/fish',
  version: 1,
  description: 'a saved game of Fish',
  maxLength: limits.saveLength,
  fields: savedFields,
  verify: playOut,
});

/** A saved game will do as the options for another. */
const KEYS = ['rules', 'setup', 'actions', 'id', 'savedAt', 'format', 'version'];

/** A checked saved game. To go on with it, append to its `actions`. */
export function createSave(options: SaveOptions): SavedGame {
  checkRecord('options', options, KEYS);
  const { rules, setup, actions = [], id, savedAt } = options;
  return stored.create({ id, savedAt, rules, setup, actions });
}

/** Reads a saved game, and checks it by playing its actions. */
export function parseSave(text: string): SavedGame {
  return stored.parse(text);
}

/** A saved game as one line of JSON. It refuses whatever `parseSave` would. */
export function formatSave(save: SavedGame): string {
  return stored.format(save);
}
