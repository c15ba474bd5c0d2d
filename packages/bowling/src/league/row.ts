// Turns one row of a league file into its games.
import { blankGame } from '../blank-game.js';
import { BowlingError, quote, refusalOf } from '../errors.js';
import type { Frame } from '../frame.js';
import { gameOf } from '../game.js';
import { readNotation } from '../notation.js';
import { FRAMES, perfectScore } from '../rules.js';
import { cardOf, totalOf } from '../scorecard.js';
import { readBoxes } from './boxes.js';
import { isAbsent, labelOf, textOf, wholeIn } from './cells.js';
import type { Entry, Labels } from './entry.js';
import type { Columns } from './header.js';
import {
  badRow,
  bowlerIn,
  cellAt,
  checkLabel,
  enteringIn,
  variantIn,
  type Cells,
} from './labels.js';

/** A row, and the empty frames of the game that it is in. */
interface Row {
  readonly cells: Cells;
  readonly columns: Columns;
  readonly blank: readonly Frame[];
}

/** A game's frames, or only its total, or no game. */
type Bowled = Frame[] | number | undefined;

/** What a sheet calls the rows in which it adds up the others. */
const SUMMARY = /^(?:(?:.* |sub)?totals?|(?:team )?(?:averages?|avg|handicap)):?$/i;
const BEFORE_GAME_NUMBER = /^(?:(?:game|gm|g)[ #-]*|#)/i;

function totalIn({ cells, columns, blank }: Row, column: number | undefined): number | undefined {
  const text = textOf(cellAt(cells, column));
  const total = wholeIn(text);
  const best = perfectScore(blank[0]!.rules);
  if (total === undefined ? isAbsent(text) : total <= best) return total;
  const title = quote(columns.titles[column!]!.trim());
  throw new BowlingError(
    'invalid-score',
    `${quote(text)} under ${title} is not a score from 0 to ${best}.`,
  );
}

/** A cell that is a game by itself: a total, or notation, which has a mark for every frame. */
function gameIn(row: Row, column: number | undefined): Bowled {
  const text = textOf(cellAt(row.cells, column));
  return text.length >= FRAMES && wholeIn(text) === undefined
    ? readNotation(text, row.blank)
    : totalIn(row, column);
}

function ballsIn({ cells, columns, blank }: Row): Frame[] | undefined {
  const boxes = readBoxes(cells, columns.balls, blank);
  if (boxes) return boxes;
  const text = textOf(cellAt(cells, columns.notation ?? columns.notationOrNumber));
  const hasOtherGame = columns.score !== undefined || columns.balls.length > 0;
  const isNumber =
    columns.notation === undefined &&
    hasOtherGame &&
    wholeIn(text.replace(BEFORE_GAME_NUMBER, '')) !== undefined;
  return isNumber || isAbsent(text) ? undefined : readNotation(text, blank);
}

function onlyGameIn(row: Row): Bowled {
  const frames = ballsIn(row);
  if (!frames) return gameIn(row, row.columns.score);
  const recorded = totalIn(row, row.columns.score);
  const total = totalOf(frames);
  if (recorded === undefined || recorded === total) return frames;
  const soFar = frames.every(({ done }) => done) ? '' : ', and the game is unfinished';
  const message = `The recorded score is ${recorded}, but the balls make ${total}${soFar}.`;
  throw new BowlingError('score-mismatch', message);
}

function badEntry(labels: Labels, error: unknown): Entry {
  return { ...labels, error: { ...refusalOf(error), line: labels.line } };
}

/** The entry for a game, or for the error that reading it gives. */
export function entryOf(labels: Labels, read: () => Bowled): Entry | undefined {
  try {
    const bowled = read();
    if (bowled === undefined) return undefined;
    const { line, bowler, team, night, variant, entering } = labels;
    const card = typeof bowled === 'number' ? undefined : cardOf(bowled);
    const game = typeof bowled === 'number' ? undefined : gameOf(bowled);
    const total = card ? card.total : (bowled as number);
    return { line, bowler, team, night, variant, entering, total, game, card };
  } catch (error) {
    return badEntry(labels, error);
  }
}

function checkWidth(cells: Cells, { titles }: Columns): void {
  if (cells.length <= titles.length || cells.slice(titles.length).join('').trim() === '') return;
  const advice = 'put quotes round a cell that holds the separator';
  throw badRow(`The row has ${cells.length} cells and the header ${titles.length}; ${advice}.`);
}

function gamesIn(row: Row, labels: Labels): Entry[] {
  const { games, bowler, firstName, lastName } = row.columns;
  const entries =
    games.length > 0
      ? games.flatMap((column) => entryOf(labels, () => gameIn(row, column)) ?? [])
      : [entryOf(labels, () => onlyGameIn(row))].filter((entry) => entry !== undefined);
  if (
    labels.bowler === undefined &&
    entries.length > 0 &&
    (bowler ?? firstName ?? lastName) !== undefined
  ) {
    throw badRow('The row has no bowler.');
  }
  return entries;
}

/** The games in a row: one, one for each of `Game1`, `Game2` and so on, or none. */
export function readRow(row: Row, line: number, night: string | undefined): Entry[] {
  const { cells, columns } = row;
  const bowler = bowlerIn(cells, columns);
  const team = labelOf(cellAt(cells, columns.team));
  const isSummary = SUMMARY.test(bowler ?? textOf(cells.find((cell) => cell !== '')));
  try {
    checkWidth(cells, columns);
    checkLabel(bowler);
    checkLabel(team);
    checkLabel(night);
    const variant = variantIn(cells, columns);
    const labels = { line, bowler, team, night, variant, entering: enteringIn(cells, columns) };
    const games = gamesIn(variant ? { ...row, blank: blankGame({ rules: variant }) } : row, labels);
    // A game with balls was bowled, whatever its bowler is called.
    return isSummary ? games.filter((game) => !game.error && game.card) : games;
  } catch (error) {
    return isSummary ? [] : [badEntry({ line, bowler, team, night }, error)];
  }
}
