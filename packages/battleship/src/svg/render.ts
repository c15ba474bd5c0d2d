import { checkKeys, escapeXml } from '@games/core';
import type { Board } from '../game/board.js';
import { parseCell, type Cell } from '../game/cell.js';
import { chart, type Chart, type ChartCell, type ChartOptions, type Mark } from '../chart/chart.js';
import { BattleshipError } from '../errors.js';
import { formatChance } from '../notation/notation.js';
import { checkName } from '../game/rules.js';
import type { ViewInput } from '../game/shot.js';
import { gridLines, markShapes, shipShape } from './geometry.js';

/** What a picture shows besides the board. */
export interface RenderOptions extends ChartOptions {
  /** One line above the board. */
  readonly title?: string;
  /** A cell or a salvo to put in the sights, such as the advised one. */
  readonly aim?: Cell | readonly Cell[];
}

const CELL_PIXELS = 40;
const MARGIN = { west: 1, east: 0.4, north: 0.4, south: 1, title: 0.8 };
const TITLE_SIZE = 0.5;
const INK = '#14293d';
const PAPER = '#fbf8f1';
const SEA = '#dcecf4';
const GRID = '#a5c4d6';
const STEEL = '#a9b6c2';
const FIRE = '#c5301c';
const HEAT = '#f59a23';

const MARK_PAINT: Record<Mark, string> = {
  miss: 'fill="#fff" stroke="#35688a" stroke-width=".06"',
  water: 'fill="none" stroke="#5d8dab" stroke-width=".05"',
  hit: `fill="${FIRE}"`,
  sunk: 'fill="none" stroke="#ff9d8a" stroke-width=".1"',
};

/**
 * Draws a defender's board with its ships, or a shooter's view without them, as an SVG document.
 * Given `odds`, it is a heat map with each open cell's chance in percent.
 *
 * @example renderBoard(view, { odds: odds(view).cells, aim: chooseShot(view) });
 */
export function renderBoard(source: Board | ViewInput, options: RenderOptions = {}): string {
  checkKeys(BattleshipError, 'options', options, ['odds', 'title', 'aim']);
  const { odds, title, aim = [] } = options;
  const drawn = chart(source, { odds });
  if (title !== undefined) checkName(title, 'title');
  const top = MARGIN.north + (title === undefined ? 0 : MARGIN.title);
  const width = Math.round((MARGIN.west + drawn.width + MARGIN.east) * CELL_PIXELS);
  const height = Math.round((top + drawn.height + MARGIN.south) * CELL_PIXELS);
  const cells = drawn.rows.flat();
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle" fill="${INK}">`,
    `<title>${escapeXml(title ?? 'Battleship board')}</title>`,
    `<rect width="${width}" height="${height}" rx="10" fill="${PAPER}"/>`,
    `<g transform="translate(${MARGIN.west * CELL_PIXELS} ${Math.round(top * CELL_PIXELS)})">`,
    `<g transform="scale(${CELL_PIXELS})" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect width="${drawn.width}" height="${drawn.height}" fill="${SEA}" stroke="${GRID}" stroke-width=".025"/>`,
    ...cells.flatMap((cell) => heat(drawn, cell)),
    `<path d="${gridLines(drawn)}" stroke="${GRID}" stroke-width=".025"/>`,
    ...drawn.ships.map((ship) => {
      const { hull, deck, transform } = shipShape(ship, drawn);
      return `<path d="${hull}${deck}" transform="${transform}" fill="${ship.sunk ? INK : STEEL}" stroke="${INK}" stroke-width=".04"/>`;
    }),
    ...cells.flatMap((cell) => mark(drawn, cell)),
    ...[aim].flat().map((cell) => sights(drawn, cell)),
    '</g>',
    ...labels(drawn),
    ...(title === undefined ? [] : [heading(drawn, title)]),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

function centre({ height }: Chart, { x, y }: Pick<ChartCell, 'x' | 'y'>): string {
  return `transform="translate(${x + 0.5} ${height - y - 0.5})"`;
}

function heat({ height }: Chart, cell: ChartCell): string[] {
  if (!cell.heat) return [];
  // Squaring spreads the likeliest cells, which are the ones to tell apart.
  const opacity = (cell.heat ** 2).toFixed(2);
  return [
    `<rect x="${cell.x}" y="${height - 1 - cell.y}" width="1" height="1" fill="${HEAT}" fill-opacity="${opacity}"/>`,
  ];
}

function mark(drawn: Chart, cell: ChartCell): string[] {
  if (!cell.mark) return [];
  const { x, y } = cell;
  // A sinking whose ship is not known has no hull under its cross.
  const backing =
    cell.mark === 'sunk' && cell.ship === undefined
      ? [`<circle cx="${x + 0.5}" cy="${drawn.height - y - 0.5}" r=".36"/>`]
      : [];
  return [
    ...backing,
    `<path d="${markShapes[cell.mark]}" ${centre(drawn, cell)} ${MARK_PAINT[cell.mark]}/>`,
  ];
}

function sights(drawn: Chart, aim: Cell): string {
  return `<path d="${markShapes.aim}" ${centre(drawn, parseCell(aim, drawn))} fill="none" stroke="${INK}" stroke-width=".08"/>`;
}

/** Text is set in pixels, since browsers round tiny font sizes before they scale them. */
function label(x: number, y: number, size: number, content: string, extra = ''): string {
  const pixels = (units: number) => Math.round(units * CELL_PIXELS);
  return `<text x="${pixels(x)}" y="${pixels(y + size * 0.35)}" font-size="${pixels(size)}"${extra}>${content}</text>`;
}

function labels({ rows, height }: Chart): string[] {
  return [
    ...rows[0]!.map(({ at, x }) => label(x + 0.5, height + 0.45, 0.36, at[0]!)),
    ...rows.map((_, row) => label(-0.45, row + 0.5, 0.36, String(height - row))),
    ...rows.flatMap((cells, row) =>
      cells.flatMap(({ x, chance }) =>
        chance === undefined
          ? []
          : [label(x + 0.5, row + 0.5, 0.33, escapeXml(formatChance(chance)))],
      ),
    ),
  ];
}

function heading({ width }: Chart, title: string): string {
  // Hardly any letter is wider than the font's size, so a title that is shrunk to this fits.
  const size = Math.min(TITLE_SIZE, width / title.length);
  return label(width / 2, -0.6, size, escapeXml(title), ' font-weight="600"');
}
