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

/** For each set of rules, the frames by the keys of their words. */
const vocabularies = new Map<readonly Frame[], Map<number, Frame>>();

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
  if (!known) vocabularies.set(blank, (known = new Map<number, Frame>()));
  const frames = blank.slice();
  for (let index = 0, at = 0; at < text.length; index++, at++) {
    const start = at;
    let key = index === FRAMES - 1 ? 2 : 1;
    for (let code; at < text.length && (code = text.charCodeAt(at)) !== SPACE; at++) {
      if (code >= ASCII || at - start === LONGEST_WORD) return readNotation(text, blank);
      key = key * ASCII + code;
    }
    if (index === FRAMES) return readNotation(text, blank);
    let frame = known.get(key);
    if (!frame) {
      frame = frameIn(text.slice(start, at), blank[index]!);
      if (!frame) return readNotation(text, blank);
      known.set(key, frame);
    }
    frames[index] = frame;
  }
  return frames;
}
