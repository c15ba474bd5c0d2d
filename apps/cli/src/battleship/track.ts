import {
  allSunk,
  attack,
  chart,
  createBoard,
  formatCell,
  parseCell,
  parseDirection,
  placeShip,
  shipCells,
  type Board,
  type Cell,
} from '@games/battleship';
import { withDialogue, type Dialogue } from '../shell/dialogue.js';
import { InputError, isInputError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { drawRows } from './draw.js';

/** Asks for X and then Y, unless the first answer gives both. */
async function askCell(dialogue: Dialogue, board: Board, what: string): Promise<Cell> {
  const read = (text: string, advice: string): Cell => {
    try {
      return formatCell(parseCell(text, board));
    } catch {
      throw new InputError(advice);
    }
  };
  const first = await dialogue.ask(`${what} X (a-j):`, (answer) => {
    const alone = answer.length === 1;
    const cell = read(
      alone ? `${answer}1` : answer,
      'X is a letter from a to j, or a whole cell from a1 to j10.',
    );
    return alone ? cell[0]! : cell;
  });
  if (first.length > 1) return first;
  return dialogue.ask(`${what} Y (1-10):`, (answer) =>
    read(/^\d+$/.test(answer) ? first + answer : '', 'Y is a number from 1 to 10.'),
  );
}

/** Asks a series of questions again from its first, until the engine accepts the answers. */
async function untilAccepted(dialogue: Dialogue, ask: () => Promise<() => Board>): Promise<Board> {
  for (;;) {
    const attempt = await ask();
    try {
      return attempt();
    } catch (error) {
      if (!isInputError(error)) throw error;
      dialogue.screen.say(dialogue.screen.colors.red(error.message));
    }
  }
}

function askShip(dialogue: Dialogue, board: Board): Promise<Board> {
  return untilAccepted(dialogue, async () => {
    const at = await askCell(dialogue, board, 'Ship');
    const length = await dialogue.ask('Length (1-10):', (answer) => {
      if (!/^\d+$/.test(answer)) throw new InputError('The length is a number from 1 to 10.');
      return shipCells({ at: 'A1', length: Number(answer), direction: 'e' }, board).length;
    });
    const direction = await dialogue.ask('Orientation (n, s, e, w):', parseDirection);
    return () => placeShip(board, { at, length, direction });
  });
}

function askAttack(dialogue: Dialogue, board: Board): Promise<Board> {
  return untilAccepted(dialogue, async () => {
    const cell = await askCell(dialogue, board, 'Attack');
    return () => attack(board, cell);
  });
}

/** `games battleship track`: the state tracker's dialogue. */
export function track({ json }: { json?: boolean }, terminal: Terminal): Promise<void> {
  const { out } = terminal;
  return withDialogue(terminal, { fullScreen: false }, async (dialogue) => {
    const { screen } = dialogue;
    let board = createBoard();
    const show = () => {
      const last = board.shots.slice(-1).map((shot) => shot.at);
      screen.show(drawRows(chart(board).rows, screen.colors, last));
    };
    if (!(await dialogue.confirm('Ready to start?'))) return;
    show();
    do {
      if (
        chart(board)
          .rows.flat()
          .every((cell) => cell.ship !== undefined)
      ) {
        screen.say('The board is full.');
        break;
      }
      board = await askShip(dialogue, board);
      show();
    } while (await dialogue.confirm('Another ship?'));

    while (!allSunk(board)) {
      board = await askAttack(dialogue, board);
      show();
      const shot = board.shots.at(-1)!;
      if (json) out.json(shot);
      else out.line(shot.result === 'miss' ? 'Miss' : 'Hit');
    }
    if (json) out.json({ over: true, shots: board.shots.length });
    else out.line('Game over');
  });
}
