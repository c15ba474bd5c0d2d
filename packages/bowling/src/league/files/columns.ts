// Which column of a league file holds what.
import { quote } from '@games/core';
import { BowlingError } from '../../errors.js';
import { FRAMES } from '../../scoring/rules.js';
import {
  boxOf,
  frameOf,
  gameOf,
  isNamed,
  isOneNight,
  keyOf,
  NAMES,
  numberOf,
  type Role,
} from './titles.js';

/** A column that the file lacks is `undefined`. */
export type Columns = Readonly<Partial<Record<Role, number>>> & {
  /** As the file has them. */
  readonly titles: readonly string[];
  /** For each frame, the columns of its balls. Empty if the file has none. */
  readonly balls: readonly (readonly number[])[];
  /** For each frame, the column of its marks. Empty if the file has none. */
  readonly frames: readonly number[];
  /** `Game1`, `Game2` and so on, in the order bowled. */
  readonly games: readonly { readonly number: number; readonly column: number }[];
};

/** A column of a file, and what it was taken for. */
export interface ColumnReading {
  /** As the header has it. */
  readonly title: string;
  /** One of `columnRoles`, or `game 2`, `frame 3` or `frame 3 ball 1`; `null` if it is ignored. */
  readonly role: string | null;
}

export const LONGEST_TITLE = 100;

const EACH_FRAME = Array.from({ length: FRAMES }, (_, i) => i + 1);
const SUMS = ['total', 'totalscore', 'totalpins', 'pins', 'pinfall'];
const ROW_FOR_EACH = 'Give each bowler a row for each night, under Bowler, Week, Game1, Game2, …';

const isGiven = (value: unknown) => value !== undefined;

/** A header's titles, and the line for its errors. */
class Titles {
  readonly all: readonly string[];
  readonly #line: number;

  constructor(titles: readonly string[], line: number) {
    this.all = titles.map((title) => (title.length <= LONGEST_TITLE ? title : ''));
    this.#line = line;
  }

  refuse(reason: string): never {
    const line = this.#line;
    throw new BowlingError('invalid-header', `Line ${line}: ${reason}`, { line });
  }

  /** The one column that means `wanted`, given what each of them means. */
  only(meanings: readonly unknown[], wanted: unknown): number | undefined {
    const column = meanings.indexOf(wanted);
    if (column === meanings.lastIndexOf(wanted)) return column < 0 ? undefined : column;
    this.refuse(`two columns are named ${quote(this.all[column])}; rename the one to ignore.`);
  }
}

function ballColumns(titles: Titles): number[][] {
  const boxes = titles.all.map(boxOf);
  if (!boxes.some(isGiven)) return [];
  return EACH_FRAME.map((frame) =>
    [1, 2, 3].flatMap(
      (ball) =>
        titles.only(boxes, `${frame},${ball}`) ??
        (ball === 3
          ? []
          : titles.refuse(`the header has no column for frame ${frame}, ball ${ball}.`)),
    ),
  );
}

function frameColumns(titles: Titles, frames: readonly (number | undefined)[]): number[] {
  return EACH_FRAME.map(
    (frame) =>
      titles.only(frames, frame) ?? titles.refuse(`the header has no column for frame ${frame}.`),
  );
}

function gameColumns(titles: Titles, numbers: readonly (number | undefined)[]): Columns['games'] {
  return [...new Set(numbers.filter((number) => number !== undefined))]
    .sort((a, b) => a - b)
    .map((number) => ({ number, column: titles.only(numbers, number)! }));
}

/** A sheet that adds games up is refused, or each sum would pass for one game. */
function checkNoSums(titles: Titles, hasScore: boolean): void {
  const nights = titles.all.filter(isOneNight);
  if (nights.length > (hasScore ? 1 : 0)) {
    titles.refuse(`${quote(nights[0])} is a column for one night. ${ROW_FOR_EACH}`);
  }
  if (
    !hasScore &&
    titles.all.some((title) => isNamed(title, ['games', 'gamesbowled', 'gamesplayed']))
  ) {
    const sum = titles.all.find((title) => isNamed(title, SUMS));
    if (sum) titles.refuse(`${quote(sum)} adds up several games. ${ROW_FOR_EACH}`);
  }
}

/** The columns for frames or for games, where the file has neither balls nor notation. */
function numberedColumns(titles: Titles): Partial<Pick<Columns, 'frames' | 'games'>> {
  const games = titles.all.map(gameOf);
  if (games.some(isGiven)) return { games: gameColumns(titles, games) };
  const frames = titles.all.map(frameOf);
  if (frames.some(isGiven)) return { frames: frameColumns(titles, frames) };

  // Bare numbers are a night's games if they are few, and frames if they are ten.
  const numbers = titles.all.map(numberOf);
  const count = numbers.includes(1) ? numbers.filter(isGiven).length : 0;
  if (count === FRAMES) return { frames: frameColumns(titles, numbers) };
  if (count > 1 && count < FRAMES) return { games: gameColumns(titles, numbers) };
  const hasScore = titles.all.some((title) => isNamed(title, NAMES.score) && !isNamed(title, SUMS));
  if (count > FRAMES && !hasScore) {
    titles.refuse(
      `columns 1 to ${count} may be balls, games or weeks; name them, as in Game1 or Frame1Ball1.`,
    );
  }
  const frame = titles.all.find((title) => isNamed(title, ['frame', 'frameno', 'framenumber']));
  if (frame)
    titles.refuse(
      `${quote(frame)} gives a game several rows. Put each game in one, under Frame 1, Frame 2, …`,
    );
  checkNoSums(titles, hasScore);
  return {};
}

/** Two columns of one of these names are common, as with a handicap before and after the games. */
const FIRST_OF_TWO: readonly Role[] = ['series', 'handicap', 'lane', 'position', 'bowlerId'];

function namedColumns(titles: Titles, isWanted: (role: Role, name: string) => boolean) {
  const keys = titles.all.map(keyOf);
  const named: Partial<Record<Role, number>> = {};
  for (const role of Object.keys(NAMES) as Role[]) {
    const names: readonly string[] = NAMES[role];
    const name = names.find((name) => keys.includes(name) && isWanted(role, name));
    const isFirst = name !== undefined && FIRST_OF_TWO.includes(role);
    named[role] = isFirst ? keys.indexOf(name) : titles.only(keys, name);
  }
  if (named.bowlerId === named.bowler) {
    // An ID stands in for the name only where there is no name at all.
    if ((named.firstName ?? named.lastName) === undefined) named.bowlerId = undefined;
    else named.bowler = undefined;
  }
  return named;
}

/** `meant` are the titles as the user has overruled them, and `written` as the file has them. */
export function columnsOf(
  meant: readonly string[],
  written: readonly string[],
  line: number,
): Columns {
  const titles = new Titles(meant, line);
  const keys = titles.all.map(keyOf);
  const balls = ballColumns(titles);
  const hasBalls = balls.length > 0 || titles.all.some((title) => isNamed(title, NAMES.notation));
  const { frames = [], games = [] } = hasBalls ? {} : numberedColumns(titles);

  const isSeries = games.length > 0;
  const named = namedColumns(titles, (role, name) => {
    if (role === 'series' || role === 'seriesNumber') return isSeries;
    if (role === 'score' || role === 'gameNumber' || role === 'notationOrNumber') {
      // Beside the balls, `Pins` may count them without their bonuses.
      return !isSeries && !(hasBalls && name.endsWith('pins'));
    }
    return true;
  });
  // Beside another column that holds the game, `Game` may number it.
  if (hasBalls || frames.length > 0 || named.score !== undefined)
    named.gameNumber ??= titles.only(keys, 'game');

  // A round is a game of the week, unless it is the only thing that could be the week.
  const round = titles.only(
    keys,
    keys.find((key) => /^round(?:no|number)?$/.test(key)),
  );
  if (named.week !== undefined && !isSeries) named.gameNumber ??= round;
  if ((named.week ?? named.date ?? named.night) === undefined && round !== named.gameNumber)
    named.week = round;
  if (named.week !== undefined) named.season ??= titles.only(keys, 'year');
  if ((named.week ?? named.date) !== undefined) named.night = undefined;
  return { ...named, titles: written, balls, frames, games };
}

/** The columns of a roster, in which an average can only be an entering one. */
export function rosterColumnsOf(
  meant: readonly string[],
  written: readonly string[],
  line: number,
): Columns {
  const titles = new Titles(meant, line);
  const wanted = /^(?:bowler|first|last|team|entering)/;
  const named = namedColumns(titles, (role) => wanted.test(role));
  const column = titles.all.findIndex((title) => isNamed(title, ['average', 'avg', 'ave']));
  if (column >= 0) named.enteringAverage ??= column;
  return { ...named, titles: written, balls: [], frames: [], games: [] };
}

export const wordsOf = (role: Role): string =>
  role === 'notationOrNumber' ? 'notation' : role.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`);

export function readingsOf(columns: Columns): ColumnReading[] {
  const roles = new Map<number | undefined, string>();
  // `Game` may both hold notation and number the games; the role that comes first names it.
  for (const role of (Object.keys(NAMES) as Role[]).reverse())
    roles.set(columns[role], wordsOf(role));
  for (const { number, column } of columns.games) roles.set(column, `game ${number}`);
  for (const [i, column] of columns.frames.entries()) roles.set(column, `frame ${i + 1}`);
  for (const [i, boxes] of columns.balls.entries()) {
    for (const [j, column] of boxes.entries()) roles.set(column, `frame ${i + 1} ball ${j + 1}`);
  }
  return columns.titles.map((title, i) => ({ title: title.trim(), role: roles.get(i) ?? null }));
}
