import {
  changeSeason,
  formatStandings,
  importScores,
  readScores,
  renderWeeklySheet,
  replaySeason,
  standings,
  type ScoreImport,
  type Season,
  type SourceEntries,
} from '@games/bowling/league';
import { at, InputError, isInputError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { inOrder, inputsOf, whole, type StoredSeason } from './league-files.js';
import {
  checkAnswered,
  fail,
  note,
  noteColumns,
  printColumns,
  reportFindings,
  showColumns,
  type TableRead,
} from './league-notes.js';
import type { StandingsOptions } from './league-options.js';
import { rolesBeside, rosterOf, type RosterFile } from './roster-file.js';
import { withFirstNight, withForfeit, withUsualLineup } from './season-changes.js';
import { oneSeason, rulesOf, saveSeason, seasonOf } from './season-file.js';
import { drawStandings } from './standings-report.js';

interface Table {
  readonly name: string;
  readonly night: string | undefined;
  readonly bytes: Uint8Array;
}

async function readFiles(files: readonly string[], options: StandingsOptions, terminal: Terminal) {
  const tables: Table[] = [];
  const seasons: StoredSeason[] = [];
  const games: string[] = [];
  for await (const input of inputsOf(files, options, terminal)) {
    if (input.kind === 'season') seasons.push(input);
    else if (input.kind === 'game') games.push(input.name);
    else tables.push({ ...input, bytes: await whole(input.name, input.chunks) });
  }
  // A backup's games are beside its seasons, and are passed over.
  const stray = games.find((name) => !seasons.some((season) => season.name === name));
  if (stray !== undefined)
    throw new InputError(
      `${stray} has saved games and no season. "games bowling stats" reads those.`,
    );
  if (tables.length + seasons.length === 0)
    throw new InputError('These files hold no season and no scores.');
  return { tables, stored: oneSeason(seasons, options.season), isSeasonChosen: seasons.length > 1 };
}

/** Rows that all fail alike get one message. */
function checkSomeCount({ faults, added, known, corrected }: ScoreImport): void {
  const [first] = faults;
  if (!first || added + known + corrected > 0) return;
  const { source, line, error } = first;
  if (faults.some((fault) => fault.error.message !== error.message)) return;
  const advice = error.message.endsWith('its file is for.') ? ' Give --week N.' : '';
  throw new InputError(
    `${source!}: No row can be counted. Line ${line!}: ${error.message}${advice}`,
  );
}

/** Adds the tables' scores to a season, and reports what they hold besides. */
async function withScores(
  season: Season,
  tables: readonly Table[],
  roster: RosterFile | undefined,
  options: StandingsOptions,
  terminal: Terminal,
) {
  const {
    rules: { variant: rules },
    bowlers,
  } = replaySeason(season);
  const read: TableRead[] = [];
  const sources = tables.map(({ name, night, bytes }): SourceEntries => {
    const { entries, columns } = at(name, () =>
      readScores(bytes, { rules, columns: rolesBeside(roster, bytes, options.column) }),
    );
    if (entries.length === 0) fail(`${name} has no games.`, terminal);
    read.push({ name, columns });
    // Beside a stored season, a single file without nights may as well correct an old week.
    const label = options.week?.toString() ?? (tables.length > 1 ? night : undefined);
    return { name, night: label, dates: options.dates, entries };
  });
  const found = advised(() =>
    importScores(season, sources, {
      league: options.league,
      season: options.season,
      renames: options.rename,
    }),
  );
  checkAnswered(found);
  if (!options.json) noteColumns(read, terminal);
  checkSomeCount(found);
  await reportFindings(found, options, terminal);
  // Beside a roster, a new name may be a slip of the pen.
  const names = [...found.newTeams, ...found.newBowlers].map((name) => `"${name}"`);
  if (bowlers.length > 0 && names.length > 0)
    note(`New to the season: ${names.join(', ')}.`, terminal);
  return { season: found.action ? changeSeason(season, found.action) : season, read };
}

/** Runs an import, and says which option chooses among several seasons. */
function advised<Value>(run: () => Value): Value {
  try {
    return run();
  } catch (error) {
    const kind =
      isInputError(error) &&
      /^There are \d+ (league|season)s here.* Choose one\.$/s.exec(error.message)?.[1];
    throw kind ? new InputError(`${error.message.slice(0, -1)} with --${kind} NAME.`) : error;
  }
}

/** `games bowling standings`. Bad rows are reported and left out; the standings are still printed. */
export async function standingsCommand(
  given: readonly string[],
  all: StandingsOptions,
  terminal: Terminal,
): Promise<void> {
  const files = inOrder(given);
  const roster = await rosterOf(all, { besideScores: true }, terminal);
  const options = { ...all, sheet: all.sheet?.filter((name) => name !== roster?.sheet) };
  if (options.showColumns) {
    if (roster) printColumns(roster, options, terminal);
    return showColumns(files, options, terminal);
  }
  const rules = await rulesOf(options, terminal);
  const { tables, stored, isSeasonChosen } = await readFiles(files, options, terminal);
  const start = await seasonOf(stored?.season, rules, roster, options, terminal);
  const imported = await withScores(
    start,
    tables,
    roster,
    isSeasonChosen ? { ...options, season: undefined } : options,
    terminal,
  );
  let season = stored
    ? withFirstNight(start, imported.season, rules, terminal)
    : withUsualLineup(imported.season, rules, terminal);
  for (const one of options.withdrawForfeit ?? []) {
    const before = season;
    season = withForfeit(season, one, false);
    if (season === before) note(`"${one.team}" has no forfeit in week ${one.week}.`, terminal);
  }
  for (const one of options.forfeit ?? []) season = withForfeit(season, one, true);
  const state = replaySeason(season);
  if (!stored && state.teams.length === 0) {
    if (!terminal.failed) fail('No game was bowled in these files.', terminal);
    return;
  }

  const { through } = options;
  const table = standings(season, { through });
  const hasMatches = state.weeks.some(({ matches }) => matches.length > 0);
  if (hasMatches || table.through === 0) for (const doubt of table.doubts) note(doubt, terminal);
  else
    fail(
      'Nothing says who met whom, so no points are won. Add an Opponent or a Lane column, or give a stored season with a schedule.',
      terminal,
    );
  if (options.save !== undefined) await saveSeason(season, options.save, stored);

  const { out } = terminal;
  if (options.json) out.json({ ...table, rules: state.rules, files: imported.read });
  else if (options.csv) out.document(formatStandings(season, { through }));
  else if (options.html) out.document(renderWeeklySheet(season, { through }));
  else out.line(drawStandings(table, state.rules, out).join('\n'));
}
