/** The part of a board that is shown where the whole does not fit. */
import { formatCell, parseCell, type Cell, type Chart, type Size } from '@games/battleship';
import { InputError } from '../shell/errors.js';

/** The first of `shown` places out of `all`, with `centre` as near their middle as it can be. */
function firstShown(all: number, shown: number, centre: number): number {
  return Math.max(0, Math.min(all - shown, centre - (shown >> 1)));
}

/** A chart's rows, cut to at most `most` around a cell, or else around the middle of the board. */
export function windowOf(chart: Chart, most: Size, focus: Cell | undefined): Chart['rows'] {
  const { x, y } =
    focus === undefined ? { x: chart.width >> 1, y: chart.height >> 1 } : parseCell(focus, chart);
  const left = firstShown(chart.width, most.width, x);
  const top = firstShown(chart.height, most.height, chart.height - 1 - y);
  return chart.rows.slice(top, top + most.height).map((row) => row.slice(left, left + most.width));
}

/** The line of help for `look`. */
export const LOOK_HELP = 'look M12    moves the view there, on a board too large for the screen';

/** The cell of an answer such as `look M12`, or `undefined` for any other answer. */
export function readLook(answer: string, size: Size): Cell | undefined {
  const cell = /^look\b\s*(.*)/i.exec(answer)?.[1];
  if (cell === '') throw new InputError('After look comes a cell, such as look A1.');
  return cell === undefined ? undefined : formatCell(parseCell(cell, size));
}
