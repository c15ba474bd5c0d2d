// Splits notation into written balls, and bowls each. Which gaps end frames is notation.ts's job.
import { BowlingError, quote } from './errors.js';
import { bowl, faultAt, pinsStanding, type Frame } from './frame.js';
import { limits } from './limits.js';
import type { Rules } from './rules.js';

/** What stands before a ball, from the weakest separator to the strongest. */
export const JOINED = 0;
export const SPACE = 1;
export const COMMA = 2;
export const BAR = 3;
/** Two commas or bars in a row: an empty box, or the `||` before fill balls. */
export const DOUBLE = 4;

const STRIKE = -1;
const SPARE = -2;
const FOUL = -3;
const UNREADABLE = -4;

export interface WrittenBall {
  /** A count, or one of the signs above. */
  sign: number;
  gap: number;
  foul: boolean;
  split: boolean;
  leave: number[] | undefined;
  /** The word that could not be read. */
  word: string;
}

const isDigit = (code: number) => code >= 48 && code <= 57;

/** The sign that one character is, other than a digit. */
function signOf(char: string): number {
  if (char === 'X' || char === 'x' || char === '×') return STRIKE;
  if (char === '/') return SPARE;
  if (char === '-' || 'Gg–—−'.includes(char)) return 0;
  return char === 'F' || char === 'f' ? FOUL : UNREADABLE;
}

function gapOf(char: string): number {
  if (char === ' ') return SPACE;
  if (char === ',' || char === ';' || char === '\t') return COMMA;
  if (char === '|' || char === '[' || char === ']') return BAR;
  return char === '\n' || char === '\r' || (char > '~' && char.trim() === '') ? SPACE : JOINED;
}

const SPLIT = /\((\d)\)|s(\d)|([①-⑨])/iy;
const LEAVE = /\{(\d+(?:[- ,]+\d+)*)\}/y;
const NUMBER = /\d+/y;
const WORD = /[^\s,;|\]]*/y;

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/**
 * The balls in a text, up to the first that is unreadable.
 * With `wholeNumbers`, `10` is one ball; otherwise each digit is.
 */
export function scan(text: string, rules: Rules, wholeNumbers: boolean): WrittenBall[] {
  const balls: WrittenBall[] = [];
  let gap = JOINED;
  let separator = '';
  for (let at = 0; at < text.length;) {
    const char = text[at]!;
    const code = text.charCodeAt(at);
    const strength = isDigit(code) ? JOINED : gapOf(char);
    if (strength !== JOINED) {
      gap = Math.max(gap, char === separator ? DOUBLE : strength);
      if (strength > SPACE) separator = char;
      at++;
      continue;
    }

    const start = at++;
    const ball: WrittenBall = {
      sign: code - 48,
      gap,
      foul: false,
      split: false,
      leave: undefined,
      word: '',
    };
    balls.push(ball);
    gap = JOINED;
    separator = '';

    if (!isDigit(code)) ball.sign = signOf(char);
    else if (text[at] === '.') ball.sign = UNREADABLE;
    else if (isDigit(text.charCodeAt(at))) {
      // No five-pin count is 1, so there a 1 always starts a number of two digits.
      if (rules.pins === 5 && char === '1' && !wholeNumbers) ball.sign = 10 + Number(text[at++]);
      else if (wholeNumbers) {
        const digits = matchAt(NUMBER, text, start)![0];
        at = start + digits.length;
        ball.sign = digits.length === 2 && char === '1' ? Number(digits) : UNREADABLE;
      }
    }

    const circled = ball.sign === UNREADABLE && matchAt(SPLIT, text, start);
    if (circled) {
      ball.sign = circled[3] ? code - '①'.charCodeAt(0) + 1 : Number(circled[1] ?? circled[2]);
      ball.split = true;
      at = start + circled[0].length;
    }
    if (ball.sign === UNREADABLE) {
      ball.word = matchAt(WORD, text, start)![0];
      break;
    }

    if (at < text.length && text[at] === '*') {
      ball.split = true;
      at++;
    }
    if (rules.foulPenalty > 0 && ball.sign !== FOUL && signOf(text[at] ?? '.') === FOUL) {
      ball.foul = true;
      at++;
    }
    const leave = at < text.length && text[at] === '{' && matchAt(LEAVE, text, at);
    if (leave) {
      ball.leave = leave[1]!.split(/\D+/).map(Number);
      at += leave[0].length;
    }
  }
  return balls;
}

const badMark = (frame: Frame, index: number, reason: string) =>
  faultAt(frame, index, { code: 'bad-mark', reason });

/** The count that a sign stands for at this point of a frame. */
function countOf(frame: Frame, index: number, { sign, word }: WrittenBall): number {
  if (sign >= 0) return sign;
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
  const advice = /^\d+$/.test(word)
    ? 'is not a count; a comma or a space may be missing'
    : 'is not a count or one of the marks X, /, -, F and (8)';
  throw badMark(frame, index, `${quote(word)} ${advice}`);
}

/** The pins that fell, given those that are left. */
function pinsFallen(frame: Frame, index: number, leave: readonly number[]): number[] {
  const standing = pinsStanding(frame.rules, frame.rack);
  if (!standing) throw badMark(frame, index, 'a leave needs the leave of the ball before it');
  const down = leave.find((pin) => !standing.includes(pin));
  if (down === undefined) return standing.filter((pin) => !leave.includes(pin));
  throw faultAt(frame, index, { code: 'pin-not-standing', reason: `pin ${down} is not standing` });
}

/** The frame after a written ball. */
export function bowlWritten(frame: Frame, index: number, ball: WrittenBall): Frame {
  const count = countOf(frame, index, ball);
  const { split, leave } = ball;
  const foul = ball.foul || ball.sign === FOUL;
  if (leave)
    return bowl(frame, index, { count, foul, split, pins: pinsFallen(frame, index, leave) });
  if (!foul && !split) return bowl(frame, index, count);
  const known = foul === split ? undefined : (foul ? frame.afterFoul : frame.afterSplit)[count];
  return known ?? bowl(frame, index, { count, foul, split });
}

export function checkLength(text: string): void {
  if (text.length <= limits.notationLength) return;
  const message = `A game is written in at most ${limits.notationLength} characters, not ${text.length}.`;
  throw new BowlingError('over-limit', message);
}

/** The frame after the balls in a text, in which `10` is one ball. */
export function bowlText(frame: Frame, index: number, text: string): Frame {
  checkLength(text);
  return scan(text, frame.rules, true).reduce((at, ball) => bowlWritten(at, index, ball), frame);
}
