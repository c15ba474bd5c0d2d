import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { changeBy, type Action } from '../game/actions.js';
import { checkOptions, isRecord, isWhole, unexpected } from '../arguments.js';
import { BowlingError, quote, within, type ErrorCode } from '../errors.js';
import { gameOf } from '../scoring/frames.js';
import { limits } from '../limits.js';
import { resolveRules, type Rules, type RulesOption } from '../scoring/rules.js';
import { createGame, framesBySeat, type Setup, type State } from '../game/state.js';
import { FORMAT, saveSchema, VERSION } from './schema.js';

/** A game as it is stored: how it began, and everything done since. */
export interface SavedGame {
  readonly format: 'games/bowling';
  readonly version: 1;
  readonly id: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  readonly rules: Rules;
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

/** What a save is made from. It gets a fresh id and the present time by default. */
export interface SaveOptions extends RulesOption {
  readonly setup: Setup;
  readonly actions?: readonly Action[];
  readonly id?: string;
  readonly savedAt?: string;
}

function checkShape(value: unknown): SavedGame {
  if (!isRecord(value) || value.format !== FORMAT) {
    const found =
      isRecord(value) && typeof value.format === 'string'
        ? `: its format is ${quote(value.format)}`
        : '';
    throw new BowlingError('foreign-format', `This is not a saved game of bowling${found}.`, {
      path: '$.format',
    });
  }
  if (isWhole(value.version, VERSION + 1, Infinity)) {
    const message = `The game was saved in a newer format, version ${value.version}, and this program reads version ${VERSION}. Update it to open the game.`;
    throw new BowlingError('newer-version', message, { path: '$.version' });
  }
  const checked = v.safeParse(saveSchema, value, {
    abortEarly: true,
    message: ({ expected, input }) =>
      input === undefined ? 'It is missing' : `Expected ${String(expected)}, not ${quote(input)}`,
  });
  if (checked.success) return checked.output;
  const [{ path: steps, message }] = checked.issues;
  const path = `$${steps!.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')}`;
  throw new BowlingError('invalid-save', `${path}: ${message}.`, { path });
}

/** Runs a step of loading, and reports its refusal at a path. */
function at<T>(path: string, code: ErrorCode, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw within(path, error, { code, path });
  }
}

function play(save: SavedGame, count: number): State {
  const rules = at('$.rules', 'invalid-save', () => resolveRules(save.rules));
  const start = at('$.setup', 'invalid-save', () => createGame({ rules, ...save.setup }));
  const seats = framesBySeat(start);
  save.actions.slice(0, count).forEach((action, i) => {
    const { index, frame } = at(`$.actions[${i}]`, 'illegal-action', () =>
      changeBy(action, start, seats),
    );
    seats[action.player]![index] = frame;
  });
  return { ...start, games: seats.map(gameOf) };
}

function check(value: unknown): SavedGame {
  const save = checkShape(value);
  play(save, save.actions.length);
  return save;
}

/**
 * A save, checked.
 *
 * @example
 * createSave({ rules: 'ten-pin', setup: { seats: [{ name: 'Ann' }] } });
 */
export function createSave(options: SaveOptions): SavedGame {
  const {
    setup,
    actions = [],
    id = uuid(),
    savedAt = new Date().toISOString(),
  } = checkOptions(options);
  const rules = resolveRules(options.rules);
  return check({ format: FORMAT, version: VERSION, id, savedAt, rules, setup, actions });
}

/** Reads a save, checks its fields and replays its actions. */
export function parseSave(text: string): SavedGame {
  if (typeof text !== 'string') throw unexpected('a save as text', text);
  if (text.length > limits.saveLength) {
    throw new BowlingError(
      'limit-exceeded',
      `A saved game has at most ${limits.saveLength} characters, not ${text.length}.`,
    );
  }
  // This also takes off a byte-order mark.
  const json = text.trim();
  if (json === '') throw new BowlingError('empty-save', 'The saved game is empty.');
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new BowlingError('not-json', 'The saved game is not JSON, or has been cut short.');
  }
  return check(value);
}

/** A save as text. It refuses one that {@link parseSave} would not read back. */
export function formatSave(save: SavedGame): string {
  return `${JSON.stringify(check(save))}\n`;
}

/** The state after the first `count` actions, by default all.  */
export function replay(save: SavedGame, count?: number): State {
  const checked = checkShape(save);
  const { length } = checked.actions;
  if (count !== undefined && !isWhole(count, 0, length)) {
    throw unexpected(`0 to ${length} as the number of actions`, count);
  }
  return play(checked, count ?? length);
}

/** The game without its last ball or correction, or `undefined` if there is none. */
export function undo(save: SavedGame): SavedGame | undefined {
  const checked = checkShape(save);
  return checked.actions.length === 0
    ? undefined
    : { ...checked, actions: checked.actions.slice(0, -1) };
}
