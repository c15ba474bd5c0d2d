import { formatChance, type Cell, type Chart, type ChartCell, type Mark } from '@games/battleship';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Colors } from '../shell/terminal.js';

const CELL_WIDTH = 3;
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

/** A board with its labels, north up. */
export function drawChart(chart: Chart, colors: Colors, picked: readonly Cell[] = []): string[] {
  const letters = chart.rows[0]!.map(({ at }) => at[0]!.padStart(CELL_WIDTH)).join('');
  return [
    ...chart.rows.map(
      (row) => colors.dim(String(row[0]!.y + 1).padStart(2)) + drawRow(row, picked, colors),
    ),
    `  ${colors.dim(letters)}`,
  ];
}

/** A board under its title, with its fleet in miniature below. */
export function drawPanel(
  title: string,
  chart: Chart,
  colors: Colors,
  picked: readonly Cell[] = [],
): string[] {
  const width = Math.max(MIN_TITLE_WIDTH, chart.width * CELL_WIDTH);
  const fleet: string[] = [];
  let used = Infinity;
  for (const { length, sunk } of chart.fleet) {
    if (used + length > width) {
      fleet.push('  ');
      used = 0;
    }
    fleet.push(
      `${fleet.pop()!} ${sunk ? colors.red(SIGNS.sunk.repeat(length)) : SHIP.repeat(length)}`,
    );
    used += length + 1;
  }
  return [
    `   ${colors.bold(shorten(plain(title), width))}`,
    ...drawChart(chart, colors, picked),
    ...fleet,
  ];
}
