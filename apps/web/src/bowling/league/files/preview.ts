// What an import would do, in words.
import type { Fault, Findings, JudgedEntry, ScoreEntry } from '@games/bowling/league';
import { counted } from '../../../shell/index.js';

export interface Preview {
  readonly summary: string;
  /** What would be added or changed, under headings. */
  readonly changes: Readonly<Record<string, readonly string[]>>;
  /** Why each row that is left out cannot be counted. */
  readonly faults: readonly string[];
  /** What is counted as written, but may be a slip. */
  readonly doubts: readonly string[];
  /** What has to be answered first. */
  readonly questions: Findings['questions'];
}

export function describeFault({ line, error }: Fault): string {
  return line === undefined ? error.message : `Line ${line}: ${error.message}`;
}

function describeScore(entry: ScoreEntry, other: ScoreEntry): string {
  const score = [entry.unbowled, !entry.error && entry.total].filter(Boolean).join(' ') || '0';
  const differs = (entry.handicap ?? other.handicap) !== (other.handicap ?? entry.handicap);
  return differs ? `${score} with a handicap of ${entry.handicap!}` : score;
}

/** "Ann, Week 3, game 2: from 150 to 160", for each correction. */
export function describeCorrections(verdicts: readonly JudgedEntry[]): string[] {
  return verdicts.flatMap(({ entry, verdict, earlier }) => {
    if (verdict !== 'correction' || !earlier) return [];
    const number = entry.gameNumber ?? earlier.gameNumber;
    const game = [entry.bowler, entry.night && nightName(entry.night), number && `game ${number}`];
    const from = describeScore(earlier, entry);
    const to = describeScore(entry, earlier);
    return `${game.filter(Boolean).join(', ') || 'A game'}: from ${from} to ${to}`;
  });
}

/** A night that is a bare number is a week. */
export const nightName = (night: string) => (/^\d{1,3}$/.test(night) ? `Week ${night}` : night);

export function describeCounts(added: number, corrected: number, known: number): string {
  const say = (count: number, what: string) =>
    count > 0 ? `${counted(count, 'game')} ${count === 1 ? 'is' : 'are'} ${what}.` : [];
  const sentences = [say(added, 'new'), say(corrected, 'corrected'), say(known, 'here already')];
  return sentences.flat().join(' ') || 'This file has no game that can be counted.';
}

/** The doubts that are not also put as questions. */
export function doubtsOf({ doubts, questions }: Findings): string[] {
  return doubts.filter((doubt) => questions.every(({ message }) => message !== doubt));
}

/** Whether some of a file's games say neither their week nor their date. */
export const hasUndated = (entries: readonly ScoreEntry[]) =>
  entries.some(({ night, date, error }) => !error && (night ?? date) === undefined);
