// What is said about names that a later source has replaced.
import { quote } from '@games/core';
import type { Refusal } from '../../errors.js';
import { groupBy } from '../groups.js';
import type { Replacement } from './replacements.js';

const MOST_NOTES = 20;

/** The name of a row's source, and of its night. */
type PlaceOf = (row: number) => { readonly source: string; readonly night: string };

function sentenceOn({ from, to, row, kind }: Replacement, times: number, placeOf: PlaceOf): string {
  const { source, night } = placeOf(row);
  const [old, now] = [quote(from), quote(to)];
  const start = `In ${night}${times > 1 && kind !== 'other-team' ? ` and ${times - 1} more` : ''}, ${source}`;
  const both = 'Both count. If they are one bowler, rename one of them.';
  switch (kind) {
    case 'moved':
      return `${start} has the games of ${old} under ${now}. They count once, for ${now}.`;
    case 'same-scores':
      return `${start} gives ${now} the scores that ${old} has. ${both}`;
    case 'same-place':
      return `${start} repeats a line-up with ${now} in the place of ${old}. ${both}`;
    case 'other-team':
      return times > 1
        ? `${start} gives ${now} the bowlers and scores that ${old} has, so they would count twice. Give the team one name in all the files.`
        : `${start} gives a bowler of ${now} the scores that they have for ${old}. Both series count.`;
  }
}

/** A sentence for each pair of names. A team that has been respelled would spoil every figure. */
export function notesOn(found: readonly Replacement[], placeOf: PlaceOf) {
  const questions: Refusal[] = [];
  const doubts: string[] = [];
  for (const same of groupBy(found, ({ from, to, kind }) => `${from}\n${to}\n${kind}`).values()) {
    const message = sentenceOn(same[0]!, same.length, placeOf);
    if (same[0]!.kind !== 'other-team' || same.length === 1) doubts.push(message);
    else questions.push({ code: 'conflict', message });
  }
  const more = doubts.splice(MOST_NOTES).length;
  if (more > 0) doubts.push(`Further names that a later file has replaced: ${more}.`);
  return { questions: questions.slice(0, MOST_NOTES), doubts };
}
