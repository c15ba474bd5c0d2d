// What a written ball means at its rack.
import { quote } from '@games/core';
import { bowl, faultAt, keyOf, pinsStanding, remember, type Frame } from '../scoring/frame.js';
import { maskOf } from '../scoring/pins.js';
import { checkLength, FOUL, scan, SPARE, STRIKE, type WrittenBall } from './scan.js';

const badMark = (frame: Frame, index: number, reason: string) =>
  faultAt(frame, index, { code: 'invalid-mark', reason });

/** The count that a sign stands for at this point of a frame. */
function countOf(frame: Frame, index: number, { sign, extras }: WrittenBall): number {
  if (sign < STRIKE) {
    if (!extras?.word || frame.rack.length === 0) return sign;
    throw badMark(frame, index, `${quote(extras.word)} needs a full rack`);
  }
  if (sign === FOUL || frame.done) return 0;
  const attempt = frame.rack.length + 1;
  if (sign === SPARE) {
    if (attempt === 2) return frame.standing;
    throw badMark(frame, index, 'only the second ball at a rack can be a spare');
  }
  if (sign === STRIKE) {
    // Besides a strike, X is all ten after a miss, and candlepin's plain ten in three balls.
    if (attempt !== 2 || frame.rack[0]!.count === 0) return frame.standing;
    throw badMark(frame, index, 'a strike needs a full rack; write / for a spare');
  }
  const word = extras!.word;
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

function workOut(frame: Frame, index: number, ball: WrittenBall): Frame {
  const count = countOf(frame, index, ball);
  const { foul = false, split, leave } = ball.extras ?? {};
  const pins = leave ? pinsFallen(frame, index, leave) : undefined;
  return bowl(frame, index, { count, pins, split, foul: foul || ball.sign === FOUL });
}

function bowlWithExtras(frame: Frame, index: number, ball: WrittenBall): Frame {
  const { foul, split, leave, word } = ball.extras!;
  if (word) return workOut(frame, index, ball);
  // Negative, since a leave is not the pins that fell.
  const key = ~keyOf(ball.sign, foul, split, leave);
  return frame.afterDetails?.get(key) ?? remember(frame, key, workOut(frame, index, ball));
}

/** The frame after a written ball. */
export function bowlWritten(frame: Frame, index: number, ball: WrittenBall): Frame {
  if (ball.extras) return bowlWithExtras(frame, index, ball);
  return (frame.afterSign[ball.sign] ??= workOut(frame, index, ball));
}

/** The frame after the balls in a text, in which `10` is one ball. */
export function bowlText(frame: Frame, index: number, text: string): Frame {
  checkLength(text);
  return scan(text, frame.rules, true).reduce((at, ball) => bowlWritten(at, index, ball), frame);
}
