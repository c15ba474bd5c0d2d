// Splits notation into written balls. What a ball means at its rack is for marks.ts to say.
import { BowlingError } from '../errors.js';
import { limits } from '../limits.js';
import type { Rules } from '../scoring/rules.js';

// A sign is a count, or one of these.
export const STRIKE = 20;
export const SPARE = 21;
export const FOUL = 22;
const UNREADABLE = 23;
/** Belongs to the ball before it: `8*`, `8{7-10}`, `4.5`. */
const SUFFIX = 24;

// What stands before a ball, from the weakest separator to the strongest.
export const JOINED = 30;
export const SPACE = 31;
export const COMMA = 32;
const BAR = 33;
/** Two commas or bars in a row: an empty box, or the `||` before fill balls. */
export const DOUBLE = 34;

export interface WrittenBall {
  readonly sign: number;
  readonly gap: number;
  /** Whatever is written beside the sign. Most balls have nothing. */
  readonly extras: Extras | undefined;
}

interface Extras {
  readonly foul: boolean;
  readonly split: boolean;
  /** The pins written in braces, with bit n for pin n; 0 if there are none. */
  readonly leave: number;
  /** Five-pin's letters, or the word that could not be read. */
  readonly word: string;
}

const CHARACTERS = [
  ['Xx×', STRIKE],
  ['/', SPARE],
  ['-Gg–—−', 0],
  ['Ff', FOUL],
  ['*{.', SUFFIX],
  [',;\t', COMMA],
  ['|[]', BAR],
] as const;

function classify(code: number): number {
  const char = String.fromCharCode(code);
  if (char >= '0' && char <= '9') return Number(char);
  const listed = CHARACTERS.find(([chars]) => chars.includes(char));
  return listed ? listed[1] : char.trim() === '' ? SPACE : UNREADABLE;
}

const ASCII = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => classify(code));

/** The sign or the separator at a place in the text. Its end is as good as a space. */
function kindAt(text: string, at: number): number {
  if (at >= text.length) return SPACE;
  const code = text.charCodeAt(at);
  return code < 128 ? ASCII[code]! : classify(code);
}

const CIRCLED = /\(\d\)|s\d|[①-⑨]/iy;
/** Five-pin's first balls: head pin, split, chop, aces, and a left or right corner standing. */
const LETTERS = /H[PS]?|[SCALR]/iy;
const LETTER_COUNTS: Record<string, number> = { H: 5, P: 5, S: 8, C: 10, A: 11, L: 13, R: 13 };
const LEAVE = /\{(?:10|[1-9])(?:[- ,]+(?:10|[1-9]))*\}/y;
const WORD = /[^\s,;|\]]*/y;

/** Where a pattern that starts at a place ends; that same place if it does not match. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

function isDigitAt(text: string, at: number): boolean {
  return at < text.length && text[at]! >= '0' && text[at]! <= '9';
}

function leaveIn(text: string, start: number, end: number): number {
  let leave = 0;
  for (let at = start; at < end; at++) {
    if (isDigitAt(text, at))
      leave |= 1 << (isDigitAt(text, at + 1) ? 10 + kindAt(text, ++at) : kindAt(text, at));
  }
  return leave;
}

/** A ball that is more than a bare sign, which stands from `start` to `end`. */
function scanExtras(text: string, start: number, end: number, bare: number, rules: Rules) {
  const fivePin = rules.pins === 5;
  const signEnd = bare === UNREADABLE ? endOf(fivePin ? LETTERS : CIRCLED, text, start) : start;
  const written = text.slice(start, signEnd);
  const circled = written !== '' && !fivePin;
  let sign = bare;
  let at = end;
  if (written) {
    sign = fivePin
      ? LETTER_COUNTS[written.at(-1)!.toUpperCase()]!
      : Number(written.normalize('NFKC').replace(/\D/g, ''));
    at = signEnd;
  }
  if (sign >= UNREADABLE || text.startsWith('.', at)) {
    const word = text.slice(start, endOf(WORD, text, start));
    return {
      sign: UNREADABLE,
      extras: { foul: false, split: false, leave: 0, word },
      end: text.length,
    };
  }
  const starred = text.startsWith('*', at);
  if (starred) at++;
  const foul = rules.foulPenalty > 0 && sign !== FOUL && kindAt(text, at) === FOUL;
  if (foul) at++;
  const leaveEnd = endOf(LEAVE, text, at);
  return {
    sign,
    extras: {
      foul,
      split: starred || circled,
      leave: leaveIn(text, at, leaveEnd),
      word: fivePin ? written : '',
    },
    end: leaveEnd,
  };
}

export function checkLength(text: string): void {
  if (text.length <= limits.notationLength) return;
  const message = `A game is written in at most ${limits.notationLength} characters, not ${text.length}.`;
  throw new BowlingError('limit-exceeded', message);
}

/**
 * The balls in a text, up to the first that is unreadable.
 * With `wholeNumbers`, `10` is one ball; otherwise each digit is.
 */
export function scan(text: string, rules: Rules, wholeNumbers: boolean): WrittenBall[] {
  // No five-pin count is 1, so there a 1 always starts a number of two digits.
  const hasTens = wholeNumbers || rules.pins === 5;
  const foulsFollow = rules.foulPenalty > 0;
  const balls: WrittenBall[] = [];
  let gap = JOINED;
  let separator = '';
  for (let at = 0; at < text.length;) {
    const start = at++;
    let sign = kindAt(text, start);
    if (sign > JOINED) {
      if (sign > gap) gap = sign;
      if (sign === SPACE) continue;
      if (text[start] === separator) gap = DOUBLE;
      separator = text[start]!;
      continue;
    }

    if (hasTens && sign === 1 && isDigitAt(text, at)) sign = 10 + kindAt(text, at++);
    if (wholeNumbers && isDigitAt(text, at) && isDigitAt(text, start)) sign = UNREADABLE;

    const next = kindAt(text, at);
    let extras: Extras | undefined;
    if (sign >= UNREADABLE || next === SUFFIX || (foulsFollow && next === FOUL)) {
      ({ sign, extras, end: at } = scanExtras(text, start, at, sign, rules));
    }
    balls.push({ sign, gap, extras });
    gap = JOINED;
    separator = '';
  }
  return balls;
}
