/** A saved game as text. */
import { v4 as uuid } from 'uuid';
import { checkOptions, describe, isRecord, read } from '../check.js';
import { FishError } from '../errors.js';
import { checkText, parseJson } from '../notation/json-text.js';
import { limits } from '../limits.js';
import type { Rules, RulesName } from '../game/rules.js';
import type { Action } from '../game/state.js';
import { history } from './replay.js';
import { FORMAT, savedGameSchema, VERSION, type SavedGame, type Setup } from './saved-game.js';

/** What a saved game is made of. */
export interface SaveOptions {
  readonly rules: Rules | RulesName;
  readonly setup: Setup;
  readonly actions?: readonly Action[] | undefined;
  /** A fresh UUID by default. */
  readonly id?: string | undefined;
  /** The present time by default. */
  readonly savedAt?: string | undefined;
}

/** A checked saved game. To go on with it, append to its `actions`. */
export function createSave(options: SaveOptions): SavedGame {
  const { rules, setup, actions = [], id = uuid(), savedAt } = checkOptions(options);
  const stamp = savedAt ?? new Date().toISOString();
  return checkSave({ format: FORMAT, version: VERSION, id, savedAt: stamp, rules, setup, actions });
}

/** Reads a saved game, and checks it by playing its actions. */
export function parseSave(text: string): SavedGame {
  const trimmed = checkText(text, 'saved game', limits.saveLength);
  if (trimmed === '') throw new FishError('empty-save', 'The saved game is empty.');
  const json = parseJson(trimmed, 'saved game');
  const { format, version } = isRecord(json) ? json : {};
  if (format !== FORMAT) {
    const found = typeof format === 'string' ? `: its format is ${describe(format)}` : '';
    const message = `This is not a saved game of Fish${found}.`;
    throw new FishError('foreign-format', message, { path: '$.format' });
  }
  if (typeof version === 'number' && version > VERSION) {
    const message = `The game was saved in a newer format, version ${version}, and this program reads version ${VERSION}. Update it to open the game.`;
    throw new FishError('newer-version', message, { path: '$.version' });
  }
  try {
    return checkSave(json);
  } catch (error) {
    if (!(error instanceof FishError) || error.code !== 'invalid-input') throw error;
    const { message, path, at } = error;
    throw new FishError('invalid-save', message, { path, at });
  }
}

/** A saved game as one line of JSON. */
export function formatSave(save: SavedGame): string {
  return `${JSON.stringify(read(savedGameSchema, save))}\n`;
}

function checkSave(value: unknown): SavedGame {
  const save = read(savedGameSchema, value);
  history(save);
  return save;
}
