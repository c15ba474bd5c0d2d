// Reads a whole game. Two things are decided once for the text, never word by word:
// whether its numbers are pin counts or pairs of balls, and which separator ends a frame.
import { faultAt, type Frame } from '../scoring/frame.js';
import { bowlWritten } from './marks.js';
import { type Rules } from '../scoring/rules.js';
import { checkLength, COMMA, DOUBLE, JOINED, GAP_SHIFT, scan, SPACE, written } from './scan.js';

/** A word that is one ball among pin counts. */
export const COUNT = /^(?:10|\d\*?|\(\d\)|s\d|[①-⑨fg–—−-])$/i;

/** Whether `10` is ten pins here, rather than a one and a miss. */
export function isPinCounts(text: string, rules: Rules): boolean {
  if (rules.pins === 5 || /[x×/]/i.test(text) || !/\d\d/.test(text)) return false;
  const words = text.replace(/\{.*?\}/g, '').match(/[^\s,;|[\]]+/g) ?? [];
  const others = words.filter((word) => !COUNT.test(word));
  if (others.length === 0) return true;
  // Counts that have lost a comma (10,10,01,6) are still counts, and are refused as such.
  return others.length * 2 < words.length && words.some((word) => word.length === 1);
}

/**
 * The weakest gap that must end a frame. Where a text has gaps of two strengths
 * (`X 7/`, `10, 7 3`), the stronger ends frames; where it has one, it only parts balls.
 */
function frameGap(text: string, count: number, rules: Rules): number {
  let gaps = 0;
  for (let i = 1; i < count; i++) gaps |= 1 << (written[i]! >> GAP_SHIFT);
  gaps &= ~(1 << DOUBLE);
  // Five-pin's counts need spaces within a frame, so joined marks prove nothing there.
  if (rules.pins === 5) gaps &= ~(1 << JOINED);
  if (gaps === 0) return DOUBLE;
  const strongest = 31 - Math.clz32(gaps);
  // In both `10 7,3` and `10,7 3`, neither separator outranks the other.
  if (strongest === COMMA && !/[,;] |\t/.test(text)) return gaps & (1 << JOINED) ? SPACE : DOUBLE;
  return gaps > 1 << strongest ? strongest : DOUBLE;
}

const MISSING = 'this ball is missing; write - for a miss';
const RUN_ON = 'these marks run on into the next frame; a ball may be missing before them';

export const shortFrame = (frame: Frame, index: number, reason = MISSING) =>
  faultAt(frame, index, { code: 'short-frame', reason });

/** The ten frames that a text describes. */
export function readNotation(text: string, blank: readonly Frame[]): Frame[] {
  checkLength(text);
  const { rules } = blank[0]!;
  const count = scan(text, rules, isPinCounts(text, rules));
  const endsFrame = frameGap(text, count, rules);

  const frames = [...blank];
  let index = 0;
  let frame = frames[0]!;
  let wordBeganInFrame = false;
  for (let i = 0; i < count; i++) {
    const gap = written[i]! >> GAP_SHIFT;
    if (frame.passed) {
      if (wordBeganInFrame && gap === JOINED) throw shortFrame(frame, index, RUN_ON);
      frame = frames[++index]!;
    }
    // Fill balls may stand apart from the strike or spare that earned them.
    const open = frame.bowled > 0 && !frame.kind;
    if (gap !== JOINED) {
      if (open && gap >= endsFrame) throw shortFrame(frame, index);
      wordBeganInFrame = open;
    }
    frames[index] = frame = bowlWritten(frame, index, written[i]!, text);
  }
  return frames;
}
