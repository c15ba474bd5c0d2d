// Opens what the league commands are given: CSV, workbooks, saved games, stored seasons and backups.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BowlingError, limits } from '@games/bowling';
import {
  chooseSheet,
  isWorkbook,
  likelySheets,
  openSheets,
  parseSeason,
  type Chunk,
  type Season,
  type Sheet,
} from '@games/bowling/league';
import { parseSave, type SavedGame } from '@games/bowling/save';
import { at, fileError, InputError, isInputError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import type { Terminal } from '../shell/terminal.js';
import type { FileOptions } from './league-options.js';

/** A table of scores: a CSV file, or a sheet of a workbook. */
export interface ScoreTable {
  readonly kind: 'table';
  readonly name: string;
  /** Among several tables, one that has no dates is a night of its own, with this label. */
  readonly night: string | undefined;
  readonly chunks: AsyncIterable<Chunk> | Iterable<Chunk>;
}

export interface StoredSeason {
  readonly kind: 'season';
  readonly name: string;
  readonly season: Season;
  /** The file's text, unless the season came out of a backup. */
  readonly text?: string;
}

export type Input =
  | ScoreTable
  | StoredSeason
  | { readonly kind: 'game'; readonly name: string; readonly save: SavedGame };

/** A file that is read whole may be as long as a workbook, which a backup may be too. */
const MOST_BYTES = limits.workbookBytes;
const CHUNK_BYTES = 65_536;

export function sizeOf(file: string): number {
  try {
    return file === '-' ? 0 : statSync(file).size;
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** Each file once, since patterns may overlap, and `week2` before `week10`, unlike a shell. */
export function inOrder(given: readonly string[]): string[] {
  const files = [...new Map(given.map((file) => [resolve(file), file])).values()];
  const patternOf = (file: string) => resolve(file).replace(/\d+(?=\D*$)/, '#');
  const numberOf = (file: string) => Number(/(\d+)\D*$/.exec(resolve(file))?.[1]);
  // Files that differ only in a number change places among themselves, and the others stay.
  const runs = new Map<string, string[]>();
  for (const file of files)
    if (!runs.get(patternOf(file))?.push(file)) runs.set(patternOf(file), [file]);
  for (const run of runs.values()) run.sort((a, b) => numberOf(b) - numberOf(a));
  return files.map((file) => runs.get(patternOf(file))!.pop()!);
}

/** Runs `read`, and puts the name of what is read before the message of its refusal. */
export async function reading<Value>(name: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    const isRefusal = isInputError(error) && !(error instanceof InputError);
    throw isRefusal ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/**
 * A stream would hand each chunk to another thread and back, which costs more than reading it.
 * Each chunk overwrites the one before.
 */
async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  const descriptor = openSync(file, 'r');
  const chunk = Buffer.alloc(CHUNK_BYTES);
  try {
    for (;;) {
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      // Garbage is then collected between chunks, when least is alive, and the heap stays small.
      await setImmediate();
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A file's bytes; `-` is stdin. Copy a chunk to keep it. */
export async function* bytesOf(
  file: string,
  terminal: Terminal,
  onBytes?: (count: number) => void,
): AsyncGenerator<Uint8Array> {
  const stream: AsyncIterable<Uint8Array> = file === '-' ? terminal.stdin : chunksOf(file);
  try {
    for await (const chunk of stream) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw fileError('read', inputName(file), error);
  }
}

export async function whole(name: string, chunks: ScoreTable['chunks']): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += pieces[pieces.push(Buffer.from(chunk)) - 1]!.length;
    if (size > MOST_BYTES)
      throw new InputError(`${name} is larger than the limit of ${MOST_BYTES} bytes.`);
  }
  return Buffer.concat(pieces);
}

/** Enough of a file's start to tell its kind, and then all of it. */
async function peek(bytes: AsyncGenerator<Uint8Array>) {
  let start = Buffer.alloc(0);
  while (start.length < 8) {
    const next = await bytes.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* chunks() {
    try {
      yield start;
      yield* bytes;
    } finally {
      await bytes.return(undefined);
    }
  }
  return { start, chunks: chunks() };
}

function fieldsOf(text: unknown): { format?: unknown; saves?: unknown } {
  try {
    return Object(JSON.parse(String(text))) as object;
  } catch {
    return {};
  }
}

function storedIn(text: string, name: string): Input[] {
  const { format, saves } = fieldsOf(text);
  if (format === 'games/bowling-season')
    return [{ kind: 'season', name, text, season: at(name, () => parseSeason(text)) }];
  if (format !== 'games/backup')
    return [{ kind: 'game', name, save: at(name, () => parseSave(text)) }];
  if (!Array.isArray(saves)) throw new InputError(`${name}: This backup has no list of saves.`);
  // One that is damaged must be reported, so its format is not taken from its JSON.
  return saves
    .filter((save) => /"format"\s*:\s*"games\/bowling(?:-season)?"/.test(String(save)))
    .flatMap((save) =>
      storedIn(String(save), name).map((input) => ({ ...input, text: undefined })),
    );
}

async function sheetsIn(
  bytes: Uint8Array,
  { sheet = [], allSheets, column: columns }: FileOptions,
) {
  const sheets = await openSheets(bytes);
  const likely = likelySheets(sheets, { columns });
  if (sheet.length > 0)
    return [...new Set(sheet.map((name) => chooseSheet(sheets, { sheet: name })))];
  if (allSheets && likely.length > 0) return likely;
  const advice = likely.length > 1 ? '--sheet NAME, or --all-sheets' : '--sheet NAME';
  return [withSheetAdvice(advice, () => chooseSheet(sheets, { columns }))];
}

/** Runs a choice of sheet, and says which options settle one that is refused. */
export function withSheetAdvice(options: string, choose: () => Sheet): Sheet {
  try {
    return choose();
  } catch (error) {
    if (error instanceof BowlingError && error.code === 'unknown-sheet')
      error.message = error.message.replace(/ Choose one\.$|$/, ` Give ${options}.`);
    throw error;
  }
}

/** What some files hold, one after the other. A table must be read before the next is asked for. */
export async function* inputsOf(
  files: readonly string[],
  options: FileOptions,
  terminal: Terminal,
  onBytes?: (count: number) => void,
): AsyncGenerator<Input> {
  for (const file of files) {
    const name = inputName(file);
    const hasTwin = files.some((other) => other !== file && basename(other) === basename(file));
    const night = files.length > 1 ? (hasTwin ? name : inputName(basename(file))) : undefined;
    const { start, chunks } = await peek(bytesOf(file, terminal, onBytes));
    if (isWorkbook(start)) {
      const sheets = await reading(name, async () => sheetsIn(await whole(name, chunks), options));
      for (const sheet of sheets) {
        const own = sheets.length > 1 ? [night, sheet.name].filter(Boolean).join(', ') : night;
        yield {
          kind: 'table',
          name: `${name}[${sheet.name}]`,
          night: own,
          chunks: [sheet.content],
        };
      }
    } else if (/^\s*\{/.test(start.toString('utf8', 0, 100))) {
      yield* storedIn(new TextDecoder().decode(await whole(name, chunks)), name);
    } else yield { kind: 'table', name, night, chunks };
  }
}
