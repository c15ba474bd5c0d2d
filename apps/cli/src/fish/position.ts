import {
  createBoard,
  limits,
  parseBoard,
  parseState,
  type Board,
  type Names,
  type ParseStateOptions,
  type RulesName,
  type State,
} from '@games/fish';
import { parseSave, replay, seating } from '@games/fish/save';
import { at } from '../shell/errors.js';
import { inputName, readText } from '../shell/input.js';
import type { Terminal } from '../shell/terminal.js';

export interface PositionOptions {
  readonly rules: RulesName;
  readonly phase?: ParseStateOptions['phase'];
}

/** The position in a file: the course's State, or the present state of a saved game. */
export async function readPosition(
  file: string,
  { rules, phase }: PositionOptions,
  terminal: Terminal,
): Promise<{ state: State; names: Names }> {
  const text = await readText(file, limits.textLength, terminal);
  return at(inputName(file), () => {
    if (!/"format"\s*:/.test(text)) return { state: parseState(text, { rules, phase }), names: {} };
    const save = parseSave(text);
    return { state: replay(save), names: seating(save).names };
  });
}

/** What `--board` stands for: the standard board, a size such as `9x5`, or a file. */
export type BoardChoice = { readonly rows?: number; readonly columns?: number } | Board;

export async function readBoard(
  board: string | undefined,
  terminal: Terminal,
): Promise<BoardChoice> {
  if (board === undefined) return {};
  const size = /^(\d+)[x×](\d+)$/i.exec(board);
  if (size) {
    const choice = { rows: Number(size[1]), columns: Number(size[2]) };
    at(`--board ${board}`, () => createBoard(choice));
    return choice;
  }
  const text = await readText(board, limits.textLength, terminal);
  return at(inputName(board), () => parseBoard(text));
}

export function deal(choice: BoardChoice, seed: number | undefined): Board {
  return 'length' in choice ? choice : createBoard({ ...choice, seed });
}
