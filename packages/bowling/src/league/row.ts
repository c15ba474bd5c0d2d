// Turns one row of a league file into its games.
import { blankGame } from '../scoring/blank-game.js';
import { BowlingError, quote, refusalOf } from '../errors.js';
import type { Frame } from '../scoring/frame.js';
import { gameOf } from '../scoring/frames.js';
import { limits } from '../limits.js';
import { readNotation } from '../notation/read.js';
import { FRAMES, perfectScore } from '../scoring/rules.js';
import { cardOf, totalOf } from '../scoring/scorecard.js';
import { readBoxes, readFrameCells } from './boxes.js';
import { isAbsent, labelOf, textOf, wholeIn } from './cells.js';
import type { Columns } from './columns.js';
import type { Entry, Labels } from './entry.js';
import {
  badRow,
  bowlerIn,
  cellAt,
  checkLabel,
  enteringIn,
  gameNumberIn,
  numberIn,
  variantIn,
  type Cells,
} from './labels.js';
import { sum } from './season.js';

/** A row, and the empty frames of the game that it is in. */
interface Row {
  readonly cells: Cells;
  readonly columns: Columns;
  readonly blank: readonly Frame[];
}

/** A game's frames, or only its total, or no game. */
type Bowled = Frame[] | number | undefined;

/** What a sheet calls the rows that are no bowler's: its sums, and an empty place in a team. */
const FIGURE = String.raw`(?:sub)?totals?|averages?|avg|handicap|hdcp?|hcp|scratch|pins|pinfall|points|pts|series`;
const QUALIFIER = String.raw`team|league|game|high|low|with|w|plus|won|lost|score`;
const SUMMARY = new RegExp(
  String.raw`^(?:.* totals?|high game|(?:blind|vacant|vacancy|absentee)[ #\d]*|(?=.*\b(?:${FIGURE})\b)(?:(?:${FIGURE}|${QUALIFIER})\b[ /+().]*){1,5}):?$`,
  'i',
);
/** The score that a league gives for a bowler who is away: `blind`, `b140`, `140A`, `v120`. */
const NOT_BOWLED = /^(?:blind|vacant|[abv] ?\d{2,3}|\d{2,3} ?[abv])$/i;

function totalIn({ cells, columns, blank }: Row, column: number | undefined): number | undefined {
  const text = textOf(cellAt(cells, column));
  const total = wholeIn(text);
  const best = perfectScore(blank[0]!.rules);
  if (total === undefined ? isAbsent(text) || NOT_BOWLED.test(text) : total <= best) return total;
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

/** Cells under `Frame 1` and so on hold marks, unless they are scores that make the recorded one. */
function framesIn(row: Row): Frame[] | undefined {
  const texts = row.columns.frames.map((column) => textOf(row.cells[column]));
  const scores = texts.map((text) => wholeIn(text) ?? NaN);
  const recorded = wholeIn(textOf(cellAt(row.cells, row.columns.score)));
  const areScores = sum(scores) > 0 && [sum(scores), scores.at(-1)].includes(recorded);
  return areScores ? undefined : readFrameCells(texts, row.blank);
}

function ballsIn(row: Row): Frame[] | undefined {
  const { cells, columns, blank } = row;
  if (columns.frames.length > 0) return framesIn(row);
  const boxes = readBoxes(cells, columns.balls, blank);
  if (boxes) return boxes;
  const text = textOf(cellAt(cells, columns.notation ?? columns.notationOrNumber));
  const hasOtherGame = columns.score !== undefined || columns.balls.length > 0;
  const isNumber = columns.notation === undefined && hasOtherGame && numberIn(text) !== undefined;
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
    const { line, bowler, team, night, gameNumber, variant, entering } = labels;
    const card = typeof bowled === 'number' ? undefined : cardOf(bowled);
    const game = typeof bowled === 'number' ? undefined : gameOf(bowled);
    const total = card ? card.total : (bowled as number);
    return { line, bowler, team, night, gameNumber, variant, entering, total, game, card };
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
      ? games.flatMap(
          ({ number, column }) =>
            entryOf({ ...labels, gameNumber: number }, () => gameIn(row, column)) ?? [],
        )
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
  const title = bowler ?? textOf(cells.find((cell) => cell !== ''));
  const isSummary = title.length <= limits.nameLength && SUMMARY.test(title);
  const gameNumber = gameNumberIn(cells, columns);
  try {
    checkWidth(cells, columns);
    checkLabel(bowler);
    checkLabel(team);
    checkLabel(night);
    const variant = variantIn(cells, columns);
    const labels = {
      line,
      bowler,
      team,
      night,
      gameNumber,
      variant,
      entering: enteringIn(cells, columns),
    };
    const games = gamesIn(variant ? { ...row, blank: blankGame(variant) } : row, labels);
    // A game with balls was bowled, whatever its bowler is called.
    return isSummary ? games.filter((game) => !game.error && game.card) : games;
  } catch (error) {
    return isSummary ? [] : [badEntry({ line, bowler, team, night, gameNumber }, error)];
  }
}
