// Bowlers of a season who turn out to have another name.
import { quote } from '@games/core';
import { areAlike, type Replacement } from '../../identity/replacements.js';
import type { Rename } from '../../identity/source.js';
import type { SeasonChange } from '../actions.js';
import type { Draft } from '../draft.js';
import type { Line } from '../state.js';

const overlap = (one: Line, other: Line) =>
  one.games.some((score, game) => score !== null && (other.games[game] ?? null) !== null);

/** What a rename comes to. Where both names have the same game, that of the new name stands. */
export function renaming({ from, to }: Rename, draft: Draft, doubts: string[]): SeasonChange[] {
  const [old, into] = [draft.bowlers.find(from), draft.bowlers.find(to)];
  if (!old || old.name === to) return [];
  if (!into || into === old) return [{ type: 'edit-bowler', bowler: old.name, name: to }];
  const changes = draft.weeks.flatMap(({ lineups }, i) =>
    lineups.flatMap((lineup): SeasonChange[] => {
      const others = lineup.lines.filter(({ bowler }) => bowler === into.name);
      const lines = lineup.lines.filter(
        (line) => line.bowler !== old.name || !others.some((other) => overlap(line, other)),
      );
      if (lines.length === lineup.lines.length) return [];
      doubts.push(
        `In week ${i + 1}, the scores of ${quote(into.name)} replace those of ${quote(old.name)}.`,
      );
      return [{ type: 'scores', week: i + 1, ...lineup, lines }];
    }),
  );
  return [...changes, { type: 'merge-bowlers', bowler: old.name, into: into.name }];
}

/** A bowler whose games have all passed to a name like theirs was only respelled. */
export function respellings(found: readonly Replacement[], draft: Draft): Rename[] {
  const moved = found.filter(({ kind, from, to }) => kind === 'moved' && areAlike(from, to));
  if (moved.length === 0) return [];
  const lines = draft.weeks.flatMap(({ lineups }) => lineups.flatMap(({ lines }) => lines));
  const active = new Set(lines.map(({ bowler }) => bowler));
  return moved.filter(
    ({ from, to }) => draft.bowlers.find(from) && !active.has(from) && active.has(to),
  );
}
