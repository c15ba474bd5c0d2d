import { escapeXml } from '@games/core';
import { checkOneOf, checkOptions } from '../check.js';
import { describePlayer, describeState, nameOf, type Names } from '../game/commentary.js';
import { whoseTurn } from '../game/play.js';
import { readFlag } from '../game/shapes.js';
import { standings, winners } from '../game/standings.js';
import type { Color, Position, State } from '../game/state.js';
import { formatTile } from '../notation/tile.js';
import { artwork, artworkIds } from './artwork.js';
import { boardSize, tileCentre } from './geometry.js';

/** How to draw a state. */
export interface RenderOptions {
  /** What to call the players, in place of their colours. */
  readonly names?: Names | undefined;
  /** Whether each tile shows its name, such as `b3`. It does by default. */
  readonly labels?: boolean | undefined;
  /** `light` by default. */
  readonly theme?: 'light' | 'dark' | undefined;
}

const THEMES = {
  light: { sea: '#5ea9d8', card: '#ffffff', text: '#14202e', soft: '#48596b', accent: '#0a3f78' },
  dark: { sea: '#0d2438', card: '#1b3a55', text: '#f1f7fc', soft: '#b4c8da', accent: '#ffd166' },
};
type Theme = typeof THEMES.light;

const MARGIN = 24;
const CARD = { width: 400, height: 92, gap: 14 };
/** So many of the widest characters fit on a card. */
const LONGEST_NAME = 13;

/** A state as SVG text: the board, and beside it each player's score and whose turn it is. */
export function renderState(state: State, options: RenderOptions = {}): string {
  checkOptions(options, ['names', 'labels', 'theme']);
  const { names, labels = true, theme = 'light' } = options;
  const paints = THEMES[checkOneOf('theme', theme, ['light', 'dark'])];
  const title = escapeXml(describeState(state, { names }));
  const cards = cardsOf(state).map((card) => drawCard(card, nameOf(card.color, names), paints));
  const board = boardSize(state.board);
  const width = board.width + 2 * MARGIN + (cards.length > 0 ? CARD.width + MARGIN : 0);
  const height =
    Math.max(board.height, cards.length * (CARD.height + CARD.gap) - CARD.gap) + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" font-family="system-ui, sans-serif">`,
    `<title>Fish: ${title}</title>`,
    `<defs>${artwork()}</defs>`,
    `<rect width="${width}" height="${height}" rx="20" fill="${paints.sea}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" text-anchor="middle" font-size="13" fill="#3d566b">`,
    ...drawTiles(state, readFlag('labels', labels)),
    '</g>',
    ...cards.map((card, index) => {
      const top = MARGIN + index * (CARD.height + CARD.gap);
      return `<g transform="translate(${board.width + 2 * MARGIN} ${top})">${card}</g>`;
    }),
    '</svg>\n',
  ].join('\n');
}

function drawTiles({ board, players }: State, labels: boolean): string[] {
  const owners = new Map(
    players.flatMap(({ color, penguins }) => penguins.map((at) => [at.join(), color] as const)),
  );
  return board.flatMap((cells, row) =>
    cells.flatMap((fish, column) => {
      const at: Position = [row, column];
      return fish > 0 ? [drawTile(at, fish, owners.get(at.join()), labels)] : [];
    }),
  );
}

function drawTile(at: Position, fish: number, owner: Color | undefined, labels: boolean): string {
  const { x, y } = tileCentre(at);
  const contents = owner
    ? use(artworkIds.penguin(owner)) + use(artworkIds.count(fish))
    : use(artworkIds.fish(fish)) + (labels ? `<text y="35">${formatTile(at)}</text>` : '');
  return `<g transform="translate(${x} ${y})">${use(artworkIds.ice)}${contents}</g>`;
}

interface Card {
  readonly color: Color;
  readonly tally: string;
  readonly status: string | undefined;
  /** Set for the player to act, and for the winners. */
  readonly isLit: boolean;
}

function cardsOf(state: State): Card[] {
  const lit = [whoseTurn(state), ...winners(state)];
  return [
    ...standings(state).map(({ color, score, tiles }) => ({
      color,
      tally: `${score} fish${state.rules.tilesBreakTies ? `, ${tiles} ${tiles === 1 ? 'tile' : 'tiles'}` : ''}`,
      status: describePlayer(state, color),
      isLit: lit.includes(color),
    })),
    ...state.removed.map(({ player: color }) => {
      return { color, tally: describePlayer(state, color)!, status: undefined, isLit: false };
    }),
  ];
}

function drawCard({ color, tally, status, isLit }: Card, name: string, paints: Theme): string {
  const border = isLit ? ` stroke="${paints.accent}" stroke-width="4"` : '';
  return [
    `<rect width="${CARD.width}" height="${CARD.height}" rx="16" fill="${paints.card}"${border}/>`,
    `<g transform="translate(48 46) scale(.82)"><circle r="44" fill="#cfe7f6"/>${use(artworkIds.penguin(color))}</g>`,
    `<text x="98" y="40" font-size="22" font-weight="700" fill="${paints.text}">${escapeXml(shorten(name))}</text>`,
    `<text x="98" y="70" font-size="20" fill="${paints.soft}">${tally}</text>`,
    status
      ? `<text x="${CARD.width - 18}" y="70" text-anchor="end" font-size="17" font-weight="700" fill="${paints.accent}">${status}</text>`
      : '',
  ].join('');
}

const use = (id: string) => `<use href="#${id}"/>`;

function shorten(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (characters.length <= LONGEST_NAME) return name;
  return `${characters.slice(0, LONGEST_NAME - 1).join('')}…`;
}
