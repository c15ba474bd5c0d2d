// Tables of bowlers: which columns there are, and how they share the terminal's width.
import type { Rate, Statistics } from '@games/bowling/league';
import { shorten, table, widthOf } from '../shell/layout.js';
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
      const cells = rows.map((row) => plain(String(cell(row) ?? '')));
      return {
        title,
        kind,
        cells,
        width: cells.reduce((most, text) => Math.max(most, widthOf(text)), title.length),
      };
    })
    .filter(({ cells }) => cells.some(Boolean));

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

  const [titles = '', ...lines] = table(
    [
      columns.map(({ title }) => title),
      ...rows.map((_, i) =>
        columns.map(({ cells, width, kind }) =>
          kind === 'name' ? shorten(cells[i]!, width) : cells[i]!,
        ),
      ),
    ],
    { gap: GAP, align: columns.map(({ kind }) => (kind ? 'left' : 'right')) },
  );
  return [style.colors.dim(titles), ...lines];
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
