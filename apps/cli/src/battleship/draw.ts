import { formatChance, type Cell, type Chart, type ChartCell, type Mark } from '@games/battleship';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Colors, Style } from '../shell/terminal.js';
import { windowOf } from './window.js';

const CELL_WIDTH = 3;
/** The row's number before the cells, and room for a bracket after them. */
const MARGIN = 3;
const TITLE_AND_LETTERS = 2;
const MIN_CELLS = 3;
const MIN_TITLE_WIDTH = 30;
const SIGNS: Record<Mark, string> = { miss: 'o', hit: 'X', sunk: '#', water: '~' };
const SHIP = '■';
const UNKNOWN = '·';

/** What the signs on a board mean. */
export function legend(colors: Colors): string {
  return colors.dim(`${SHIP} ship   o miss   X hit   # sunk   ~ known water`);
}

function signOf({ mark, ship, chance }: ChartCell): string {
  if (mark) return SIGNS[mark];
  if (chance === 1) return '!!';
  if (chance) return formatChance(chance);
  return ship === undefined ? UNKNOWN : SHIP;
}

function paint({ mark, ship, heat }: ChartCell, text: string, colors: Colors): string {
  if (mark === 'hit') return colors.bold(colors.red(text));
  if (mark === 'sunk') return colors.red(text);
  if (mark) return colors.cyan(text);
  if (!heat) return ship === undefined ? colors.dim(text) : text;
  if (heat > 0.9) return colors.bold(colors.magenta(text));
  if (heat > 0.7) return colors.yellow(text);
  return heat > 0.45 ? text : colors.dim(text);
}

/** A line joins the cells of a lying ship, and brackets stand around the cells picked out. */
function drawRow(row: readonly ChartCell[], picked: readonly Cell[], colors: Colors): string {
  const isPicked = (cell: ChartCell | undefined) => cell !== undefined && picked.includes(cell.at);
  const cells = row.map((cell, x) => {
    const sign = signOf(cell);
    const before = row[x - 1];
    const filler = cell.ship !== undefined && before?.ship === cell.ship ? '─' : ' ';
    const close = isPicked(before) ? ']' : '';
    const open = isPicked(cell) ? '[' : '';
    const room = CELL_WIDTH - sign.length;
    const gap =
      (close + open).length > room ? '|' : close + open.padStart(room - close.length, filler);
    return gap + paint(cell, sign, colors);
  });
  return cells.join('') + (isPicked(row.at(-1)) ? ']' : ' ');
}

/** Rows of a board with their labels, north up. */
export function drawRows(rows: Chart['rows'], colors: Colors, picked: readonly Cell[]): string[] {
  const letters = rows[0]!.map(({ at }) => at[0]!.padStart(CELL_WIDTH)).join('');
  return [
    ...rows.map(
      (row) => colors.dim(String(row[0]!.y + 1).padStart(2)) + drawRow(row, picked, colors),
    ),
    `  ${colors.dim(letters)}`,
  ];
}

/** The fleet in miniature, or in a count where that would take more than `most` lines. */
function drawFleet({ fleet, sunk }: Chart, width: number, most: number, colors: Colors): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const ship of fleet) {
    if (used + ship.length > width) {
      lines.push('  ');
      used = 0;
    }
    const sign = ship.sunk ? colors.red(SIGNS.sunk.repeat(ship.length)) : SHIP.repeat(ship.length);
    lines.push(`${lines.pop()!} ${sign}`);
    used += ship.length + 1;
  }
  const fits = lines.length <= most && fleet.every(({ length }) => length <= width);
  return fits ? lines : [`   ${sunk} of ${fleet.length} sunk`];
}

/** How many columns a panel takes to show this many cells of a row. */
export function panelWidth(cells: number): number {
  return MARGIN + cells * CELL_WIDTH;
}

export interface Panel {
  readonly title: string;
  readonly chart: Chart;
  /** The cells to put in brackets. */
  readonly picked?: readonly Cell[];
  /** The cell to keep in view, if the board does not fit. */
  readonly focus?: Cell | undefined;
}

/**
 * A board under its title, with its fleet below. Where `style` limits the lines, the panel keeps
 * within those and the columns, and shows the part of the board around its focus.
 */
export function drawPanel({ title, chart, picked = [], focus }: Panel, style: Style): string[] {
  const { colors, lines = Infinity } = style;
  const columns = style.lines === undefined ? Infinity : style.columns;
  const across = Math.max(MIN_CELLS, Math.floor((columns - MARGIN) / CELL_WIDTH));
  const inner = Math.min(across * CELL_WIDTH, Math.max(MIN_TITLE_WIDTH, chart.width * CELL_WIDTH));
  const spare = lines - TITLE_AND_LETTERS - chart.height;
  const fleet = drawFleet(chart, inner, Math.max(1, spare), colors);
  const down = Math.max(MIN_CELLS, lines - TITLE_AND_LETTERS - fleet.length);
  const rows = windowOf(chart, { width: across, height: down }, focus);
  const isWhole = across >= chart.width && down >= chart.height;
  const part = isWhole ? '' : ` ${rows.at(-1)![0]!.at}–${rows[0]!.at(-1)!.at}`;
  return [
    `   ${colors.bold(shorten(plain(title), inner - part.length))}${colors.yellow(part)}`,
    ...drawRows(rows, colors, picked),
    ...fleet,
  ];
}
