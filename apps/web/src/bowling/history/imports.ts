// An imported file is kept as a document of its own, so it is backed up and deleted like a game.
import {
  formatGames,
  readScores,
  type GameRow,
  type Source,
  type SourceEntries,
} from '@games/bowling/league';
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { counted, type Format } from '../../shell/index.js';

const name = 'games/bowling-import';

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(name),
    /** Version 2 holds all of a file's games. For version 1, see additions.ts. */
    version: v.picklist([1, 2]),
    id: v.pipe(v.string(), v.nonEmpty()),
    savedAt: v.pipe(v.string(), v.isoTimestamp()),
    fileName: v.string(),
    /** The night of the games that name none. */
    night: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))),
    /** How it writes dates, if the user had to be asked. */
    dates: v.optional(v.picklist(['month-first', 'day-first'])),
    /** The games, as `formatGames` writes them. */
    csv: v.string(),
    actions: v.strictTuple([]),
  }),
);

export type Import = v.InferOutput<typeof schema>;

export function createImport(
  { name: fileName = '', night, dates }: Source,
  games: readonly GameRow[],
): Import {
  const [savedAt, csv] = [new Date().toISOString(), formatGames(games)];
  return {
    format: name,
    version: 2,
    id: uuid(),
    savedAt,
    fileName,
    night,
    dates,
    csv,
    actions: [],
  };
}

const sources = new WeakMap<Import, SourceEntries>();

export function sourceOf(file: Import): SourceEntries {
  const { fileName, night, dates, csv } = file;
  if (!sources.has(file))
    sources.set(file, { name: fileName, night, dates, entries: readScores(csv).entries });
  return sources.get(file)!;
}

export const importFormat: Format<Import> = {
  game: 'bowling',
  name,
  route: 'import',
  parse(text) {
    const result = v.safeParse(schema, text);
    if (!result.success) {
      throw new Error(
        `These imported games are damaged at ${v.getDotPath(result.issues[0]) ?? '$'}.`,
      );
    }
    // This throws for text that is no table of games. A bad row spoils no other, and is reported.
    sourceOf(result.output);
    return result.output;
  },
  format: (file) => JSON.stringify(file),
  summarize: (file) => ({
    title: file.fileName,
    status: `${counted(sourceOf(file).entries.filter((entry) => !entry.unbowled).length, 'game')} imported`,
    finished: true,
  }),
};
