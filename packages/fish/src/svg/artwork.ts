/** The pictures of tiles, fish and penguins, each drawn about the centre of a tile. */
import { limits } from '../limits.js';
import { colors, type Color } from '../game/state.js';
import { hexagon, THICKNESS } from './geometry.js';

/** The ids that `artwork` defines, for `<use href="#…">`. */
export const artworkIds = {
  /** A tile of ice. */
  ice: 'fish-ice',
  /** One to five fish, laid out to be counted at a glance. */
  fish: (count: number): string => `fish-school-${count}`,
  /** The number of fish as a small badge, for a tile whose fish a penguin hides. */
  count: (count: number): string => `fish-count-${count}`,
  /** The shape that stands for a colour, so that colour is never the only sign. */
  emblem: (color: Color): string => `fish-emblem-${color}`,
  /** A penguin, wearing its emblem. */
  penguin: (color: Color): string => `fish-penguin-${color}`,
} as const;

const INK = '#14202e';

const PLUMAGE: Record<Color, { coat: string; belly: string; shape: string }> = {
  red: { coat: '#d92d35', belly: '#fff', shape: 'M0 7l-7-7a4.3 4.3 0 0 1 7-5a4.3 4.3 0 0 1 7 5z' },
  white: { coat: '#fff', belly: '#d5dfea', shape: 'M0-6a6 6 0 1 0 .01 0z' },
  brown: { coat: '#8a5528', belly: '#fff3df', shape: 'M0-7l7.5 13h-15z' },
  black: { coat: '#232b38', belly: '#fff', shape: 'M0-8l7 8l-7 8l-7-8z' },
}; // prettier-ignore

/** For each count: the fish's colour, their size, and where each swims. */
const SCHOOLS: readonly { fill: string; scale: number; spots: readonly string[] }[] = [
  { fill: '#2373ae', scale: 1.15, spots: ['0 0'] },
  { fill: '#0f7c69', scale: 1, spots: ['-5 -11', '5 11'] },
  { fill: '#c9530a', scale: 0.92, spots: ['0 -18', '-17 5', '17 8'] },
  { fill: '#b8357f', scale: 0.8, spots: ['-15 -11', '15 -11', '-15 11', '15 11'] },
  { fill: '#6a45c2', scale: 0.72, spots: ['-14 -18', '14 -18', '0 -1', '-14 16', '14 16'] },
];

function ice(): string {
  const slab = (paint: string, y: number) =>
    `<polygon points="${hexagon(8)}" transform="translate(0 ${y})" fill="${paint}" stroke="${paint}" stroke-width="8" stroke-linejoin="round"/>`;
  const glint = `<path d="M-38-2l18-30h20" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>`;
  return `<g id="${artworkIds.ice}">${slab('#a3cbe5', THICKNESS - 1)}${slab('#eaf6fc', -1)}${glint}</g>`;
}

function school(count: number): string {
  const { fill, scale, spots } = SCHOOLS[count - 1]!;
  const fish = spots.map(
    (spot) =>
      `<g transform="translate(${spot}) scale(${scale})"><path d="M-17 0q11-16 24-2.5l9-6q-2.5 8.5 0 17l-9-6q-13 13.5-24-2.5z" fill="${fill}"/><circle cx="-9" cy="-1.5" r="1.8" fill="#fff"/></g>`,
  );
  return `<g id="${artworkIds.fish(count)}">${fish.join('')}</g>`;
}

function badge(count: number): string {
  const disc = `<circle cx="28" cy="-16" r="10" fill="${SCHOOLS[count - 1]!.fill}" stroke="#fff" stroke-width="1.5"/>`;
  const digit = `<text x="28" y="-11" text-anchor="middle" font-size="14" font-weight="700" fill="#fff">${count}</text>`;
  return `<g id="${artworkIds.count(count)}">${disc}${digit}</g>`;
}

function emblem(color: Color): string {
  const { coat, shape } = PLUMAGE[color];
  return `<path id="${artworkIds.emblem(color)}" d="${shape}" fill="${coat}" stroke="${INK}" stroke-width="1.2" stroke-linejoin="round"/>`;
}

function penguin(color: Color): string {
  const { coat, belly } = PLUMAGE[color];
  const outlined = `stroke="${INK}" stroke-width="2" stroke-linejoin="round"`;
  return [
    `<g id="${artworkIds.penguin(color)}">`,
    `<ellipse cy="31" rx="22" ry="5" fill="${INK}" opacity=".18"/>`,
    `<path d="M-15-9q-14 11-13 26q9-2 13-10zM15-9q14 11 13 26q-9-2-13-10z" fill="${coat}" ${outlined}/>`,
    `<path d="M0-38c12 0 17 9 17 20c0 8 5 14 5 26c0 14-9 21-22 21s-22-7-22-21c0-12 5-18 5-26c0-11 5-20 17-20z" fill="${coat}" ${outlined}/>`,
    `<path d="M0-24c3-7 12-5 12 4c0 5-2 7-3 10c4 5 6 11 6 18c0 12-6 18-15 18s-15-6-15-18c0-7 2-13 6-18c-1-3-3-5-3-10c0-9 9-11 12-4z" fill="${belly}"/>`,
    `<path d="M-16 32q1-7 8-7t6 7zM16 32q-1-7-8-7t-6 7zM-5-15q5-3 10 0l-5 7z" fill="#f6a623" stroke="${INK}" stroke-width="1.4" stroke-linejoin="round"/>`,
    `<g fill="${INK}"><circle cx="-6" cy="-20" r="2.3"/><circle cx="6" cy="-20" r="2.3"/></g>`,
    `<use href="#${artworkIds.emblem(color)}" y="10"/>`,
    '</g>',
  ].join('');
}

/** The markup of every picture, for a `<defs>` element. */
export function artwork(): string {
  const counts = Array.from({ length: limits.fish }, (_, index) => index + 1);
  return [
    ice(),
    ...counts.map(school),
    ...counts.map(badge),
    ...colors.map(emblem),
    ...colors.map(penguin),
  ].join('');
}
