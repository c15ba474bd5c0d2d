import {
  createLeague,
  formatTable,
  gamesOnSheet,
  seasonGames,
  type League,
  type Table,
} from '@games/bowling/league';
import type { SavedGame } from '@games/bowling/save';
import { InputError } from '../shell/errors.js';
import { withProgress, type Advance } from '../shell/progress.js';
import type { Terminal } from '../shell/terminal.js';
import { inOrder, inputsOf, reading, sizeOf, type ScoreTable } from './league-files.js';
import {
  checkAnswered,
  fail,
  note,
  noteColumns,
  reportFindings,
  showColumns,
  type TableRead,
} from './league-notes.js';
import type { StatsOptions } from './league-options.js';
import { drawBowler, drawLeague } from './league-report.js';

async function readTable(
  { name, night, chunks }: ScoreTable,
  league: League,
  options: StatsOptions,
  terminal: Terminal,
): Promise<TableRead> {
  const { variant: rules, column: roles, dates } = options;
  const { games, columns } = await reading(name, () =>
    league.read(chunks, { name, night, dates, rules, columns: roles }),
  );
  if (games === 0) fail(`${name} has no games.`, terminal);
  return { name, columns };
}

/** Score sheets are one source, in the order bowled, since no sheet corrects another. */
function addSheets(
  sheets: { name: string; save: SavedGame }[],
  league: League,
  options: StatsOptions,
  terminal: Terminal,
): void {
  league.begin();
  sheets.sort((a, b) => Date.parse(a.save.savedAt) - Date.parse(b.save.savedAt));
  for (const { name, save } of sheets) {
    for (const entry of gamesOnSheet(save)) {
      if (options.variant && entry.variant !== options.variant) continue;
      const refusal = league.add(entry);
      if (refusal) note(`${name}: ${entry.bowler!}: ${refusal.message} It is left out.`, terminal);
    }
  }
}

async function readAll(
  files: readonly string[],
  league: League,
  options: StatsOptions,
  terminal: Terminal,
  advance: Advance,
): Promise<TableRead[]> {
  const tables: TableRead[] = [];
  const sheets: { name: string; save: SavedGame }[] = [];
  let bytes = 0;
  const onBytes = (count: number) =>
    advance((bytes += count), `${(bytes / 1e6).toFixed(1)} MB read`);
  for await (const input of inputsOf(files, options, terminal, onBytes)) {
    if (input.kind === 'table') tables.push(await readTable(input, league, options, terminal));
    else if (input.kind === 'game') sheets.push(input);
    else {
      league.begin({ name: input.name });
      for (const entry of seasonGames(input.season)) league.add(entry);
    }
  }
  if (sheets.length > 0) addSheets(sheets, league, options, terminal);
  return tables;
}

function noteSeveral({ leagues, seasons, bowlers }: Table, terminal: Terminal): void {
  for (const [kind, names] of Object.entries({ league: leagues, season: seasons })) {
    if (names.length > 1)
      note(
        `The table is over ${names.length} ${kind}s, from "${names[0]!}" to "${names.at(-1)!}". --${kind} NAME chooses one.`,
        terminal,
      );
  }
  if (bowlers.some(({ name }) => name === '(unnamed)'))
    note("A file has no Bowler column, so its games count as one bowler's.", terminal);
}

function printBowler(
  name: string,
  league: League,
  table: Table,
  options: StatsOptions,
  { out }: Terminal,
): void {
  const series = league.series(name);
  const bowler = table.bowlers.find((line) => line.name === series[0]?.bowler);
  if (!bowler) {
    const names = table.bowlers.slice(0, 40).map((line) => line.name);
    throw new InputError(`There is no bowler "${name}". The bowlers are ${names.join(', ')}.`);
  }
  if (options.json) out.json({ ...bowler, series });
  else out.line(drawBowler(bowler, series, out).join('\n'));
}

/** `games bowling stats`. Bad rows are reported and left out; the table is still printed. */
export async function statsCommand(
  given: readonly string[],
  options: StatsOptions,
  terminal: Terminal,
): Promise<void> {
  const files = inOrder(given);
  if (options.showColumns) return showColumns(files, options, terminal);
  const { basis, percent, minGames, teamSize, through, season } = options;
  const league = createLeague({
    basis,
    percent,
    minGames,
    teamSize,
    through,
    season,
    league: options.league,
    renames: options.rename,
  });
  const size = files.reduce((sum, file) => sum + sizeOf(file), 0);
  const tables = await withProgress(size, terminal, (advance) =>
    readAll(files, league, options, terminal, advance),
  );

  const table = league.table();
  checkAnswered(table);
  if (!options.json) noteColumns(tables, terminal);
  // The faults of score sheets, which have no source, have had their notes.
  await reportFindings(
    { ...table, faults: table.faults.filter(({ source }) => source) },
    options,
    terminal,
  );
  if (table.counted + table.leftOut + table.teams.length === 0) {
    if (!terminal.failed) fail('No game was bowled in these files.', terminal);
    return;
  }
  noteSeveral(table, terminal);
  const { out } = terminal;
  if (options.bowler !== undefined) printBowler(options.bowler, league, table, options, terminal);
  else if (options.json) out.json({ ...table, files: tables });
  else if (options.csv) out.document(formatTable(table));
  else out.line(drawLeague(table, options, out).join('\n'));
}
