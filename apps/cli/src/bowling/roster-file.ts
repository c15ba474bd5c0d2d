// Opens `--roster`, which shares `--sheet` and `--column` with any files of scores.
import {
  chooseSheet,
  likelySheets,
  openSheets,
  readColumns,
  readRoster,
  type Chunk,
  type ColumnRoles,
  type Roster,
  type Sheet,
} from '@games/bowling/league';
import { UsageError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import { nameKey } from '../shell/names.js';
import type { Terminal } from '../shell/terminal.js';
import { bytesOf, reading, whole, withSheetAdvice } from './league-files.js';
import { letters } from './league-notes.js';
import type { SeasonOptions } from './league-options.js';

export interface RosterFile extends Roster {
  readonly name: string;
  /** What it has taken of `--sheet` and `--column`. */
  readonly sheet: string | undefined;
  readonly roles: ColumnRoles;
}

const only = (roles: ColumnRoles, isKept: (title: string) => boolean): ColumnRoles =>
  Object.fromEntries(Object.entries(roles).filter(([title]) => isKept(title)));

function hasTitle(table: Chunk, roles: ColumnRoles): (title: string) => boolean {
  const titles = readColumns(table, { columns: roles }).map(({ title }) => letters(title));
  return (title) => !title.startsWith('#') && titles.includes(letters(title));
}

/** The roles for a table of scores, which need not have the columns that the roster has taken. */
export function rolesBeside(roster: RosterFile | undefined, table: Chunk, roles: ColumnRoles = {}) {
  if (!roster) return roles;
  const has = hasTitle(table, roles);
  return only(roles, (title) => has(title) || !Object.hasOwn(roster.roles, title));
}

function sheetNames(sheets: readonly Sheet[], { sheet = [], column }: SeasonOptions): string[] {
  const scores = likelySheets(sheets, { columns: column });
  const own = sheets.filter((one) => !scores.includes(one)).map(({ name }) => nameKey(name));
  return sheet.filter((name) => own.includes(nameKey(name)));
}

/**
 * The roster that the options name. `besideScores`, it takes only the columns that it has by title,
 * and only a sheet that it has by name and that holds no scores.
 */
export async function rosterOf(
  options: SeasonOptions,
  { besideScores }: { besideScores: boolean },
  terminal: Terminal,
): Promise<RosterFile | undefined> {
  const { roster: file, column: columns = {} } = options;
  if (file === undefined) return undefined;
  const name = inputName(file);
  return reading(name, async () => {
    const sheets = await openSheets(await whole(name, bytesOf(file, terminal)));
    const [sheet, another] = besideScores ? sheetNames(sheets, options) : (options.sheet ?? []);
    if (another !== undefined)
      throw new UsageError('A roster is one sheet, and --sheet names two.');
    const choose = () => chooseSheet(sheets, { sheet, holding: 'roster', columns });
    const { content } = sheet === undefined ? withSheetAdvice('--sheet NAME', choose) : choose();
    const roles = besideScores ? only(columns, hasTitle(content, columns)) : columns;
    return { ...readRoster(content, { columns: roles }), name, sheet, roles };
  });
}
