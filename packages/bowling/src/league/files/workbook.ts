// A workbook's sheets as CSV, so that one reader serves both kinds of file.
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import { sum } from '../averages.js';

/** Deflate shrinks by at most about 1,000 times, so this much inflates to at most 16 MB. */
const STEP = 16_384;
const LAST_ROW = 1_048_576;
/** The address of a row or a cell, and the rest of its tag. */
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]{0,200}?(\/?)>/g;
/** A sheet's ID in the workbook, or the file that an ID stands for. */
const SHEET_LINK =
  /:id\s*=\s*["']([^"']{0,200})|Target\s*=\s*["'][^"']{0,200}?(worksheets\/[^"']{0,200})/g;

const tooLarge = (what: string) =>
  new BowlingError(
    'limit-exceeded',
    `The workbook ${what}. Save its scores as "CSV UTF-8" instead.`,
  );

/** The XML files in a zip. The sizes that it declares may be false, so they are counted. */
function inflate(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  let failure: Error | undefined;
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    files.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) failure ??= error;
      else size += pieces[pieces.push(piece) - 1]!.length;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (failure) throw failure;
    if (files.size > limits.workbookParts)
      throw tooLarge(`holds more than the limit of ${limits.workbookParts} files`);
    if (size > limits.inflatedBytes)
      throw tooLarge(`inflates to more than the limit of ${limits.inflatedBytes} bytes`);
  }
  return files;
}

/** How many cells a sheet takes up, since it is read as a rectangle from A1 to its last value. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row, isEmpty] of xml.matchAll(ADDRESS)) {
    if (Number(row) > LAST_ROW) return Infinity;
    if (isEmpty || letters === '') continue;
    const column = Array.from(letters).reduce((n, c) => n * 26 + c.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** Whether a list of sheets names one twice, which would be read as often as it is named. */
function sharesSheet(xml: string): boolean {
  const links = Array.from(xml.matchAll(SHEET_LINK), ([, id, file]) => id ?? file);
  return new Set(links).size < links.length;
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(pieces.map(({ length }) => length)));
  let at = 0;
  for (const piece of pieces) bytes.set(piece, (at += piece.length) - piece.length);
  return bytes;
}

/** The same workbook without compression, once it is known to be of a size that can be read. */
function checked(bytes: Uint8Array): Uint8Array {
  const files: [string, Uint8Array][] = [];
  let cells = 0;
  for (const [name, pieces] of inflate(bytes)) {
    let content = joined(pieces);
    const xml = strFromU8(content);
    if (name.includes('workbook') && sharesSheet(xml)) throw new Error('Two sheets are one file.');
    if (xml.includes('sheetData')) {
      cells += extentOf(xml);
      // The library takes #REF! for an empty cell, which would pass for a game not bowled.
      if (xml.includes(' t="e"')) content = strToU8(xml.replaceAll(' t="e"', ' t="str"'));
    }
    files.push([name, content]);
  }
  if (cells > limits.workbookCells)
    throw tooLarge(`has more than the limit of ${limits.workbookCells} cells`);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function textOf(value: unknown): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#DATE!' : value.toISOString().slice(0, 10);
  // A formula may give 150.00000000000003.
  if (typeof value === 'number') return String(Number(value.toPrecision(14)));
  // With every cell on one line, a line's number is its row's.
  return typeof value === 'string'
    ? value.replace(/[\r\n\0\ufffd]+/g, ' ')
    : String(value === null ? '' : value === true);
}

export async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  if (bytes.length > limits.workbookBytes)
    throw tooLarge(`is larger than the limit of ${limits.workbookBytes} bytes`);
  try {
    const sheets = await readWorkbook(checked(bytes).buffer as ArrayBuffer);
    // Cells share their texts, so a small file can stand for a great deal.
    let length = 0;
    for (const { data } of sheets)
      for (const row of data)
        for (const cell of row) if (typeof cell === 'string') length += cell.length;
    if (length > limits.inflatedBytes)
      throw tooLarge(`has more than the limit of ${limits.inflatedBytes} characters`);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(textOf)),
        { newline: '\n' },
      ),
    }));
  } catch (error) {
    if (error instanceof BowlingError) throw error;
    const message =
      'This is not an .xlsx workbook, or it is damaged. In the spreadsheet, choose Save As, then "Excel Workbook" or "CSV UTF-8".';
    throw new BowlingError('workbook', message);
  }
}
