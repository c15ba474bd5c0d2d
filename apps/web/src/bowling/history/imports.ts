// An imported file is kept as a document of its own, so it is backed up and deleted like a game.
import { formatGames } from '@games/bowling/league';
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import type { Format } from '../../shell/index.js';
import { countGames } from '../wording.js';
import { readLeague, type PastGame } from './games.js';

const name = 'games/bowling-import';

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(name),
    version: v.literal(1),
    id: v.pipe(v.string(), v.nonEmpty()),
    savedAt: v.pipe(v.string(), v.isoTimestamp()),
    fileName: v.string(),
    /** The games that were taken, as `formatGames` writes them. */
    csv: v.string(),
    actions: v.strictTuple([]),
  }),
);

export type Import = v.InferOutput<typeof schema>;

export function createImport(fileName: string, games: readonly PastGame[]): Import {
  const savedAt = new Date().toISOString();
  const csv = formatGames(games);
  return { format: name, version: 1, id: uuid(), savedAt, fileName, csv, actions: [] };
}

export function gamesIn({ csv }: Import): PastGame[] {
  return readLeague(csv, 'ten-pin').games;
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
    const [fault] = readLeague(result.output.csv, 'ten-pin').faults;
    if (fault) throw new Error(`These imported games are damaged. ${fault}`);
    return result.output;
  },
  format: (file) => JSON.stringify(file),
  summarize: (file) => ({
    title: file.fileName,
    status: `${countGames(gamesIn(file).length)} imported`,
    finished: true,
  }),
};
