/*
 * The shapes of the game's own data, wherever it comes from: a state, an argument or a file.
 * They are checked on every turn, where a schema would cost more than the rules do. So nothing is
 * built here that is not returned, not even a path, until there is a fault.
 */
import { isList, isRecord, isWhole } from '@games/core';
import { checkList, checkOneOf, checkRecord, outOfRange, unexpected } from '../check.js';
import { limits } from '../limits.js';
import { presets, type Rules } from './rules.js';
import {
  colors,
  removalReasons,
  type Action,
  type Board,
  type Color,
  type Position,
  type Removal,
} from './state.js';

const { rows: MOST_ROWS, columns: MOST_COLUMNS, fish: MOST_FISH } = limits;

export const isColor = (value: unknown): value is Color =>
  value === 'red' || value === 'white' || value === 'brown' || value === 'black';

export const readColor = (path: string, value: unknown): Color => checkOneOf(path, value, colors);

export const readFlag = (path: string, value: unknown): boolean =>
  checkOneOf(path, value, [true, false]);

export function isPosition(value: unknown): value is Position {
  return (
    isList(value) &&
    value.length === 2 &&
    isWhole(value[0], 0, MOST_ROWS - 1) &&
    isWhole(value[1], 0, MOST_COLUMNS - 1)
  );
}

/** A copy of the position at `path`, or at one of its fields. */
export function readPosition(path: string, value: unknown, field = ''): Position {
  if (isPosition(value)) return [value[0], value[1]];
  path += field;
  if (!isList(value) || value.length !== 2) throw unexpected(path, 'a [row, column] pair', value);
  throw isWhole(value[0], 0, MOST_ROWS - 1)
    ? outOfRange(`${path}[1]`, value[1], MOST_COLUMNS - 1)
    : outOfRange(`${path}[0]`, value[0], MOST_ROWS - 1);
}

/** Checks rows of cells, which may be ragged or empty, and returns the length of the longest. */
export function checkCells(path: string, value: unknown): number {
  const rows = checkList(path, value, MOST_ROWS, 'rows');
  let width = 0;
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row] as readonly unknown[];
    if (!isList(cells) || cells.length > MOST_COLUMNS)
      checkList(`${path}[${row}]`, cells, MOST_COLUMNS, 'cells');
    for (let column = 0; column < cells.length; column++) {
      const fish = cells[column];
      if (typeof fish === 'number' && fish >>> 0 === fish && fish <= MOST_FISH) continue;
      throw outOfRange(`${path}[${row}][${column}]`, fish, MOST_FISH);
    }
    width = Math.max(width, cells.length);
  }
  return width;
}

/** A copy of a board, padded with holes to a rectangle. */
export function readBoard(path: string, value: unknown): Board {
  const width = checkCells(path, value);
  return (value as Board).map((row) => {
    const cells = row.slice();
    while (cells.length < width) cells.push(0);
    return cells;
  });
}

const RULE_KEYS = Object.keys(presets.course);

/** A copy of some rules, or a preset by its name. */
export function readRules(path: string, value: unknown): Rules {
  if (!isRecord(value)) return presets[checkOneOf(path, value, ['course', 'boxed'])];
  const { placement, scoreLastTiles, tilesBreakTies } = checkRecord(path, value, RULE_KEYS);
  return {
    placement: checkOneOf(`${path}.placement`, placement, ['any', 'one-fish']),
    scoreLastTiles: readFlag(`${path}.scoreLastTiles`, scoreLastTiles),
    tilesBreakTies: readFlag(`${path}.tilesBreakTies`, tilesBreakTies),
  };
}

/** A copy of the fields of a removal. */
export function readRemoval(path: string, value: unknown): Removal {
  const fields = checkRecord(path, value);
  const player = readColor(`${path}.player`, fields.player);
  const reason = checkOneOf(`${path}.reason`, fields.reason, removalReasons);
  const { message = '' } = fields;
  const isText = typeof message === 'string';
  if (isText && message.length <= limits.messageLength)
    return message ? { player, reason, message } : { player, reason };
  const expected = `text of at most ${limits.messageLength} characters`;
  throw unexpected(`${path}.message`, expected, message, isText ? 'limit-exceeded' : undefined);
}

const TYPES = ['move', 'place', 'skip', 'remove', 'forfeit'] as const;
const MOVE_KEYS = ['type', 'player', 'from', 'to'];
const PLACE_KEYS = ['type', 'player', 'at'];

/** A copy of an action, legal or not. */
export function readAction(value: unknown, path = 'action'): Action {
  const { type, player: color, from, to, at } = checkRecord(path, value);
  if (type !== 'move' && type !== 'place') checkOneOf(`${path}.type`, type, TYPES);
  const player = isColor(color) ? color : readColor(`${path}.player`, color);
  switch (type) {
    case 'move':
      checkRecord(path, value, MOVE_KEYS);
      return {
        type,
        player,
        from: readPosition(path, from, '.from'),
        to: readPosition(path, to, '.to'),
      };
    case 'place':
      checkRecord(path, value, PLACE_KEYS);
      return { type, player, at: readPosition(path, at, '.at') };
    case 'skip':
      checkRecord(path, value, ['type', 'player']);
      return { type, player };
    default:
      checkRecord(path, value, ['type', 'player', 'reason', 'message']);
      return { type: type as 'remove' | 'forfeit', ...readRemoval(path, value) };
  }
}
