import { refusalOf } from '@games/core';
import { checkKeys } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import {
  checkScore,
  LABELS,
  UNNAMED,
  type GoodEntry,
  type Labels,
  type ScoreEntry,
  type UnbowledEntry,
} from '../entry.js';
import type { Figures } from '../statistics.js';
import type { Night } from './calendar.js';
import { Scorebook } from './scorebook.js';
import { Settlement, type Findings } from './settlement.js';
import { checkSources, readRenames, type Rename, type SourceEntries } from './source.js';
import type { Verdict } from './verdicts.js';

/** An entry, and what it is beside those before it. */
export interface JudgedEntry {
  /** The entry that was judged. */
  readonly entry: ScoreEntry;
  /** Whether it is a new game, or a further word on an earlier one. */
  readonly verdict: Verdict;
  /** The entry that it repeats, corrects or contradicts. */
  readonly earlier?: ScoreEntry | undefined;
}

/** How {@link reconcile} goes about it. */
export interface ReconcileOptions {
  /** Changes of bowlers' names, oldest first. */
  readonly renames?: readonly Rename[] | undefined;
}

/** What several sources come to. */
export interface Reconciliation extends Findings {
  /** Each game once, night by night, with its number and one spelling of each name and night. */
  readonly games: readonly (GoodEntry | UnbowledEntry)[];
  /** For each source, the verdict on each of its entries. */
  readonly verdicts: readonly (readonly JudgedEntry[])[];
}

/** A game that counts, with what a season needs to put it in a line-up. */
export interface SettledGame {
  readonly entry: GoodEntry | UnbowledEntry;
  /** Which of the bowler's series for the team that night it is in, from 0. */
  readonly repeat: number;
  /** The first and the last row that spoke of it, counted through all the sources. */
  readonly firstRow: number;
  readonly row: number;
}

/** Enters an entry whose labels have been checked, and returns why it cannot count, if it cannot. */
export function enter(book: Scorebook, entry: ScoreEntry, objection?: () => void) {
  let figures: Figures | undefined;
  const refusal = refusalOf(BowlingError, () => {
    figures = checkScore(entry);
    objection?.();
  });
  const { line } = entry;
  const error = refusal ? { ...refusal, ...(line !== undefined && { line }) } : entry.error;
  book.add(entry, figures, error);
  return error;
}

function nightLabels({ league, season, week, date, name }: Night, repeat: number): Labels {
  if (week !== undefined) return { league, season, night: String(week), date };
  const night = date ?? [name, repeat > 0 && `series ${repeat + 1}`].filter(Boolean).join(', ');
  return { league, season, night: night === '' ? undefined : night, date: undefined };
}

/** Settles sources that have been checked, and are of one variant. */
export function settleSources(sources: readonly SourceEntries[], renames: readonly Rename[]) {
  const book = new Scorebook();
  for (const { entries, ...source } of sources) {
    book.begin(source);
    for (const entry of entries) enter(book, entry);
  }
  const entries = sources.flatMap((source) => source.entries);
  const settlement = new Settlement(book, renames);
  const { verdicts, bowlers } = settlement;

  /** What a later row leaves unsaid stays as the earlier ones had it. */
  function merged(row: number) {
    const entry: Record<string, unknown> = { ...entries[row] };
    let firstRow = row;
    for (let at = verdicts.earlier(row); at !== undefined; at = verdicts.earlier(at)) {
      for (const key of LABELS) entry[key] ??= entries[at]![key];
      firstRow = at;
    }
    const { game, card } = entries[settlement.ballsOf(row) ?? row] as GoodEntry;
    return { entry: Object.assign(entry, { game, card }), firstRow };
  }

  const games: SettledGame[] = [];
  for (const [index, night] of settlement.nights.entries()) {
    const start = games.length;
    settlement.settle(index, (bowler, all) => {
      const name = bowlers.names[bowler];
      for (const { team, repeat, games: rows } of all) {
        const labels = {
          bowler: name === UNNAMED ? undefined : name,
          team: team > 0 ? book.teams.names[team] : undefined,
          ...nightLabels(night, settlement.isPlaceholder[bowler] ? 0 : repeat),
        };
        for (const [at, row] of rows.entries()) {
          if (row === undefined || !verdicts.counts(row)) continue;
          const { entry, firstRow } = merged(row);
          Object.assign(entry, labels, {
            gameNumber: at < limits.seriesGames ? at + 1 : undefined,
          });
          games.push({ entry: entry as unknown as GoodEntry, repeat, firstRow, row });
        }
      }
    });
    for (const game of games.splice(start).sort((a, b) => a.firstRow - b.firstRow))
      games.push(game);
  }
  let row = 0;
  const judged = sources.map((source) =>
    source.entries.map((entry): JudgedEntry => {
      const [verdict, earlier = -1] = [verdicts.of(row), verdicts.earlier(row++)];
      return { entry, verdict, earlier: entries[earlier] };
    }),
  );
  const { found: replacements } = settlement.replacements;
  return { games, verdicts: judged, replacements, findings: settlement.findings() };
}

/**
 * Decides for each entry of some sources, oldest first, whether it is a new game, a known one, a
 * correction or a conflict. Games of different variants are different games.
 *
 * @example
 * const { games, verdicts } = reconcile([{ entries: lastWeek }, { entries: thisWeek }]);
 * verdicts[1].filter(({ verdict }) => verdict === 'new').length;
 */
export function reconcile(
  sources: readonly SourceEntries[],
  options: ReconcileOptions = {},
): Reconciliation {
  const renames = readRenames(checkKeys('options', options, ['renames']).renames);
  checkSources(sources);
  const variantOf = ({ variant = 'ten-pin' }: ScoreEntry) => variant;
  const variants = [...new Set(sources.flatMap(({ entries }) => entries.map(variantOf)))];
  const parts = variants.map((variant) =>
    settleSources(
      sources.map(({ entries, ...source }) => ({
        ...source,
        entries: entries.filter((entry) => variantOf(entry) === variant),
      })),
      renames,
    ),
  );
  const total = (key: 'leftOut' | 'known' | 'corrected') =>
    parts.reduce((all, { findings }) => all + findings[key], 0);
  return {
    games: parts.flatMap(({ games }) => games.map(({ entry }) => entry)),
    verdicts: sources.map(({ entries }, source) => {
      const queues = parts.map(({ verdicts }) => verdicts[source]!.toReversed());
      return entries.map((entry) => queues[variants.indexOf(variantOf(entry))]!.pop()!);
    }),
    leftOut: total('leftOut'),
    known: total('known'),
    corrected: total('corrected'),
    faults: parts.flatMap(({ findings }) => findings.faults),
    questions: parts.flatMap(({ findings }) => findings.questions),
    doubts: parts.flatMap(({ findings }) => findings.doubts),
  };
}
