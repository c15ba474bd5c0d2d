/*
 * The pieces that cards are drawn from. A file's games, or a replay's steps, show the same few
 * frames, figures and rules again and again, so each is coloured and centred only once.
 */
import type { ScoredBall } from '@games/bowling';
import type { Colors } from '../shell/terminal.js';

type Paint = (text: string) => string;

const unpainted: Paint = (text) => text;

/** Text, perhaps coloured, and the columns that it takes. */
export interface Measured {
  readonly text: string;
  readonly width: number;
}

/** What stands in one box of the grid. */
export interface Cell extends Measured {
  /** The text centred and closed by a bar, for each width of column that has had it. */
  readonly boxed: (string | undefined)[];
}

/** The lines around the cells, for one set of column widths. */
export interface Outline {
  /** The frame numbers. */
  readonly heading: string;
  /** These three are not coloured yet. */
  readonly top: string;
  readonly between: string;
  readonly bottom: string;
}

/** Far more sets of widths than real games have. Past it, they are drawn afresh. */
const MOST_OUTLINES = 5_000;

export function cellOf(text: string, paint = unpainted): Cell {
  return { text: paint(text), width: text.length, boxed: [] };
}

function centred({ text, width }: Measured, room: number): string {
  const before = (room - width) >> 1;
  return ' '.repeat(before) + text + ' '.repeat(room - width - before);
}

/** Figures as cells, and `null` as a blank one. */
function figuresIn(paint?: Paint): (figure: number | null) => Cell {
  const cells = new Array<Cell | undefined>(1000);
  const blank = cellOf('   ', paint);
  return (figure) =>
    figure === null ? blank : (cells[figure] ??= cellOf(String(figure).padStart(3), paint));
}

/** Makes and keeps the pieces for one choice of colours. */
export class Grid {
  static readonly #grids = new WeakMap<Colors, Grid>();

  readonly figure = figuresIn();
  readonly boldFigure: (figure: number | null) => Cell;
  readonly dimFigure: (figure: number | null) => Cell;
  readonly #colors: Colors;
  readonly #bar: string;
  /** The engine gives equal frames the very same list of balls. */
  readonly #marks = new WeakMap<readonly ScoredBall[], Cell>();
  readonly #outlines = new Map<string, Outline>();

  static in(colors: Colors): Grid {
    let grid = Grid.#grids.get(colors);
    if (!grid) Grid.#grids.set(colors, (grid = new Grid(colors)));
    return grid;
  }

  private constructor(colors: Colors) {
    this.#colors = colors;
    this.#bar = colors.dim('│');
    this.boldFigure = figuresIn(colors.bold);
    this.dimFigure = figuresIn(colors.dim);
  }

  /** A frame's marks. `isNext` adds the place where its next ball goes. */
  marks(balls: readonly ScoredBall[], isNext: boolean): Cell {
    const known = isNext ? undefined : this.#marks.get(balls);
    if (known) return known;
    const parts = balls.map((ball) => this.#mark(ball));
    if (isNext) parts.push(cellOf('_', this.#colors.cyan));
    const cell = {
      text: parts.map(({ text }) => text).join(' '),
      width: parts.reduce((sum, { width }) => sum + width, Math.max(0, parts.length - 1)),
      boxed: [],
    };
    if (!isNext) this.#marks.set(balls, cell);
    return cell;
  }

  row(cells: readonly Cell[], widths: readonly number[]): string {
    let row = this.#bar;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column]!;
      const width = widths[column]!;
      row += cell.boxed[width] ??= [centred(cell, width), this.#bar].join('');
    }
    return row;
  }

  /** The last width is the total's. */
  outline(widths: readonly number[]): Outline {
    const key = String.fromCharCode(...widths);
    const known = this.#outlines.get(key);
    if (known) return known;
    const rule = (left: string, middle: string, right: string) =>
      [left, widths.map((width) => '─'.repeat(width)).join(middle), right].join('');
    const numbers = widths.map((width, i) =>
      centred(cellOf(i < widths.length - 1 ? String(i + 1) : 'Total'), width),
    );
    const outline = {
      heading: this.#colors.dim(['', ...numbers].join(' ')),
      top: rule('┌', '┬', '┐'),
      between: rule('├', '┼', '┤'),
      bottom: rule('└', '┴', '┘'),
    };
    if (this.#outlines.size < MOST_OUTLINES) this.#outlines.set(key, outline);
    return outline;
  }

  #mark({ mark, split, foul }: ScoredBall): Cell {
    const { red, bold } = this.#colors;
    if (split || foul) return cellOf(split ? `(${mark})` : mark, red);
    return cellOf(mark, mark === 'X' || mark === '/' ? bold : undefined);
  }
}
