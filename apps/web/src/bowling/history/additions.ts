// An import of version 1 holds only the games that its file added, and each of them counted.
// So these imports do not correct one another: together they are one list of games.
import { reconcile, type ScoreEntry, type SourceEntries } from '@games/bowling/league';
import { sourceOf, type Import } from './imports.js';

/** The night of an undated file, unless the user names another. */
export const nightOfFile = (fileName: string) =>
  fileName
    .replace(/\.\w+$/, '')
    .trim()
    .slice(0, 190) || 'Imported';

/** Where two rows claim one place in a series, both give up their numbers and both count. */
function withRoomForAll(source: SourceEntries): SourceEntries {
  const judged = reconcile([source]).verdicts[0]!;
  const entries = judged.map(({ entry, verdict }) =>
    verdict === 'new' ? entry : { ...entry, gameNumber: undefined },
  );
  return { ...source, entries };
}

/** The sources that give exactly the games of some version 1 imports, which come oldest first. */
export function sourcesOfAdditions(files: readonly Import[]): SourceEntries[] {
  const byNight = new Map<string | undefined, ScoreEntry[]>();
  for (const file of files) {
    for (const entry of sourceOf(file).entries) {
      const night = entry.night === undefined ? nightOfFile(file.fileName) : undefined;
      if (!byNight.get(night)?.push(entry)) byNight.set(night, [entry]);
    }
  }
  return Array.from(byNight, ([night, entries]) => withRoomForAll({ night, entries }));
}
