import { refusalOf } from '@games/core';
import { checkKeys } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import type { Fault } from '../identity/source.js';
import { isBye } from '../names.js';
import type { Bowler } from '../season/state.js';
import { labelOf } from './cells.js';
import { readingsOf, rosterColumnsOf, type ColumnReading, type Columns } from './columns.js';
import { findHeader, knownRosterTitles } from './header.js';
import { cellAt, checkLabel, enteringIn, nameIn, personIn, type Cells } from './labels.js';
import { Overrides } from './overrides.js';
import type { ReadOptions } from './reader.js';
import { startOf, type Chunk } from './text.js';

/** The teams and bowlers that a file lists. */
export interface Roster {
  /** In the order of their first rows. */
  readonly teams: readonly string[];
  /** One with no team is a substitute. */
  readonly bowlers: readonly Bowler[];
  /** What each column was taken for. */
  readonly columns: readonly ColumnReading[];
  /** The rows that were left out. */
  readonly faults: readonly Fault[];
}

const SUBSTITUTES = /^(?:subs?|substitutes?|reserves?|spares|none|n\/a|-)$/i;
/** What stands under Team in a row of sums, or in a line that is drawn across the table. */
const FOOTER = /^(?:(?:grand |sub|league )?totals?:?|averages?:?|[-=_*`~ ]+)$/i;

function memberIn(cells: Cells, columns: Columns): { team?: string; bowler?: Bowler } {
  const { name, isSummary, isSubstitute, placeholder } = personIn(nameIn(cells, columns));
  const written = labelOf(cellAt(cells, columns.team));
  const id = labelOf(cellAt(cells, columns.bowlerId));
  for (const label of [name, written, id]) checkLabel(label);
  if (isSummary || knownRosterTitles(cells) > 1) return {};
  if (name === undefined && FOOTER.test(written ?? '')) return {};
  const team =
    written === undefined || SUBSTITUTES.test(written) || isBye(written) ? undefined : written;
  if (name === undefined || placeholder) return { team };
  const entering = enteringIn(cells, columns);
  return { team, bowler: { name, team: isSubstitute ? undefined : team, id, entering } };
}

/**
 * Reads a roster: a row for each bowler, with a team, an average and an ID where there are any.
 * Give it to {@link importRoster}.
 *
 * @example
 * readRoster('Team,Bowler,Average\nOwls,Ann,165').bowlers[0].entering; // { average: 165 }
 */
export function readRoster(file: Chunk, options: Pick<ReadOptions, 'columns'> = {}): Roster {
  const overrides = new Overrides(checkKeys('options', options, ['columns']).columns);
  const { text, lines, rest } = startOf(file);
  const header = findHeader(lines, overrides, knownRosterTitles);
  if (!header) {
    const message = 'A roster needs a header with a column of names, such as Team,Bowler,Average.';
    throw new BowlingError('invalid-header', message);
  }
  overrides.check(header.titles, header.line);
  const columns = rosterColumnsOf(overrides.apply(header.titles), header.titles, header.line);
  const teams = new Set<string>();
  const bowlers: Bowler[] = [];
  const faults: Fault[] = [];
  function take(cells: Cells, line: number): void {
    const error = refusalOf(BowlingError, () => {
      const { team, bowler } = memberIn(cells, columns);
      if (team !== undefined) teams.add(team);
      if (bowler) bowlers.push(bowler);
    });
    if (error)
      faults.push({ line, bowler: labelOf(nameIn(cells, columns)), error: { ...error, line } });
    if (bowlers.length + faults.length <= limits.seasonBowlers) return;
    const message = `Line ${line} is past the limit of ${limits.seasonBowlers} bowlers in a roster.`;
    throw new BowlingError('limit-exceeded', message, { line });
  }
  text.skip(header.end);
  text.takeRows(header.delimiter, take);
  for (const piece of rest) {
    text.append(piece);
    text.takeRows(header.delimiter, take);
  }
  return { teams: [...teams], bowlers, columns: readingsOf(columns), faults };
}
