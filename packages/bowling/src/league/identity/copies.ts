// Two rows called `Vacant` are two places, unless the rows around them have been pasted twice too.
import { groupBy } from '../groups.js';
import type { Scorebook } from './scorebook.js';

const lineupOf = (book: Scorebook, row: number) => `${book.source(row)} ${book.team.get(row)}`;

/** A name's rows of one night, grouped where a source gives a numbered game the same score. */
const alike = (book: Scorebook, rows: readonly number[]) => [
  ...groupBy(
    rows.filter((row) => book.number.get(row) > 0 && book.hasScore(row)),
    (row) => `${lineupOf(book, row)} ${book.number.get(row)} ${book.score(row)}`,
  ).values(),
];

/**
 * Among the rows of a night's nameless places, each one that is a copy, with its original. A source
 * holds a line-up as many times as it holds every game of that line-up's named bowlers.
 */
export function copiesAmong(
  book: Scorebook,
  nameless: readonly (readonly number[])[],
  named: () => readonly (readonly number[])[],
): Map<number, number> {
  const copies = new Map<number, number>();
  const repeated = nameless.flatMap((rows) => alike(book, rows)).filter(({ length }) => length > 1);
  if (repeated.length === 0) return copies;
  const times = new Map<string, number>();
  for (const rows of named().flatMap((own) => alike(book, own))) {
    const lineup = lineupOf(book, rows[0]!);
    times.set(lineup, Math.min(rows.length, times.get(lineup) ?? Infinity));
  }
  for (const rows of repeated) {
    const places = Math.ceil(rows.length / (times.get(lineupOf(book, rows[0]!)) ?? 1));
    for (let i = places; i < rows.length; i++) copies.set(rows[i]!, rows[i % places]!);
  }
  return copies;
}
