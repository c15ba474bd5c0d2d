import { byName } from './names.js';

/**
 * Lines in order, best first, each with its rank. `compare` is negative where its first line is
 * the better. Equals share a rank, and stand in alphabetical order.
 */
export function ranked<Line extends { readonly name: string }>(
  lines: readonly Line[],
  compare: (a: Line, b: Line) => number,
): [line: Line, rank: number][] {
  const sorted = lines.toSorted((a, b) => compare(a, b) || byName(a.name, b.name));
  let rank = 1;
  return sorted.map((line, i) => {
    if (i > 0 && compare(sorted[i - 1]!, line) !== 0) rank = i + 1;
    return [line, rank];
  });
}
