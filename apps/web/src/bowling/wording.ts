// How balls and results are put into words, on the screen and for screen readers.
import type { ScoredBall } from '@games/bowling';

const markNames: Readonly<Record<string, string>> = { X: 'strike', '/': 'spare', '-': 'miss' };

/** "strike", "8, split", "13, foul". */
export function sayBall({ mark, count, foul, split }: ScoredBall): string {
  if (foul) return count > 0 ? `${count}, foul` : 'foul';
  return markNames[mark] ?? (split ? `${count}, split` : String(count));
}
