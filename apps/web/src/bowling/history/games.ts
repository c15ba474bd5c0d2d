// The games that the history counts. Which of them are the same is for the engine to say.
import {
  gamesOnSheet,
  reconcile,
  type Reconciliation,
  type Rename,
  type SourceEntries,
} from '@games/bowling/league';
import type { SavedGame } from '@games/bowling/save';
import { originOf } from '../../shell/index.js';
import { sourcesOfAdditions } from './additions.js';
import { sourceOf, type Import } from './imports.js';

/** All that the history is made from, oldest first. */
export interface Records {
  readonly files: readonly SourceEntries[];
  readonly sheets: SourceEntries;
  readonly renames: readonly Rename[];
}

/** The games bowled to their end. A copy of a sheet has the same games as the sheet. */
function finishedOn(save: SavedGame) {
  const games = gamesOnSheet({ ...save, id: originOf(save.id) });
  return games.filter((game) => !game.error && game.card!.complete);
}

export function recordsOf(
  imports: readonly Import[],
  saves: readonly SavedGame[],
  renames: readonly Rename[] = [],
): Records {
  return {
    files: [
      ...sourcesOfAdditions(imports.filter(({ version }) => version === 1)),
      ...imports.filter(({ version }) => version === 2).map(sourceOf),
    ],
    sheets: { entries: saves.flatMap(finishedOn) },
    renames,
  };
}

/** Each game once. A later file corrects an earlier one, and a sheet has the last word. */
export function settle({ files, sheets, renames }: Records): Reconciliation {
  return reconcile([...files, sheets], { renames });
}
