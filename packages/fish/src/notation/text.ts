/** Boards and actions as people type them. */
import { parseJson, quote } from '@games/core';
import { checkText } from '../check.js';
import { FishError } from '../errors.js';
import { limits } from '../limits.js';
import { readAction, readBoard, readColor } from '../game/shapes.js';
import type { Action, Board, Color, Move, Place, Skip } from '../game/state.js';
import { formatTile, parseTile } from './tile.js';

/**
 * Reads a board as JSON, or as one row a line with a digit for each cell and `0` or `.` for a
 * hole. Cells may be set apart by spaces, tabs, commas or semicolons, and rows by `/`.
 *
 * @example
 * parseBoard('1 2 3 / 0 1 1'); // [[1, 2, 3], [0, 1, 1]]
 */
export function parseBoard(text: string): Board {
  const trimmed = checkText('board', text);
  if (/^[[{]/.test(trimmed)) return readBoard('board', parseJson(FishError, 'board', trimmed));
  const rows = text
    .split(/\r\n|[\r\n/]/)
    .flatMap((line, index) => (/[^\s,;]/.test(line) ? [parseRow(line, index + 1)] : []));
  if (rows.length > 0) return readBoard('board', rows);
  throw new FishError('invalid-board', 'The board has no rows.');
}

function parseRow(line: string, number: number): number[] {
  const separator = /[,;\t]/.test(line) ? /[,;\t]/ : /\s/.test(line.trim()) ? /\s+/ : '';
  // A leading tab stands for an empty cell, which must not shift the row unseen.
  const cells = (line.startsWith('\t') ? line : line.trim())
    .split(separator)
    .map((cell) => cell.trim());
  while (cells.at(-1) === '') cells.pop();
  return cells.map((cell, index) => {
    const fish = cell === '.' ? 0 : parseCount(cell);
    if (Number.isInteger(fish) && fish >= 0 && fish <= limits.fish) return fish;
    const subject = `Line ${number}, cell ${index + 1} of the board`;
    const message = `${subject} must be 1 to ${limits.fish} fish, or 0 for a hole, but got ${quote(cell)}.`;
    throw new FishError('invalid-board', message);
  });
}

/** A spreadsheet may quote a number, or give it decimals. */
function parseCount(cell: string): number {
  return /\d/.test(cell) ? Number(cell.replaceAll('"', '')) : NaN;
}

/** A board as one row a line, with the odd rows set to the right as on the table. */
export function formatBoard(board: Board): string {
  return readBoard('board', board)
    .map((cells, row) => (row % 2 === 0 ? '' : '  ') + cells.join('   '))
    .join('\n');
}

/**
 * Reads a player's placement (`b3`), move (`b3-d4`, `b3 d4` or `b3d4`) or `skip`. Whether it is
 * legal is for `apply` to say.
 */
export function parseAction(text: string, player: Color): Place | Move | Skip {
  readColor('player', player);
  const typed = checkText('action', text).toLowerCase();
  if (typed === 'skip') return { type: 'skip', player };
  const [, first, second] =
    /^([a-z]{1,2}\d{1,2})(?:(?: to |[-\s,>→–]*)([a-z]{1,2}\d{1,2}))?$/.exec(typed) ?? [];
  if (!first) {
    const message = `${quote(text)} is neither a tile such as b3 nor a move such as b3-d4.`;
    throw new FishError('invalid-action', message, { path: 'action' });
  }
  return second
    ? { type: 'move', player, from: parseTile(first), to: parseTile(second) }
    : { type: 'place', player, at: parseTile(first) };
}

/** An action without its player: `b3`, `b3-d4`, `skip`, `resigned` or `removed`. */
export function formatAction(action: Action): string {
  const checked = readAction(action);
  switch (checked.type) {
    case 'place':
      return formatTile(checked.at);
    case 'move':
      return `${formatTile(checked.from)}-${formatTile(checked.to)}`;
    case 'skip':
      return 'skip';
    default:
      return checked.reason === 'resigned' ? 'resigned' : 'removed';
  }
}
