/*
 * Splits notation into written balls. What a ball means at its rack is for marks.ts to say.
 *
 * A written ball is one number, so that reading a game allocates next to nothing:
 *
 *   bit   22 … 18    17 … 8     7        6       5      4 … 0
 *         gap        leave      letter   split   foul   sign
 *
 * The leave has a bit for each pin written in braces. An unreadable ball keeps its place in the
 * text there instead.
 */
import { BowlingError } from '../errors.js';
import { NOTATION_LENGTH } from '../limits.js';
import type { Rules } from '../scoring/rules.js';

export const SIGN = 31;
export const FOULED = 32;
export const SPLIT = 64;
export const LETTER = 128;
/** Shifted by this much, bit n stands for pin n. */
export const LEAVE_SHIFT = 7;
export const GAP_SHIFT = 18;

// A sign is a count, or one of these.
export const STRIKE = 20;
export const SPARE = 21;
export const FOUL = 22;
export const MISS = 23;
const UNREADABLE = 24;
/** Belongs to the ball before it: `8*`, `8{7-10}`, `4.5`. */
const SUFFIX = 25;

// What stands before a ball, from the weakest separator to the strongest.
export const JOINED = 26;
export const SPACE = 27;
export const COMMA = 28;
const BAR = 29;
/** Two commas or bars in a row: an empty box, or the `||` before fill balls. */
export const DOUBLE = 30;

const CHARACTERS = [
  ['Xx×', STRIKE],
  ['/', SPARE],
  ['-Gg–—−', MISS],
  ['Ff', FOUL],
  ['*{.', SUFFIX],
  [',;\t', COMMA],
  ['|[]', BAR],
] as const;

function classify(char: string): number {
  const listed = CHARACTERS.find(([chars]) => chars.includes(char));
  if (listed) return listed[1];
  return /\d/.test(char) ? Number(char) : char.trim() ? UNREADABLE : SPACE;
}

const ASCII = Array.from({ length: 128 }, (_, code) => classify(String.fromCharCode(code)));

/** The sign or the separator at a place in the text. Its end is as good as a space. */
function kindAt(text: string, at: number): number {
  return at < text.length ? (ASCII[text.charCodeAt(at)] ?? classify(text[at]!)) : SPACE;
}

const CIRCLED = /\(\d\)|s\d|[①-⑨]/iy;
/** The code of the character before ①. */
const BEFORE_CIRCLED = 0x245f;
/** Five-pin's first balls: head pin, split, chop, aces, and a left or right corner standing. */
const LETTERS = /H[PS]?|[SCALR]/iy;
const LETTER_COUNTS: Record<string, number> = { H: 5, P: 5, S: 8, C: 10, A: 11, L: 13, R: 13 };
const LEAVE = /\{(?:10|[1-9])(?:[- ,]+(?:10|[1-9]))*\}/y;

/** Where a pattern that starts at a place ends; that same place if it does not match. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** A ball that is more than a bare sign, which stands from `start` to `end`, and where it ends. */
function scanExtras(text: string, start: number, end: number, sign: number, rules: Rules) {
  const fivePin = rules.pins === 5;
  let ball = sign;
  let at = sign === UNREADABLE ? endOf(fivePin ? LETTERS : CIRCLED, text, start) : end;
  if (sign === UNREADABLE && at > start) {
    ball = fivePin
      ? LETTER | LETTER_COUNTS[text[at - 1]!.toUpperCase()]!
      : SPLIT |
        (at > start + 1 ? kindAt(text, start + 1) : text.charCodeAt(start) - BEFORE_CIRCLED);
  }
  if ((ball & SIGN) >= UNREADABLE || text[at] === '.') {
    return [UNREADABLE | (start << (LEAVE_SHIFT + 1)), text.length] as const;
  }
  if (text[at] === '*') {
    ball |= SPLIT;
    at++;
  }
  if (rules.foulPenalty > 0 && sign !== FOUL && kindAt(text, at) === FOUL) {
    ball |= FOULED;
    at++;
  }
  for (const end = endOf(LEAVE, text, at); at < end; at++) {
    const pin = text.startsWith('10', at) ? 10 : kindAt(text, at);
    if (pin > 0 && pin <= 10) ball |= 1 << (pin + LEAVE_SHIFT);
  }
  return [ball, at] as const;
}

export function checkLength(text: string): void {
  if (text.length <= NOTATION_LENGTH) return;
  const message = `A game has at most ${NOTATION_LENGTH} characters, not ${text.length}.`;
  throw new BowlingError('limit-exceeded', message);
}

/** The written balls of the text that was scanned last. */
export const written: number[] = [];

/**
 * Fills `written` with the balls in a text, up to the first that is unreadable, and counts them.
 * With `wholeNumbers`, `10` is one ball; otherwise each digit is.
 */
export function scan(text: string, rules: Rules, wholeNumbers: boolean): number {
  // No five-pin count is 1, so there a 1 always starts a number of two digits.
  const hasTens = wholeNumbers || rules.pins === 5;
  let count = 0;
  let gap = JOINED;
  let separator = '';
  for (let at = 0; at < text.length;) {
    const start = at++;
    let ball = kindAt(text, start);
    if (ball > JOINED) {
      if (ball > gap) gap = ball;
      if (ball === SPACE) continue;
      if (text[start] === separator) gap = DOUBLE;
      separator = text[start]!;
      continue;
    }

    if (hasTens && ball === 1 && kindAt(text, at) < 10) ball = 10 + kindAt(text, at++);
    const next = kindAt(text, at);
    if (wholeNumbers && ball < STRIKE && next < 10) ball = UNREADABLE;
    if (ball >= UNREADABLE || next === SUFFIX || next === FOUL) {
      [ball, at] = scanExtras(text, start, at, ball, rules);
    }
    written[count++] = ball | (gap << GAP_SHIFT);
    gap = JOINED;
    separator = '';
  }
  return count;
}
