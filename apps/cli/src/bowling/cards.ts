/*
 * Cards in a grid. A label stands in the rule above its card, so that long names need no column.
 *
 *      1     2     3          10
 *   ┌─ Ann ─────┬─────┬─ ─┬───────┬─────┐
 *   │  X  │ 7 / │(8) 1│   │       │ +12 │
 *   │  20 │  38 │  47 │   │       │  59 │
 *   └─────┴─────┴─────┴─ ─┴───────┴─────┘
 */
import type { Scorecard } from '@games/bowling';
import type { Style } from '../shell/terminal.js';
import { cellOf, Grid, type Cell, type Measured } from './grid.js';

export interface CardLine {
  readonly card: Scorecard;
  /** Makes a label of at most this width. */
  readonly label?: (room: number) => Measured;
  readonly handicap?: number;
  /** The frame, from 1, that the next ball goes in. */
  readonly next?: number | undefined;
}

/** The least width of each frame's column, and of the total's. */
const WIDTHS = [5, 5, 5, 5, 5, 5, 5, 5, 5, 7, 5];
/** What the rows of the two counts are called, in full and in short. */
const COUNTS = [
  ['official', 'off.'],
  ['forward', 'fwd.'],
] as const;

/** A card's rows: the marks, the running totals and perhaps both counts. */
function rowsOf({ card, handicap = 0, next }: CardLine, forward: boolean, grid: Grid): Cell[][] {
  const { frames, total } = card;
  const marks = new Array<Cell>(WIDTHS.length);
  const running = new Array<Cell>(WIDTHS.length);
  for (let i = 0; i < frames.length; i++) {
    marks[i] = grid.marks(frames[i]!.balls, next === i + 1);
    running[i] = grid.figure(frames[i]!.runningTotal);
  }
  marks[frames.length] = handicap > 0 ? cellOf(`+${handicap}`.padStart(3)) : grid.figure(null);
  running[frames.length] = grid.boldFigure(total + handicap);
  if (!forward) return [marks, running];
  return [
    marks,
    running,
    [...frames.map(({ score }) => grid.dimFigure(score)), grid.figure(null)],
    [...frames.map(({ forwardScore }) => grid.dimFigure(forwardScore)), grid.figure(null)],
  ];
}

/** One or more cards under one row of frame numbers. `forward` adds each frame's two counts. */
export function drawCards(
  lines: readonly CardLine[],
  forward: boolean,
  { colors, columns }: Style,
): string[] {
  const grid = Grid.in(colors);
  const cards = lines.map((line) => rowsOf(line, forward, grid));
  const widths = [...WIDTHS];
  // No figure is wider than its column.
  for (const rows of cards) {
    for (let i = 0; i < widths.length; i++) widths[i] = Math.max(widths[i]!, rows[0]![i]!.width);
  }
  const { heading, top, between, bottom } = grid.outline(widths);
  // With no room beside the grid, a count's name stands in short in the row's empty last cell.
  const isRoomy = top.length + ' official'.length <= columns;

  const drawing = [heading];
  lines.forEach((line, i) => {
    const above = i === 0 ? top : between;
    const label = line.label?.(above.length - 6);
    drawing.push(
      label
        ? `${colors.dim(above.slice(0, 2))} ${label.text} ${colors.dim(above.slice(label.width + 4))}`
        : colors.dim(above),
    );
    cards[i]!.forEach((cells, row) => {
      const name = row < 2 ? undefined : COUNTS[row - 2];
      if (!name) drawing.push(grid.row(cells, widths));
      else if (isRoomy) drawing.push(`${grid.row(cells, widths)} ${colors.dim(name[0])}`);
      else drawing.push(grid.row(cells.with(-1, cellOf(name[1], colors.dim)), widths));
    });
  });
  drawing.push(colors.dim(bottom));
  return drawing;
}
