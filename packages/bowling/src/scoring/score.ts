/*
 * The total of a list of counts, at one look-up for each ball.
 *
 * What a ball adds depends only on the rules, the frame so far, which frame that is, and the kinds
 * of the two before it. Each such state gets a row of a table, with a step for each count:
 *
 *   steps[row + count] = next row << 6 | pins gained
 *
 * A step is filled in when it is first needed, by scoring that game in full. So the table holds no
 * rule of its own, and no step for a ball that cannot be.
 */
import { isList, isWhole } from '@games/core';
import { readNotation } from '../notation/read.js';
import { blankFor } from './blank-game.js';
import type { Frame } from './frame.js';
import { readList, type GameInput } from './frames.js';
import type { RulesOption } from './rules.js';
import { totalOf } from './scorecard.js';

const ROW = 16;

const steps = new Array<number | undefined>(ROW);
const rows: Record<string, number> = {};

const newRow = () => (steps.length += ROW) - ROW;

/** The step to a game's last ball, before which it had this `total`. */
function stepTo(frames: readonly Frame[], start: number, total: number): number {
  const at = frames.findLastIndex(({ bowled }) => bowled);
  const { passed, kind, balls } = frames[at]!;
  const state = [start, at, passed ? kind : balls, frames[at - 1]?.kind, frames[at - 2]?.kind];
  return ((rows[JSON.stringify(state)] ??= newRow()) << 6) | (totalOf(frames) - total);
}

/**
 * Every pin and bonus earned so far. Throws a `BowlingError` at the first impossible ball.
 *
 * @example
 * score([10, 7, 3, 9, 0]); // 48
 * score('X 7/ 9-', { rules: 'world' }); // 56
 */
export function score(game: GameInput, options?: RulesOption): number {
  const blank = blankFor(options);
  if (typeof game === 'string') return totalOf(readNotation(game, blank));
  if (!isList(game)) return totalOf(readList(game, blank));
  const start = (blank[0]!.row ||= newRow());
  let total = 0;
  for (let i = 0, row = start; i < game.length; i++) {
    const count = game[i];
    if (!isWhole(count, 0, ROW - 1)) return totalOf(readList(game, blank));
    const step = (steps[row + count] ??= stepTo(
      readList(game.slice(0, i + 1), blank),
      start,
      total,
    ));
    total += step & 63;
    row = step >> 6;
  }
  return total;
}
