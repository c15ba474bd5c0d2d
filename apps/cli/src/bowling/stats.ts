import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Variant } from '@games/bowling';
import { createLeague, formatTable, type League, type LeagueOptions } from '@games/bowling/league';
import { fileError, InputError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import { plain } from '../shell/plain.js';
import { withProgress, type Advance } from '../shell/progress.js';
import type { Terminal } from '../shell/terminal.js';
import { gamesIn, reportRow } from './files.js';
import { drawBowler, drawLeague } from './league-report.js';

export interface StatsOptions extends LeagueOptions {
  readonly basis: number;
  readonly percent: number;
  readonly bowler?: string;
  readonly variant?: Variant;
  readonly json?: boolean;
  readonly csv?: boolean;
}

function sizeOf(file: string): number {
  try {
    return file === '-' ? 0 : statSync(file).size;
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** A file's name, or its whole path where two have the same name. */
function nightOf(file: string, files: readonly string[]): string {
  const twins = files.filter((other) => basename(other) === basename(file));
  return inputName(twins.length > 1 ? file : basename(file));
}

/** Each file once, since patterns may overlap, and `week2` before `week10`, unlike a shell. */
function inOrder(given: readonly string[]): string[] {
  const files = [...new Map(given.map((file) => [resolve(file), file])).values()];
  const patterns = new Set(files.map((file) => resolve(file).replace(/\d+(?=\D*$)/, '#')));
  const numberOf = (file: string) => Number(/(\d+)\D*$/.exec(file)?.[1]);
  return patterns.size === 1 ? files.sort((a, b) => numberOf(a) - numberOf(b)) : files;
}

/** Points out what may be a slip. It is no error, and leaves the exit status alone. */
function note(text: string, { err }: Terminal): void {
  err.clearLine();
  err.line(`${err.colors.yellow('note:')} ${plain(text)}`);
}

async function readSeason(
  files: readonly string[],
  league: League,
  options: StatsOptions,
  terminal: Terminal,
  advance: Advance,
) {
  const { err } = terminal;
  let bytes = 0;
  let games = 0;
  for (const file of files) {
    // Among several files, one with no dates is a night of its own.
    const night = files.length > 1 ? nightOf(file, files) : undefined;
    let unnamed = false;
    for await (const entries of gamesIn(
      file,
      options.variant,
      terminal,
      (count) => (bytes += count),
    )) {
      for (const entry of entries) {
        const refusal = league.add(night && !entry.night ? { ...entry, night } : entry);
        if (refusal) reportRow(file, entry, refusal, terminal);
        else if (entry.bowler === undefined) unnamed = true;
      }
      games += entries.length;
      advance(bytes, `${games} games`);
      await err.drained();
    }
    if (unnamed)
      note(
        `${inputName(file)} has no Bowler column, so its games count as one bowler's.`,
        terminal,
      );
  }
}

/** `games bowling stats`. Bad rows are reported and left out; the table is still printed. */
export async function statsCommand(
  given: readonly string[],
  options: StatsOptions,
  terminal: Terminal,
): Promise<void> {
  const files = inOrder(given);
  const league = createLeague(options);
  const size = files.reduce((sum, file) => sum + sizeOf(file), 0);
  await withProgress(size, terminal, (advance) =>
    readSeason(files, league, options, terminal, advance),
  );

  const table = league.table();
  // A file with no games has been reported.
  if (table.counted + table.leftOut === 0) return;

  for (const doubt of table.doubts) note(doubt, terminal);
  const { out } = terminal;
  if (options.bowler !== undefined) {
    const series = league.series(options.bowler);
    const bowler = table.bowlers.find(({ name }) => name === series[0]?.bowler);
    if (!bowler) {
      const names = table.bowlers.slice(0, 40).map(({ name }) => name);
      throw new InputError(
        `There is no bowler "${options.bowler}". The bowlers are ${names.join(', ')}.`,
      );
    }

    if (options.json) out.json({ ...bowler, series });
    else out.line(drawBowler(bowler, series, out).join('\n'));
  } else if (options.json) out.json(table);
  else if (options.csv) out.write(formatTable(table));
  else out.line(drawLeague(table, options, out).join('\n'));
}
