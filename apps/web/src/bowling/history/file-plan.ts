// What a file would do to the history.
import type { Variant } from '@games/bowling';
import type { GameRow, ScoreEntry, SourceEntries } from '@games/bowling/league';
import {
  describeCorrections,
  describeCounts,
  describeFault,
  type Preview,
} from '../league/files/preview.js';
import { nightOfFile } from './additions.js';
import { settle, type Records } from './games.js';

interface FilePlan extends Preview {
  /** All that it holds, known or not, so that no game depends on another file being kept. */
  readonly games: readonly GameRow[];
  readonly added: number;
  readonly corrected: number;
  readonly known: number;
}

export const withVariant = (entries: readonly ScoreEntry[], variant: Variant): ScoreEntry[] =>
  entries.map((entry) => ({ ...entry, variant: entry.variant ?? variant }));

export function planFile(records: Records, source: SourceEntries): FilePlan {
  const before = settle(records);
  const after = settle({ ...records, files: [...records.files, source] });
  const [judged, onSheets] = [after.verdicts.at(-2)!, after.verdicts.at(-1)!];
  const overruled = new Set(onSheets.map(({ earlier }) => earlier));
  const games = judged.filter(({ verdict }) => verdict !== 'skipped' && verdict !== 'conflict');
  const bowled = games.filter(({ entry }) => !entry.unbowled);
  const standing = bowled.filter(({ entry }) => !overruled.has(entry));
  const added = standing.filter(({ verdict }) => verdict === 'new').length;
  const corrections = describeCorrections(standing);
  const known = bowled.length - added - corrections.length;

  const own = new Set<ScoreEntry | undefined>(source.entries);
  const bowlers = new Set(before.games.map(({ bowler }) => bowler));
  const newcomers = after.games.flatMap(({ bowler, unbowled }) =>
    bowler === undefined || unbowled || bowlers.has(bowler) ? [] : bowler,
  );
  // Only what this file raises is asked about, alone or beside the others. Its faults are its own.
  const alone = settle({ ...records, files: [source], sheets: { entries: [] } });
  const inFile = alone.questions.filter(({ code }) =>
    after.questions.some((question) => question.code === code),
  );
  const beside = after.questions.filter(
    ({ code, message }) =>
      inFile.every((question) => question.code !== code) &&
      before.questions.every((question) => question.message !== message),
  );
  const asked = [...alone.questions, ...after.questions].map(({ message }) => message);
  return {
    games: games.map(({ entry }) => entry as GameRow),
    added,
    corrected: corrections.length,
    known,
    summary: describeCounts(added, corrections.length, known),
    changes: {
      Corrections: corrections,
      'Kept as on their score sheets': describeCorrections(
        onSheets.filter(({ earlier }) => earlier && own.has(earlier)),
      ),
      'New bowlers': bowlers.size > 0 ? [...new Set(newcomers)] : [],
    },
    faults: alone.faults.map(describeFault),
    doubts: after.doubts.filter((doubt) => ![...before.doubts, ...asked].includes(doubt)),
    questions: [...inFile, ...beside],
  };
}

/**
 * The night to offer for an undated file: its name. Under the name of an earlier file, one that
 * differs in most of its scores is another night's, and gets a number.
 */
export function suggestNight(records: Records, source: SourceEntries): string {
  const name = nightOfFile(source.name ?? '');
  for (let count = 1; ; count++) {
    const night = count === 1 ? name : `${name} (${count})`;
    if (records.files.every((file) => file.night !== night)) return night;
    const { added, corrected, known } = planFile(records, { ...source, night });
    if (known > added + corrected) return night;
  }
}
