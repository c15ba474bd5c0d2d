// Reads the cells that hold a row's games.
import { quote } from '@games/core';
import { BowlingError } from '../../errors.js';
import { readText } from '../../notation/words.js';
import type { Frame } from '../../scoring/frame.js';
import { FRAMES, perfectScore } from '../../scoring/rules.js';
import { totalOf } from '../../scoring/scorecard.js';
import { sum } from '../averages.js';
import type { Unbowled } from '../entry.js';
import { readBoxes, readFrameCells } from './boxes.js';
import { digitsIn, isAbsent, textOf, unbowledIn, wholeIn } from './cells.js';
import type { Columns } from './columns.js';
import { cellAt, numberIn, type Cells } from './labels.js';

/** A row, and the empty frames of the game that it is in. */
export interface RowCells {
  readonly cells: Cells;
  readonly columns: Columns;
  readonly blank: readonly Frame[];
}

/** A game's frames, or only its total, or a score that nobody bowled, or no game. */
export type Written = Frame[] | number | { unbowled: Unbowled; total?: number } | undefined;

function totalIn({ cells, columns, blank }: RowCells, column: number | undefined) {
  const text = textOf(cellAt(cells, column));
  const best = perfectScore(blank[0]!.rules);
  const total = wholeIn(text);
  if (total !== undefined && total <= best) return total;
  const unbowled = unbowledIn(text);
  if (unbowled ? (unbowled.total ?? 0) <= best : isAbsent(text)) return unbowled;
  const title = quote(columns.titles[column!]!.trim());
  const message = `${quote(text)} under ${title} is not a score from 0 to ${best}.`;
  throw new BowlingError('invalid-score', message);
}

/** A cell that is a game by itself: a total, or notation, which has a mark for every frame. */
export function gameIn(row: RowCells, column: number | undefined): Written {
  const cell = cellAt(row.cells, column);
  const pins = digitsIn(cell);
  if (pins <= perfectScore(row.blank[0]!.rules)) return pins;
  const text = textOf(cell);
  return text.length >= FRAMES && wholeIn(text) === undefined && !unbowledIn(text)
    ? readText(text, row.blank)
    : totalIn(row, column);
}

/** Cells under `Frame 1` and so on hold marks, unless they are scores that make the recorded one. */
function framesIn(row: RowCells): Frame[] | undefined {
  const texts = row.columns.frames.map((column) => textOf(row.cells[column]));
  const scores = texts.map((text) => wholeIn(text) ?? NaN);
  const recorded = wholeIn(textOf(cellAt(row.cells, row.columns.score)));
  const areScores = sum(scores) > 0 && [sum(scores), scores.at(-1)].includes(recorded);
  return areScores ? undefined : readFrameCells(texts, row.blank);
}

/** No word for a missing game is longer, so nearly all notation needs no further look. */
const LONGEST_WORD = 12;

function ballsIn(row: RowCells): Frame[] | undefined {
  const { cells, columns, blank } = row;
  if (columns.frames.length > 0) return framesIn(row);
  const boxes = columns.balls.length > 0 && readBoxes(cells, columns.balls, blank);
  if (boxes) return boxes;
  const column = columns.notation ?? columns.notationOrNumber;
  if (column === undefined) return undefined;
  const text = textOf(cells[column]);
  if (text.length > LONGEST_WORD) return readText(text, blank);
  const hasOtherGame = columns.score !== undefined || columns.balls.length > 0;
  const isNumber = columns.notation === undefined && hasOtherGame && numberIn(text) !== undefined;
  return isNumber || isAbsent(text) ? undefined : readText(text, blank);
}

/** The game of a row that holds one. A score beside its balls is checked against them. */
export function onlyGameIn(row: RowCells): Written {
  const { score } = row.columns;
  const frames = ballsIn(row);
  if (!frames) return gameIn(row, score);
  const recorded = score === undefined ? undefined : totalIn(row, score);
  if (typeof recorded !== 'number' || recorded === totalOf(frames)) return frames;
  const soFar = frames.every(({ done }) => done) ? '' : ', and the game is unfinished';
  const message = `The recorded score is ${recorded}, but the balls make ${totalOf(frames)}${soFar}.`;
  throw new BowlingError('score-mismatch', message);
}
