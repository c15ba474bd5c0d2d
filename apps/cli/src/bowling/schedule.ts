import { existsSync } from 'node:fs';
import { limits } from '@games/bowling';
import {
  changeSeason,
  formatSchedule,
  makeSchedule,
  replaySeason,
  type Match,
  type SeasonState,
  type Week,
} from '@games/bowling/league';
import { InputError, isInputError, UsageError } from '../shell/errors.js';
import { plain } from '../shell/plain.js';
import type { Output, Terminal } from '../shell/terminal.js';
import { drawTable, type Column } from './columns.js';
import { inputsOf, type StoredSeason } from './league-files.js';
import type { ScheduleOptions } from './league-options.js';
import { rosterOf } from './roster-file.js';
import { oneSeason, rulesOf, saveSeason, seasonOf } from './season-file.js';

type Row = Week & { readonly week: number };

/** The odd lane of a match's pair. A team with a bye may be on the even one. */
const pairOf = ({ lane }: Match) => lane && lane - 1 + (lane % 2);

/** Lines of at most a width, broken between items. */
function wrapped(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1) ?? ''}   ${item}`;
    if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

/** The grid that bowling centres print: a column for each pair of lanes, and the teams by number. */
function drawSchedule({ teams, weeks }: SeasonState, out: Output): string[] {
  const numbers = new Map(teams.map(({ name }, i) => [name, i + 1]));
  const shown = (matches: readonly Match[]) =>
    matches
      .map(
        ({ teams: [team, other] }) =>
          `${numbers.get(team)!}-${other === undefined ? 'bye' : numbers.get(other)!}`,
      )
      .join(' ');
  const lanes = [
    ...new Set(weeks.flatMap(({ matches }) => matches.flatMap((match) => pairOf(match) ?? []))),
  ];
  const on = (lane: number | undefined) => (row: Row) =>
    shown(row.matches.filter((match) => pairOf(match) === lane));
  const columns: Column<Row>[] = [
    { title: 'Week', cell: ({ week }) => week },
    { title: 'Date', kind: 'text', cell: ({ date }) => date ?? null },
    ...lanes
      .sort((a, b) => a - b)
      .map((lane) => ({ title: `${lane}/${lane + 1}`, cell: on(lane) })),
    { title: 'Matches', kind: 'text', cell: on(undefined) },
    {
      title: '',
      kind: 'name',
      cell: ({ label, positionRound }) => label ?? (positionRound ? 'Position round' : null),
    },
  ];
  const isByNumber = teams.every(({ name }, i) => name === `Team ${i + 1}`);
  const key = isByNumber
    ? []
    : [
        ...wrapped(
          teams.map(({ name }, i) => plain(`${i + 1} ${name}`)),
          out.columns,
        ),
        '',
      ];
  const rows = weeks.map((week, i) => ({ ...week, week: i + 1 }));
  const legend =
    lanes.length > 0
      ? ['Each column is a pair of lanes. The first team starts on the odd one.', '']
      : [];
  return [...key, ...legend, ...drawTable(rows, columns, out)];
}

/** A single argument that is not a number can only be a file, since one team is no league. */
async function storedIn(
  words: readonly string[],
  terminal: Terminal,
): Promise<StoredSeason | undefined> {
  const [file, other] = words;
  if (file === undefined || other !== undefined || /^\d+$/.test(file)) return undefined;
  if (file !== '-' && !existsSync(file))
    throw new InputError(`There is no file ${file}, and a schedule needs at least two teams.`);
  const seasons: StoredSeason[] = [];
  for await (const input of inputsOf([file], {}, terminal))
    if (input.kind === 'season') seasons.push(input);
  if (seasons.length === 0)
    throw new InputError(
      `${file} is no stored season. For a list of teams, give --roster ${file}.`,
    );
  return oneSeason(seasons, undefined);
}

function teamsIn(words: readonly string[]): readonly string[] {
  if (words.length !== 1) return words;
  const count = Number(words[0]);
  if (count < 2 || count > limits.scheduleTeams)
    throw new UsageError(`A schedule is for 2 to ${limits.scheduleTeams} teams, not ${count}.`);
  return Array.from({ length: count }, (_, i) => `Team ${i + 1}`);
}

/** The engine names its options as a program does; here they are flags. */
function inFlags(error: unknown): unknown {
  if (!isInputError(error)) return error;
  const flag = (_: string, name: string) =>
    name === 'teams' ? 'The teams' : `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return new InputError(error.message.replace(/^options\.(\w+)(?:\[\d+\])?/, flag));
}

/** `games bowling schedule`. */
export async function scheduleCommand(
  words: readonly string[],
  options: ScheduleOptions,
  terminal: Terminal,
): Promise<void> {
  if (words.length === 0 && options.roster === undefined)
    throw new UsageError("Give the teams' names, or how many there are, or --roster FILE.");
  if (options.roster === undefined && (options.sheet ?? options.column))
    throw new UsageError('Here --sheet and --column are for --roster FILE.');
  const stored = await storedIn(words, terminal);
  const rules = await rulesOf(options, terminal);
  const roster = await rosterOf(options, { besideScores: false }, terminal);
  let season = await seasonOf(stored?.season, rules, roster, options, terminal);
  const { weeks, positionRounds, firstLane, start, skip } = options;
  const plan = { weeks, positionRounds, firstLane, start, skip };
  const isWanted =
    replaySeason(season).weeks.length === 0 ||
    Object.values(plan).some((value) => value !== undefined);
  if (isWanted) {
    const named = stored ? [] : teamsIn(words);
    const teams = [...replaySeason(season).teams.map(({ name }) => name), ...named];
    try {
      const plans = makeSchedule({ teams, ...plan });
      const actions = [
        ...named.map((name) => ({ type: 'add-team' as const, name })),
        { type: 'schedule' as const, weeks: plans },
      ];
      season = changeSeason(season, { type: 'batch', note: 'A schedule was made.', actions });
    } catch (error) {
      throw inFlags(error);
    }
  }
  if (options.save !== undefined) await saveSeason(season, options.save, stored);

  const { out } = terminal;
  const state = replaySeason(season);
  if (options.csv) out.document(formatSchedule(season));
  else if (!options.json) out.line(drawSchedule(state, out).join('\n'));
  else {
    const plans = state.weeks.map(({ date, label, positionRound = false, matches }, i) => ({
      week: i + 1,
      date,
      label,
      positionRound,
      matches,
    }));
    out.json({ teams: state.teams.map(({ name }) => name), weeks: plans });
  }
}
