// What a spreadsheet does to a cell, and how we keep it from doing so.
import type { Unbowled } from '../entry.js';

/**
 * Text that a spreadsheet would run as a formula, or turn into a date (`4-7`) or a number (`007`).
 * It is written after an apostrophe, and so is such text that has apostrophes before it already.
 */
const FRAGILE = /^'*(?:[=+\-@\t\r]|0\d+$|\d+[-/]\d+$)/;

/** A spreadsheet that expects another separator starts a new cell after it, quoted or not. */
const INNER_FORMULA = /([,;|] *"?)('*[=+@]|'*-(?=.*[(!|]))/g;
const GUARDED = /([,;|] *"?)'('*[=+@]|'*-(?=.*[(!|]))/g;

/** Text with an apostrophe wherever a spreadsheet might start to run it. `textOf` takes them out. */
export function guarded(text: string): string {
  const inner = text.replace(INNER_FORMULA, "$1'$2");
  return FRAGILE.test(inner) ? `'${inner}` : inner;
}

/** A cell's text, without padding and without the apostrophes that kept it text. */
export function textOf(cell = ''): string {
  const text = cell.trim();
  if (!text.includes("'")) return text;
  return (text.startsWith("'") && FRAGILE.test(text) ? text.slice(1) : text).replace(
    GUARDED,
    '$1$2',
  );
}

/** A name or a night's label, on one line and in one Unicode form. */
export function labelOf(cell: string | undefined): string | undefined {
  const text = textOf(cell);
  if (text === '') return undefined;
  return /[^ -~]| {2}/.test(text) ? text.replace(/\s+/g, ' ').normalize() : text;
}

/** Whether a cell says that nothing is there, in the words of a person or a program. */
export function isBlank(text: string): boolean {
  return text === '' || /^(?:#?n\/?a|nan|null|none|abs|absent|dnb|dnp)$/i.test(text);
}

/** The number in a cell of one to three digits, as nearly every score is; else NaN. */
export function digitsIn(cell: string): number {
  let number = cell.length > 0 && cell.length <= 3 ? 0 : NaN;
  for (let at = 0; at < cell.length && number >= 0; at++) {
    const digit = cell.charCodeAt(at) - 48;
    number = digit >= 0 && digit <= 9 ? number * 10 + digit : NaN;
  }
  return number;
}

/** The whole number in a cell, which a spreadsheet may have written as `9.0`, `9,0` or `9.0E+00`. */
export function wholeIn(text: string): number | undefined {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  // With three decimals, `1.000` might be a thousand. NFKC makes full-width digits plain.
  const plain = text.normalize('NFKC').replace(',', '.');
  const number = /^\d{1,9}(?:\.00?|(?:\.\d+)?e\+?0?\d)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isInteger(number) ? number : undefined;
}

/** Whether a cell that should hold a figure is blank, or has a dash in its place. */
export function isAbsent(text: string): boolean {
  return /^[-–—]$/.test(text) || isBlank(text);
}

const UNBOWLED =
  /^(?:(?<word>blind|bl?|absent|abs|a|vacant|vacancy|vac|v)\.? ?(?<after>\d{2,3})?|(?<before>\d{2,3}) ?\(?(?<mark>[abv]|blind|absent|abs|vacant)\)?)$/i;

/** The score that a league gives where nobody bowled: `blind`, `b140`, `140A`, `v120`. */
export function unbowledIn(text: string): { unbowled: Unbowled; total?: number } | undefined {
  const found = UNBOWLED.exec(text)?.groups;
  if (!found) return undefined;
  const unbowled = /^v/i.test(found.word ?? found.mark!) ? 'vacant' : 'blind';
  const total = Number(found.after ?? found.before);
  return total > 0 ? { unbowled, total } : { unbowled };
}
