import Papa from 'papaparse';
import { BowlingError, quote } from '../errors.js';
import { FRAMES } from '../rules.js';

/** A header stands in one of this many first lines. */
export const HEADER_LINES = 20;

/** The names of each column, without case, spaces or punctuation. An earlier name wins. */
const NAMES = {
  bowler: [
    'bowler',
    'bowlername',
    'bowlersname',
    'bowlers',
    'player',
    'playername',
    'playersname',
    'players',
    'name',
    'fullname',
    'names',
    'member',
    'membername',
    'username',
    'bowlerid',
    'playerid',
  ],
  firstName: ['firstname'],
  lastName: ['lastname', 'surname'],
  team: ['team', 'teamname', 'teamno', 'teamnumber', 'teamid'],
  night: [
    'date',
    'gamedate',
    'datebowled',
    'week',
    'weekno',
    'weeknumber',
    'wk',
    'night',
    'leaguenight',
    'session',
  ],
  variant: ['variant'],
  enteringAverage: [
    'enteringaverage',
    'enteringavg',
    'bookaverage',
    'bookavg',
    'startingaverage',
    'startingavg',
  ],
  enteringGames: ['enteringgames', 'bookgames', 'startinggames'],
  score: [
    'scratchscore',
    'scratch',
    'score',
    'scores',
    'finalscore',
    'gamescore',
    'recordedscore',
    'totalscore',
    'total',
    'pinfall',
    'result',
  ],
  notation: ['notation', 'marks'],
  /** Notation in some files, and a number or a count in others. */
  notationOrNumber: ['frames', 'balls', 'rolls', 'throws', 'game'],
} as const;

const BALL =
  /^(?:f|fr|frame)\W*(10|0?[1-9])(?:\W*(?:t|b|r|ball|roll|throw|try|shot)\W*|\W+)([1-3])$/;
const GAME = /^(?:(?:game|gm|g)\d\d?(?:score)?|score\d\d?)$/;

/** Which column holds what. A column that the file lacks is `undefined`. */
export type Columns = Readonly<Partial<Record<keyof typeof NAMES, number>>> & {
  readonly titles: readonly string[];
  /** For each frame, the columns of its balls. Empty if the file has none. */
  readonly balls: readonly (readonly number[])[];
  /** `Game1`, `Game2` and so on, in the order bowled. */
  readonly games: readonly number[];
};

export interface Header {
  readonly columns: Columns;
  readonly delimiter: string;
  /** Where the rows under it start in the text. */
  readonly end: number;
}

const spaced = (title: string) =>
  title
    .toLowerCase()
    .replace(/_|\(.*\)/g, ' ')
    .trim();
const keyOf = (title: string) => spaced(title).replace(/[^\p{L}\d]/gu, '');
const isNamed = (key: string, names: readonly string[]) => names.includes(key);

const holdsGame = (title: string) =>
  BALL.test(spaced(title)) ||
  GAME.test(keyOf(title)) ||
  isNamed(keyOf(title), [...NAMES.score, ...NAMES.notation, ...NAMES.notationOrNumber]);

const isKnown = (title: string) =>
  holdsGame(title) || isNamed(keyOf(title), Object.values(NAMES).flat());

const LONGEST_TITLE = 100;

/** How many of a row's cells are titles that we know, or 0 if none of them holds a game. */
function knownTitles(cells: readonly string[]): number {
  const titles = cells.filter((cell) => cell !== '' && cell.length <= LONGEST_TITLE);
  return titles.some(holdsGame) ? titles.filter(isKnown).length : 0;
}

function columnsOf(titles: readonly string[], line: number): Columns {
  const bad = (message: string) =>
    new BowlingError('invalid-header', `Line ${line}: ${message}`, { line });
  const short = titles.map((title) => (title.length <= LONGEST_TITLE ? title : ''));
  const keys = short.map(keyOf);
  const only = (found: readonly unknown[], key: unknown): number | undefined => {
    const column = found.indexOf(key);
    if (column === found.lastIndexOf(key)) return column < 0 ? undefined : column;
    throw bad(`two columns are named ${quote(titles[column])}; rename the one to ignore.`);
  };

  const boxes = short.map((title) => BALL.exec(spaced(title))?.slice(1).map(Number).join());
  const frames = boxes.some(Boolean) ? Array.from({ length: FRAMES }, (_, i) => i + 1) : [];
  const balls = frames.map((frame) =>
    [1, 2, 3].flatMap((ball) => {
      const column = only(boxes, `${frame},${ball}`);
      if (column !== undefined || ball === 3) return column ?? [];
      throw bad(`the header has no column for frame ${frame}, ball ${ball}.`);
    }),
  );

  const numbers = keys.map((key) => (GAME.test(key) ? Number(key.replace(/\D/g, '')) : undefined));
  const games = [...new Set(numbers.filter((number) => number !== undefined))]
    .sort((a, b) => a - b)
    .map((number) => only(numbers, number)!);

  // Beside Game1 and Game2, a total is a series, with or without handicap, and is not read.
  const isSeries =
    games.length > 0 && balls.length === 0 && !keys.some((key) => isNamed(key, NAMES.notation));
  const named: Partial<Record<string, number>> = {};
  for (const [role, names] of Object.entries(NAMES)) {
    if (role !== 'score' || !isSeries)
      named[role] = only(
        keys,
        names.find((name) => keys.includes(name)),
      );
  }
  return { ...named, titles, balls, games: isSeries ? games : [] };
}

/** The columns of a header that comes again further down, as where two files are joined. */
export function laterHeader(
  cells: readonly string[],
  line: number,
  now: Columns,
): Columns | undefined {
  return knownTitles(cells) >= Math.min(2, now.titles.length) ? columnsOf(cells, line) : undefined;
}

// The first is for a header of one column: in the rows under it, commas part nothing.
const DELIMITERS = ['\x1f', ',', ';', '\t', '|'];

/** The likeliest header in a file's first lines: a title above it may hold a known word too. */
export function findHeader(lines: readonly string[]): Header | undefined {
  let best: { titles: string[]; delimiter: string; index: number; merit: number } | undefined;
  for (const index of lines.slice(0, HEADER_LINES).keys()) {
    for (const delimiter of DELIMITERS) {
      const { data, errors } = Papa.parse<string[]>(lines.slice(index).join('\n'), {
        delimiter,
        newline: '\n',
        preview: 1,
      });
      const titles = errors.length === 0 ? (data[0] ?? []) : [];
      const known = knownTitles(titles);
      const merit = known + (titles.length > 1 ? 0.5 : 0);
      if (known > 0 && merit > (best?.merit ?? 0)) best = { titles, delimiter, index, merit };
    }
  }
  if (!best) return undefined;
  const height = best.titles.join('').split('\n').length;
  const end = lines.slice(0, best.index + height).join('\n').length + 1;
  return { columns: columnsOf(best.titles, best.index + 1), delimiter: best.delimiter, end };
}
