// Control characters, line separators, and the marks that reorder the text after them.
const ACTIVE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text as one line that cannot move the cursor, recolour or retitle the terminal. */
export function plain(text: string): string {
  return text.replace(ACTIVE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}
