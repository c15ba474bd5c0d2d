// How balls and results are put into words, on the screen and for screen readers.
import type { ScoredBall } from '@games/bowling';

const list = new Intl.ListFormat('en-GB');
const markNames: Readonly<Record<string, string>> = { X: 'strike', '/': 'spare', '-': 'miss' };

export function listNames(named: readonly { name: string }[]): string {
  return list.format(named.map(({ name }) => name));
}

/** "strike", "8, split", "13, foul". */
export function sayBall({ mark, count, foul, split }: ScoredBall): string {
  if (foul) return count > 0 ? `${count}, foul` : 'foul';
  return markNames[mark] ?? (split ? `${count}, split` : String(count));
}

/** "1 game", "1,200 games". */
export function countGames(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'game' : 'games'}`;
}
