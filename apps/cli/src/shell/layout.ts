import stringWidth from 'string-width';
import type { Style } from './terminal.js';

export type Alignment = 'left' | 'right' | 'centre';

/** Latin letters and the marks in labels take a column each, and need no slow look-up. */
const NARROW = /^[ -~À-ſ·…♛]*$/;

/** How many columns text takes. Colours take none, and a CJK character two. */
export function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

/** Text filled with spaces to a width. */
export function pad(text: string, width: number, alignment: Alignment = 'left'): string {
  const spare = Math.max(0, width - widthOf(text));
  const before = { left: 0, centre: spare >> 1, right: spare }[alignment];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

/** Uncoloured text cut to a width, with an ellipsis where something is missing. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (widthOf(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** The style for a drawing that shares its room with these lines, and with `columns` beside it. */
export function roomLeft(style: Style, others: readonly string[], columns = 0): Style {
  const { colors, lines } = style;
  const left = lines === undefined ? undefined : lines - heightOf(others, style.columns);
  return { colors, columns: style.columns - columns, lines: left };
}

/** How many lines of a terminal some text takes, where long lines wrap. */
export function heightOf(lines: readonly string[], columns: number): number {
  return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(widthOf(line) / columns)), 0);
}

/** Rows of cells in aligned columns, as lines. Columns are left-aligned unless `align` says. */
export function table(
  rows: readonly (readonly string[])[],
  { align = [], gap = 2 }: { align?: readonly Alignment[]; gap?: number } = {},
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, widthOf(cell))));
  }
  return rows.map((row) =>
    row
      .map((cell, i) => pad(cell, widths[i]!, align[i]))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

/** Blocks of lines beside each other, or one under another where `columns` is too narrow. */
export function sideBySide(
  blocks: readonly (readonly string[])[],
  { gap = 4, columns = Infinity } = {},
): string[] {
  const height = Math.max(...blocks.map((block) => block.length));
  const rows = Array.from({ length: height }, (_, i) => blocks.map((block) => block[i] ?? ''));
  const lines = table(rows, { gap });
  if (lines.every((line) => widthOf(line) <= columns)) return lines;
  return blocks.flatMap((block, i) => (i === 0 ? block : ['', ...block]));
}
