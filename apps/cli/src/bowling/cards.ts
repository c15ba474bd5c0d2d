/*
 * Cards in a grid. A label stands in the rule above its card, so that long names need no column.
 *
 *      1     2     3          10
 *   ┌─ Ann ─────┬─────┬─ ─┬───────┬─────┐
 *   │  X  │ 7 / │(8) 1│   │       │ +12 │
 *   │  20 │  38 │  47 │   │       │  59 │
 *   └─────┴─────┴─────┴─ ─┴───────┴─────┘
 */
import type { CardFrame, Scorecard, ScoredBall } from '@games/bowling';
import type { Colors, Style } from '../shell/terminal.js';

/** Text, perhaps coloured, and the columns that it takes. */
export interface Measured {
  readonly text: string;
  readonly width: number;
}

export interface CardLine {
  readonly card: Scorecard;
  /** Makes a label of at most this width. */
  readonly label?: (room: number) => Measured;
  readonly handicap?: number;
  /** The frame, from 1, that the next ball goes in. */
  readonly next?: number | undefined;
}

const FRAME_WIDTH = 5;
const TENTH_WIDTH = 7;
const FRAMES = 10;

const measured = (text: string, paint = (plain: string) => plain): Measured => ({
  text: paint(text),
  width: text.length,
});

function ballCell({ mark, split, foul }: ScoredBall, colors: Colors): Measured {
  if (split || foul) return measured(split ? `(${mark})` : mark, colors.red);
  return measured(mark, mark === 'X' || mark === '/' ? colors.bold : undefined);
}

function marksCell(frame: CardFrame, isNext: boolean, colors: Colors): Measured {
  const balls = frame.balls.map((ball) => ballCell(ball, colors));
  if (isNext) balls.push(measured('_', colors.cyan));
  return {
    text: balls.map(({ text }) => text).join(' '),
    width: balls.reduce((sum, { width }) => sum + width, Math.max(0, balls.length - 1)),
  };
}

/** A card's rows: a cell for each frame, one for the total, and perhaps a note outside the grid. */
function rowsOf({ card, handicap = 0, next }: CardLine, forward: boolean, colors: Colors) {
  const { frames, total } = card;
  const figures = (pick: (frame: CardFrame) => number | null, paint?: Colors['dim']) =>
    frames.map((frame) => measured(String(pick(frame) ?? '').padStart(3), paint));
  const marks = [
    ...frames.map((frame, i) => marksCell(frame, next === i + 1, colors)),
    measured(handicap > 0 ? `+${handicap}`.padStart(3) : ''),
  ];
  const running = [
    ...figures((frame) => frame.runningTotal),
    measured(String(total + handicap).padStart(3), colors.bold),
  ];
  if (!forward) return [{ cells: marks }, { cells: running }];
  const count = (pick: (frame: CardFrame) => number | null) => [
    ...figures(pick, colors.dim),
    measured(''),
  ];
  return [
    { cells: marks },
    { cells: running },
    { cells: count((frame) => frame.score), note: ['official', 'off.'] },
    { cells: count((frame) => frame.forwardScore), note: ['forward', 'fwd.'] },
  ];
}

function centred({ text, width }: Measured, room: number): string {
  const before = (room - width) >> 1;
  return ' '.repeat(before) + text + ' '.repeat(room - width - before);
}

/** One or more cards under one row of frame numbers. `forward` adds each frame's two counts. */
export function drawCards(
  lines: readonly CardLine[],
  forward: boolean,
  { colors, columns }: Style,
): string[] {
  const cards = lines.map((line) => rowsOf(line, forward, colors));
  const widths = Array.from({ length: FRAMES + 1 }, (_, i) =>
    Math.max(
      i === FRAMES - 1 ? TENTH_WIDTH : FRAME_WIDTH,
      ...cards.flat().map(({ cells }) => cells[i]!.width),
    ),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => '─'.repeat(width)).join(middle) + right;
  const bar = colors.dim('│');

  const numbers = widths.map((width, i) =>
    centred(measured(i < FRAMES ? String(i + 1) : 'Total'), width),
  );
  const drawing = [colors.dim(` ${numbers.join(' ')}`)];
  lines.forEach((line, i) => {
    const above = i === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤');
    const label = line.label?.(above.length - 6);
    drawing.push(
      label
        ? `${colors.dim(above.slice(0, 2))} ${label.text} ${colors.dim(above.slice(label.width + 4))}`
        : colors.dim(above),
    );
    for (const { cells, note } of cards[i]!) {
      // With no room beside the grid, a note stands in short in the row's empty last cell.
      const beside = above.length + ' official'.length <= columns;
      const shown = note && !beside ? cells.with(-1, measured(note[1]!, colors.dim)) : cells;
      const row = bar + shown.map((cell, column) => centred(cell, widths[column]!)).join(bar) + bar;
      drawing.push(note && beside ? `${row} ${colors.dim(note[0])}` : row);
    }
  });
  return [...drawing, colors.dim(rule('└', '┴', '┘'))];
}
