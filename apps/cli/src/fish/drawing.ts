/*
 * A position in the terminal. A tile is seven columns wide and two lines high, and shares its
 * sides with its neighbours. A star marks a tile to choose from.
 *
 *      _____       _____
 *     / ••• \_____/RED 1\
 *     \_a1__/  •  \_c1__/
 *           \_b1*_/
 */
import {
  describePlayer,
  describeState,
  formatTile,
  standings,
  whoseTurn,
  winners,
  type Color,
  type Names,
  type Position,
  type State,
} from '@games/fish';
import { shorten, sideBySide, table, widthOf } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Colors, Style } from '../shell/terminal.js';

const INNER = 5;
const GAP = 2;
const LONGEST_NAME = 12;
const TAGS: Record<Color, string> = { red: 'RED', white: 'WHT', brown: 'BRN', black: 'BLK' };
const SCHOOLS = ['', '  •  ', ' • • ', ' ••• ', '•• ••', '•••••'];

export interface Scene {
  readonly names?: Names;
  /** Tiles to choose from. */
  readonly marked?: readonly Position[];
  /** Lines for the panel, under the scores. */
  readonly panel?: readonly string[];
}

/** The board, with the scores beside it where there is room. */
export function drawPosition(state: State, scene: Scene, style: Style): string[] {
  const { names = {}, marked = [], panel = [] } = scene;
  const side = ['', ...drawScores(state, names, style.colors), ...panel];
  const board = drawBoard(state, marked, style.colors);
  // Measuring text is slow, and the board's lines are all equally wide.
  const fits = widthOf(board[0]!) + GAP + Math.max(...side.map(widthOf)) <= style.columns;
  const lines = fits
    ? [
        ...sideBySide([board.slice(0, side.length), side], { gap: GAP }),
        ...board.slice(side.length),
      ]
    : [...board, ...side];
  return lines.map((line) => line.trimEnd());
}

/** Whose turn it is, or who has won. */
export function drawStatus(state: State, names: Names, { colors }: Style): string {
  return colors.bold(plain(describeState(state, { names })));
}

function drawBoard(state: State, marked: readonly Position[], colors: Colors): string[] {
  const { board, players } = state;
  const marks = new Set(marked.map(String));
  const owners = new Map(
    players.flatMap(({ color, penguins }) => penguins.map((at) => [String(at), color] as const)),
  );
  // Each line alternates between an edge of one column and a tile's inside.
  const pieces = 4 * (board[0]?.length ?? 0) + 1;
  const blank = Array.from({ length: pieces }, (_, piece) => ' '.repeat(piece % 2 ? INNER : 1));
  const lines = Array.from({ length: board.length + 2 }, () => [...blank]);
  const [rising, falling, floor] = [colors.cyan('/'), colors.cyan('\\'), colors.cyan('_____')];

  board.forEach((cells, row) => {
    cells.forEach((fish, column) => {
      if (fish === 0) return;
      const at: Position = [row, column];
      const left = 2 * (2 * column + (row % 2));
      const owner = owners.get(String(at));
      const face = owner ? paint(owner, `${TAGS[owner]} ${fish}`, colors) : SCHOOLS[fish]!;
      if (!board[row - 2]?.[column]) lines[row]![left + 1] = floor;
      lines[row + 1]!.splice(left, 3, rising, face, falling);
      lines[row + 2]!.splice(
        left,
        3,
        falling,
        drawLabel(at, marks.has(String(at)), colors),
        rising,
      );
    });
  });
  return lines.map((line) => line.join(''));
}

function drawLabel(at: Position, isMarked: boolean, colors: Colors): string {
  const label = formatTile(at) + (isMarked ? '*' : '');
  const before = (INNER - label.length) >> 1;
  const edge = (length: number) => colors.cyan('_'.repeat(length));
  const text = isMarked ? colors.bold(colors.green(label)) : colors.dim(label);
  return edge(before) + text + edge(INNER - before - label.length);
}

function drawScores(state: State, names: Names, colors: Colors): string[] {
  const [acting, won] = [whoseTurn(state), winners(state)];
  const row = (color: Color, tally: string) => [
    won.includes(color) ? '♛' : color === acting ? '>' : ' ',
    `${paint(color, TAGS[color], colors)} ${shorten(plain(names[color] ?? ''), LONGEST_NAME)}`.trimEnd(),
    tally,
  ];
  const rows = [
    ...standings(state).map(({ color, score }) => row(color, `${score} fish`)),
    ...state.removed.map(({ player }) => row(player, describePlayer(state, player)!)),
  ];
  return table(rows, { align: ['left', 'left', 'right'], gap: 1 });
}

function paint(color: Color, text: string, colors: Colors): string {
  switch (color) {
    case 'red':
      return colors.bgRed(colors.whiteBright(text));
    case 'white':
      return colors.bgWhite(colors.black(text));
    case 'brown':
      return colors.bgYellow(colors.black(text));
    case 'black':
      return colors.bgBlackBright(colors.whiteBright(text));
  }
}
