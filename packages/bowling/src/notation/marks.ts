// What a written ball means at its rack.
import { quote } from '@games/core';
import { bowl, faultAt, pinsStanding, remember, type Frame } from '../scoring/frame.js';
import { maskOf } from '../scoring/pins.js';
import {
  checkLength,
  FOUL,
  FOULED,
  GAP_SHIFT,
  LEAVE_SHIFT,
  LETTER,
  MISS,
  scan,
  SIGN,
  SPARE,
  SPLIT,
  STRIKE,
  written,
} from './scan.js';

const badMark = (frame: Frame, index: number, reason: string) =>
  faultAt(frame, index, { code: 'invalid-mark', reason });

/** The count that a sign stands for at this point of a frame. */
function countOf(frame: Frame, index: number, ball: number, text: string): number {
  const sign = ball & SIGN;
  const attempt = frame.rack.length + 1;
  if (ball & LETTER && attempt > 1) throw badMark(frame, index, 'this letter needs a full rack');
  if (sign < STRIKE) return sign;
  if (sign === FOUL || sign === MISS || frame.done) return 0;
  if (sign === SPARE) {
    if (attempt === 2) return frame.standing;
    throw badMark(frame, index, 'only the second ball at a rack can be a spare');
  }
  if (sign === STRIKE) {
    // Besides a strike, X is all ten after a miss, and candlepin's plain ten in three balls.
    if (attempt !== 2 || frame.rack[0]!.count === 0) return frame.standing;
    throw badMark(frame, index, 'a strike needs a full rack; write / for a spare');
  }
  const word = text.slice(ball >> (LEAVE_SHIFT + 1)).split(/[\s,;|[\]]+/)[0]!;
  const advice = /^\d+$/.test(word)
    ? 'is not a count; a comma or a space may be missing'
    : 'is not a count or one of the marks X, /, -, F and (8)';
  throw badMark(frame, index, `${quote(word)} ${advice}`);
}

/** The pins that fell, given those that are left. */
function pinsFallen(frame: Frame, index: number, leave: number): number[] {
  const standing = pinsStanding(frame.rules, frame.rack);
  if (!standing) throw badMark(frame, index, 'a leave needs the leave of the ball before it');
  const down = leave & ~maskOf(standing);
  if (down === 0) return standing.filter((pin) => (leave & (1 << pin)) === 0);
  const reason = `pin ${31 - Math.clz32(down)} is not standing`;
  throw faultAt(frame, index, { code: 'pin-not-standing', reason });
}

function workOut(frame: Frame, index: number, ball: number, text: string): Frame {
  const count = countOf(frame, index, ball, text);
  const leave = (ball & ~LETTER) >> LEAVE_SHIFT;
  return bowl(frame, index, {
    count,
    pins: leave && !frame.done ? pinsFallen(frame, index, leave) : undefined,
    split: (ball & SPLIT) > 0,
    foul: (ball & FOULED) > 0 || (ball & SIGN) === FOUL,
  });
}

/** The frame after a written ball of a text. */
export function bowlWritten(frame: Frame, index: number, withGap: number, text: string): Frame {
  const ball = withGap & ((1 << GAP_SHIFT) - 1);
  if (ball < SIGN) return (frame.after[ball] ??= workOut(frame, index, ball, text));
  // The key is negative, since a leave is not the pins that fell.
  const known = frame.afterDetails?.get(~ball) as Frame | undefined;
  return known ?? remember(frame, ~ball, workOut(frame, index, ball, text));
}

/** The frame after the balls in a text. With `wholeNumbers`, `10` is one ball. */
export function bowlText(frame: Frame, index: number, text: string, wholeNumbers = true): Frame {
  checkLength(text);
  const count = scan(text, frame.rules, wholeNumbers);
  for (let i = 0; i < count; i++) frame = bowlWritten(frame, index, written[i]!, text);
  return frame;
}
