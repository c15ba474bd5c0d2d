import { statSync } from 'node:fs';
import type { Variant } from '@games/bowling';
import { createLeague, formatTable, type League, type LeagueOptions } from '@games/bowling/league';
import { fileError, InputError } from '../shell/errors.js';
import { inputName } from '../shell/input.js';
import { withProgress, type Advance } from '../shell/progress.js';
import type { Terminal } from '../shell/terminal.js';
import { badRow, gamesIn } from './files.js';
import { drawBowler, drawLeague } from './league-report.js';

export interface StatsOptions extends LeagueOptions {
  readonly basis: number;
  readonly percent: number;
  readonly bowler?: string;
  readonly variant?: Variant;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const CLEAR_LINE = '\r\x1b[K';

function sizeOf(file: string): number {
  try {
    return file === '-' ? 0 : statSync(file).size;
  } catch (error) {
    throw fileError('read', file, error);
  }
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
    const before = games;
    for await (const entries of gamesIn(
      file,
      options.variant,
      terminal,
      (count) => (bytes += count),
    )) {
      for (const entry of entries) {
        // Among several files, one with no dates is a night of its own.
        const dated =
          entry.night === undefined && files.length > 1
            ? { ...entry, night: inputName(file) }
            : entry;
        const refusal = league.add(dated);
        if (!refusal) continue;
        if (err.isTerminal) err.write(CLEAR_LINE);
        terminal.fail(badRow(file, entry, refusal));
      }
      games += entries.length;
      advance(bytes, `${games} games`);
      await err.drained();
    }
    if (games === before) terminal.fail(`${inputName(file)} has no games.`);
  }
}

/** `games bowling stats`. Bad rows are reported and left out; the table is still printed. */
export async function statsCommand(
  files: readonly string[],
  options: StatsOptions,
  terminal: Terminal,
): Promise<void> {
  const league = createLeague(options);
  const size = files.reduce((sum, file) => sum + sizeOf(file), 0);
  await withProgress(size, terminal, (advance) =>
    readSeason(files, league, options, terminal, advance),
  );

  const table = league.table();
  if (table.counted === 0) {
    throw new InputError(
      'No game could be counted. In its first 20 lines, a table needs a header such as Bowler,Date,Game1,Game2; "games bowling stats --help" lists the columns.',
    );
  }

  const { out } = terminal;
  if (options.bowler !== undefined) {
    const wanted = options.bowler.normalize().toLowerCase();
    const bowler = table.bowlers.find(({ name }) => name.toLowerCase() === wanted);
    if (!bowler) {
      const names = table.bowlers.slice(0, 40).map(({ name }) => name);
      throw new InputError(
        `There is no bowler "${options.bowler}". The bowlers are ${names.join(', ')}.`,
      );
    }
    const series = league.series(bowler.name);
    if (options.json) out.json({ ...bowler, series });
    else out.line(drawBowler(bowler, series, out).join('\n'));
  } else if (options.json) out.json(table);
  else if (options.csv) out.write(formatTable(table));
  else out.line(drawLeague(table, options, out).join('\n'));
}
