// Tables of bowlers: which columns there are, and how they share the terminal's width.
import type { Rate, Statistics } from '@games/bowling/league';
import { pad, shorten, widthOf } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Style } from '../shell/terminal.js';

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | number | null;
  /** Text stands to the left, and a name may be cut short. Figures stand to the right. */
  readonly kind?: 'text' | 'name';
}

const GAP = 2;
const SHORTEST_NAME = 8;

/** A table under its titles, without the columns that no row fills. */
export function drawTable<Row>(
  rows: readonly Row[],
  all: readonly Column<Row>[],
  style: Style & { isTerminal?: boolean },
): string[] {
  const columns = all
    .map(({ title, kind, cell }) => {
      // Only a name can hold wide letters, and measuring for them is slow.
      const measure = kind === 'name' ? widthOf : (text: string) => text.length;
      const cells = [title, ...rows.map((row) => plain(String(cell(row) ?? '')))];
      return { kind, cells, width: cells.reduce((most, text) => Math.max(most, measure(text)), 0) };
    })
    .filter(({ cells }) => cells.some((text, i) => i > 0 && text !== ''));

  // A pipe or a file has no edge, and gets every name whole.
  let excess = style.isTerminal
    ? columns.reduce((sum, { width }) => sum + width + GAP, -GAP) - style.columns
    : 0;
  for (; excess > 0; excess--) {
    const [widest] = columns
      .filter(({ kind }) => kind === 'name')
      .sort((a, b) => b.width - a.width);
    if (widest && widest.width > SHORTEST_NAME) widest.width--;
  }

  const line = (i: number) =>
    columns
      .map(({ kind, cells, width }) => {
        if (kind === 'name') return pad(shorten(cells[i]!, width), width);
        return kind === 'text' ? cells[i]!.padEnd(width) : cells[i]!.padStart(width);
      })
      .join(' '.repeat(GAP))
      .trimEnd();
  return [style.colors.dim(line(0)), ...rows.map((_, i) => line(i + 1))];
}

export const percentOf = ({ made, chances }: Rate): string | null =>
  chances === 0 ? null : `${Math.round((100 * made) / chances)}%`;

/** The columns of a bowler's statistics, with each rate written by `rate`. */
export function statisticsColumns(
  rate: (rate: Rate) => string | null,
): Column<{ statistics: Statistics }>[] {
  return [
    { title: 'Strikes', cell: ({ statistics }) => rate(statistics.strikes) },
    { title: 'Spares', cell: ({ statistics }) => rate(statistics.spares) },
    { title: 'Singles', cell: ({ statistics }) => rate(statistics.singlePins) },
    { title: 'Splits', cell: ({ statistics }) => rate(statistics.splits) },
    {
      title: '1st ball',
      cell: ({ statistics }) => statistics.firstBallAverage?.toFixed(2) ?? null,
    },
  ];
}
