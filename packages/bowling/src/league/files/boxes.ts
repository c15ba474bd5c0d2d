// Reads a game from a row that has a column for each ball, or for each frame.
import { quote } from '@games/core';
import { bowl, faultAt, type Frame } from '../../scoring/frame.js';
import { bowlText } from '../../notation/marks.js';
import { isPinCounts, shortFrame } from '../../notation/read.js';
import { checkLength } from '../../notation/scan.js';
import { isAbsent, isBlank, textOf, wholeIn } from './cells.js';

function readBox(frame: Frame, index: number, text: string): Frame {
  const count = wholeIn(text);
  // Many apps fill an unused box with 0 or a dash.
  if (frame.done && (count === 0 || isAbsent(text))) return frame;
  if (count !== undefined) return bowl(frame, index, count);
  const next = bowlText(frame, index, text);
  if (next.balls.length === frame.balls.length + 1) return next;
  throw faultAt(frame, index, { code: 'invalid-mark', reason: `${quote(text)} is not one ball` });
}

/** Nearly every box holds one digit or nothing, and needs no more reading than this. */
function readPlainBox(frame: Frame, cell: string): Frame | undefined {
  if (cell.length === 0) return frame.done ? frame : undefined;
  const digit = cell.charCodeAt(0) - 48;
  return cell.length === 1 && digit >= 0 && digit <= 9 ? frame.after[digit] : undefined;
}

/** The frames in a row's boxes, or `undefined` if they are all empty. */
export function readBoxes(
  cells: readonly string[],
  boxes: readonly (readonly number[])[],
  blank: readonly Frame[],
): Frame[] | undefined {
  const frames = blank.slice();
  /** The frame with the first empty box that needs a ball. No ball may come after it. */
  let waiting = -1;
  for (let index = 0; index < boxes.length; index++) {
    for (const column of boxes[index]!) {
      const frame = frames[index]!;
      const cell = cells[column] ?? '';
      const plain = waiting < 0 && readPlainBox(frame, cell);
      if (plain) {
        frames[index] = plain;
        continue;
      }
      const text = textOf(cell);
      if (isBlank(text)) {
        if (waiting < 0 && !frame.done) waiting = index;
        continue;
      }
      // A paper sheet has a strike's X in the frame's last box.
      const isLast = column === boxes[index]!.at(-1);
      const lateStrike =
        isLast && waiting === index && frame.balls.length === 0 && /^x$/i.test(text);
      if (waiting >= 0 && !lateStrike) throw shortFrame(frames[waiting]!, waiting);
      waiting = -1;
      frames[index] = readBox(frame, index, text);
    }
    if (waiting < 0 && !frames[index]!.done) waiting = index;
  }
  return frames[0]!.balls.length > 0 ? frames : undefined;
}

/** The frames in a row that has a cell of marks for each, or `undefined` if they are all empty. */
export function readFrameCells(
  texts: readonly string[],
  blank: readonly Frame[],
): Frame[] | undefined {
  const last = texts.findLastIndex((text) => !isAbsent(text));
  if (last < 0) return undefined;
  const game = texts.join(' ');
  checkLength(game);
  const { rules } = blank[0]!;
  const counts = isPinCounts(game, rules);
  return blank.map((empty, index) => {
    const text = texts[index]!;
    if (index > last) return empty;
    if (text === '10' && !counts && rules.pins === 10 && !/x/i.test(game)) {
      const reason = '10 may be a strike or a one and a miss; write X or 1-';
      throw faultAt(empty, index, { code: 'invalid-mark', reason });
    }
    const frame = bowlText(empty, index, text, counts);
    if (index < last && !frame.done) throw shortFrame(frame, index);
    return frame;
  });
}
