// Finds the header among a file's first lines.
import Papa from 'papaparse';
import { LONGEST_TITLE } from './columns.js';
import type { Overrides } from './overrides.js';
import { frameOf, holdsGame, isKnown, isNamed, isOneNight, NAMES, numberOf } from './titles.js';

/** A header stands in one of this many first lines. */
export const HEADER_LINES = 20;

export interface Header {
  readonly titles: readonly string[];
  readonly line: number;
  readonly delimiter: string;
  /** The cells of each line above it. */
  readonly above: readonly (readonly string[])[];
  /** Where the rows under it start in the text. */
  readonly end: number;
}

/** Numbers and dates are titles only beside a bowler's: any row may hold them. */
function isGrid(titles: readonly string[]): boolean {
  if (!titles.some((title) => isNamed(title, NAMES.bowler))) return false;
  const numbers = titles.map(numberOf);
  return (numbers.includes(1) && numbers.includes(2)) || titles.filter(isOneNight).length > 1;
}

/** How many of a row's cells are titles that we know, or 0 if none of them holds a game. */
export function knownTitles(cells: readonly string[]): number {
  const titles = cells.filter((cell) => cell !== '' && cell.length <= LONGEST_TITLE);
  const known = titles.filter(isKnown);
  if (known.some(holdsGame)) return known.length;
  return known.length > 0 && isGrid(titles) ? known.length + 1 : 0;
}

/** The same for a roster, which needs a name. */
export function knownRosterTitles(cells: readonly string[]): number {
  const titles = cells.filter((cell) => cell.length <= LONGEST_TITLE);
  const names = [...NAMES.bowler, ...NAMES.firstName, ...NAMES.lastName];
  return titles.some((title) => isNamed(title, names)) ? titles.filter(isKnown).length : 0;
}

/** For a table whose titles we do not know: how many of a row's cells are words. */
export const wordyTitles = (cells: readonly string[]): number =>
  cells.filter((cell) => /^\s*\p{L}/u.test(cell)).length;

/**
 * One row of titles from a paper sheet's two, where `Frame 1` spans the `1` and `2` under it.
 * It is `undefined` if the lower row is not of that kind.
 */
function joinRows(upper: readonly string[], lower: readonly string[]): string[] | undefined {
  const balls = lower.map((title) => /^(?:b|ball|roll|throw)? ?([1-3])$/i.exec(title.trim())?.[1]);
  const spans = (title: string, i: number) =>
    frameOf(title) === undefined ||
    (upper[i + 1]?.trim() === '' && balls[i] === '1' && balls[i + 1] === '2');
  if (!upper.some(frameOf) || !upper.every(spans)) return undefined;
  let spanning = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, i) => {
    const [over = '', under = ''] = [upper[i]?.trim(), lower[i]?.trim()];
    if (over !== '') spanning = over;
    return frameOf(spanning) && balls[i] ? `${spanning} ball ${balls[i]}` : over || under;
  });
}

// The first is for a header of one column: in the rows under it, commas part nothing.
const DELIMITERS = ['\x1f', ',', ';', '\t', '|'];

/** The likeliest header in a file's first lines: a title above it may hold a known word too. */
export function findHeader(
  lines: readonly string[],
  overrides: Overrides,
  countKnown: (titles: readonly string[]) => number,
): Header | undefined {
  let best: { titles: string[]; delimiter: string; index: number; merit: number } | undefined;
  for (const index of lines.slice(0, HEADER_LINES).keys()) {
    // Only a cell in quotes can run on into the next line.
    const text = lines[index]!.includes('"') ? lines.slice(index).join('\n') : lines[index]!;
    for (const delimiter of DELIMITERS.filter((each, i) => i === 0 || text.includes(each))) {
      const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1 });
      const titles = errors.length === 0 ? (data[0] ?? []) : [];
      // No row can do better than to have nothing but known titles.
      if (best && titles.length + 1.5 <= best.merit) continue;
      const known = countKnown(overrides.apply(titles));
      const merit = known + (titles.length > 1 ? 0.5 : 0);
      if (known > 0 && merit > (best?.merit ?? 0)) best = { titles, delimiter, index, merit };
    }
  }
  if (!best) return undefined;
  const { delimiter } = best;
  const under = best.index + best.titles.join('').split('\n').length;
  const joined = joinRows(
    best.titles,
    Papa.parse<string[]>(lines[under] ?? '', { delimiter }).data[0] ?? [],
  );
  const end = lines.slice(0, joined ? under + 1 : under).join('\n').length + 1;
  const above = Papa.parse<string[]>(lines.slice(0, best.index).join('\n'), { delimiter }).data;
  return { titles: joined ?? best.titles, line: best.index + 1, delimiter, above, end };
}
