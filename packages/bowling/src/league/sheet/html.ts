// Just enough HTML for the weekly sheet. Text is escaped unless it is `Html` already.
import { escapeXml } from '@games/core';

export interface Html {
  readonly html: string;
}

export type Content = Html | string | number | null | false | readonly Content[];

function write(content: Content): string {
  if (content === null || content === false) return '';
  if (typeof content !== 'object') return escapeXml(String(content));
  return 'html' in content ? content.html : content.map(write).join('');
}

/** An element. `opening` is its name and its attributes, and never holds a user's text. */
export const tag = (opening: string, ...contents: Content[]): Html => ({
  html: `<${opening}>${write(contents)}</${opening.split(' ')[0]!}>`,
});

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => Content;
  /** A name heads its row, and stands to the left. A key figure is bold. */
  readonly kind?: 'name' | 'key';
}

/** A table without the columns that no row fills. Each group of rows has a rule under it. */
export function table<Row>(
  caption: Content,
  groups: readonly (readonly Row[])[],
  all: readonly Column<Row>[],
): Html {
  const columns = all.filter(({ cell }) =>
    groups.some((rows) => rows.some((row) => write(cell(row)) !== '')),
  );
  const classOf = ({ kind }: Column<Row>) => (kind ? ` class="${kind}"` : '');
  const cellOf = (row: Row, column: Column<Row>) =>
    tag((column.kind === 'name' ? 'th scope="row"' : 'td') + classOf(column), column.cell(row));
  return tag(
    'table',
    caption !== null && tag('caption', caption),
    tag(
      'thead',
      tag(
        'tr',
        columns.map((column) => tag(`th scope="col"${classOf(column)}`, column.title)),
      ),
    ),
    groups.map((rows) =>
      tag(
        'tbody',
        rows.map((row) =>
          tag(
            'tr',
            columns.map((column) => cellOf(row, column)),
          ),
        ),
      ),
    ),
  );
}
