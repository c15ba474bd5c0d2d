// Users' text stays text, wherever it is written.
import { htmlEscape } from 'escape-goat';

/** Control characters, marks that reorder the text after them, and what XML cannot hold at all. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/**
 * Text in which whatever could steer a terminal is written as `\u009b`. A line of JSON still
 * parses to the same value.
 */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text of the same length, with a space or U+FFFD for whatever is not printable. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (c) => (/\s/.test(c) ? ' ' : '\ufffd'));
}

/** Text as the content of an element or of a quoted attribute, in SVG or HTML. */
export function escapeXml(text: string): string {
  return htmlEscape(printable(text));
}
