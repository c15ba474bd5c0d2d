// Most games are written a frame to a word, as `X 7/ (8)1`, and in the same few hundred words.
// So each word is read once, and such a game takes one look-up for each frame.
import { refusalOf } from '@games/core';
import { BowlingError } from '../errors.js';
import type { Frame } from '../scoring/frame.js';
import { FRAMES } from '../scoring/rules.js';
import { bowlText } from './marks.js';
import { COUNT, readNotation } from './read.js';

/** A word's key has seven bits for each character, and so many of them fit in a number. */
const LONGEST_WORD = 7;
const [SPACE, ASCII] = [32, 128];

/** Far more slots than words in use. Of two words that share one, the later replaces the other. */
const SLOT_BITS = 13;

type Word = { readonly key: number; readonly frame: Frame } | undefined;

/** For each set of rules, the words that have been read. A `Map` of them is slower to ask. */
const vocabularies = new Map<readonly Frame[], Word[]>();

/** The frame that a word is, unless its meaning could depend on the rest of the text. */
function frameIn(word: string, blank: Frame): Frame | undefined {
  let frame: Frame | undefined;
  if (/^[\w/()*-]+$/.test(word) && !COUNT.test(word))
    refusalOf(BowlingError, () => (frame = bowlText(blank, 0, word, false)));
  return frame?.done ? frame : undefined;
}

/** The ten frames that a text describes: what `readNotation` gives, but sooner. */
export function readText(text: string, blank: readonly Frame[]): Frame[] {
  let known = vocabularies.get(blank);
  if (!known) vocabularies.set(blank, (known = new Array<Word>(1 << SLOT_BITS)));
  const frames = blank.slice();
  for (let index = 0, at = 0; at < text.length; index++, at++) {
    const start = at;
    let key = index === FRAMES - 1 ? 2 : 1;
    for (let code; at < text.length && (code = text.charCodeAt(at)) !== SPACE; at++) {
      if (code >= ASCII || at - start === LONGEST_WORD) return readNotation(text, blank);
      key = key * ASCII + code;
    }
    if (index === FRAMES) return readNotation(text, blank);
    // Multiplying by a large odd number mixes the bits.
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
    let word = known[slot];
    if (word?.key !== key) {
      const frame = frameIn(text.slice(start, at), blank[index]!);
      if (!frame) return readNotation(text, blank);
      word = known[slot] = { key, frame };
    }
    frames[index] = word.frame;
  }
  return frames;
}
