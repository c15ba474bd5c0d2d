import { escapeControls } from '@games/core';

// Control characters, line separators, and the marks that reorder the text after them.
const ACTIVE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one line that cannot move the cursor, recolour or retitle the terminal. */
export function plain(text: string): string {
  return text.replace(ACTIVE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}

/** As `plain`, for a whole document such as CSV or SVG: its line ends stay. */
export function plainLines(text: string): string {
  return text.replace(/[^\r\n]+|\r(?!\n)/g, plain);
}

/** One line of JSON that is safe on a terminal, and still parses to the very same value. */
export function plainJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}
