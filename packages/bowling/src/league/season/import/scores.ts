// Adds the scores of files to a season. The season's own games come first among the sources, so
// the rules of identity say what each row is, and the games that result become its line-ups.
import { isWhole, quote } from '@games/core';
import { checkKeys } from '../../../checks.js';
import { BowlingError, type Refusal } from '../../../errors.js';
import { limits } from '../../../limits.js';
import { perfectScore, presets } from '../../../scoring/rules.js';
import { UNNAMED, type ScoreEntry } from '../../entry.js';
import { groupBy } from '../../groups.js';
import { renamer } from '../../identity/bowlers.js';
import {
  settleSources,
  type JudgedEntry,
  type ReconcileOptions,
  type SettledGame,
} from '../../identity/reconcile.js';
import type { Findings } from '../../identity/settlement.js';
import {
  checkSources,
  checkText,
  chosenAmong,
  listed,
  namedIn,
  readRenames,
  type SeasonChoice,
  type SourceEntries,
} from '../../identity/source.js';
import { isBye, placeholderOf } from '../../names.js';
import type { BatchAction, SeasonChange } from '../actions.js';
import { Draft } from '../draft.js';
import { open, type Season } from '../season.js';
import type { Match, SeasonState } from '../state.js';
import { enteredGames, linesOf, sameLines } from './lineups.js';
import { matchesWith } from './matches.js';
import { SeasonNames } from './names.js';
import { debutsIn, enteringChanges, newcomersIn } from './newcomers.js';
import { renaming, respellings } from './renames.js';
import { placeInWeeks } from './weeks.js';

/** What an import would do to a season. */
export interface ScoreImport extends Findings {
  /** Give it to `changeSeason`. There is none if nothing would change, or while there are `questions`. */
  readonly action: BatchAction | undefined;
  /** For each source, its entries of the chosen season, in the season's names and weeks. */
  readonly verdicts: readonly (readonly JudgedEntry[])[];
  /** How many games are new. */
  readonly added: number;
  /** The teams that it would add. */
  readonly newTeams: readonly string[];
  /** The bowlers whom it would add. */
  readonly newBowlers: readonly string[];
}

/** The sources' entries of one season. It throws if they have several, and none is chosen. */
function ofOneSeason(sources: readonly SourceEntries[], choice: SeasonChoice): SourceEntries[] {
  for (const kind of ['league', 'season'] as const) checkText(`options.${kind}`, choice[kind]);
  const all = sources.flatMap(({ entries }) => entries);
  const isChosen = chosenAmong(all, choice);
  for (const kind of ['league', 'season'] as const) {
    const names = namedIn(all.filter(isChosen), kind);
    const message = `There are ${names.length} ${kind}s here: ${listed(names)}. Choose one.`;
    if (names.length > 1) throw new BowlingError('mixed-seasons', message);
  }
  return sources.map((source) => ({ ...source, entries: source.entries.filter(isChosen) }));
}

const badRow = (message: string): Refusal => ({ code: 'invalid-row', message });

/** An entry in the season's names and weeks, or with the reason why it has no place there. */
function translated(
  entry: ScoreEntry,
  written: string,
  week: number | Refusal,
  names: SeasonNames,
  { variant }: SeasonState['rules'],
): ScoreEntry {
  const { bowlerId, opponent } = entry;
  const placeholder = placeholderOf(written);
  const own = entry.team === undefined ? undefined : names.team(entry.team);
  const [bowler, twin] = placeholder ? [] : names.bowlers(written, { bowlerId, team: own });
  const team = own ?? bowler?.team;
  const best = perfectScore(presets[variant]);

  let error = entry.error ?? (typeof week === 'number' ? undefined : week);
  if (written === UNNAMED) error ??= badRow('The row has no bowler.');
  if (twin)
    error ??= badRow(
      `The row may mean ${quote(bowler!.name)} or ${quote(twin.name)}. Give its team or ID.`,
    );
  if (team === undefined || isBye(team)) error ??= badRow('The row has no team.');
  if ((entry.variant ?? variant) !== variant)
    error ??= badRow(`This game is ${entry.variant!}, in a league of ${variant}.`);
  if (!entry.error && isWhole(entry.total, best + 1, Infinity))
    error ??= {
      code: 'invalid-score',
      message: `${entry.total} is more than the ${best} of a perfect game.`,
    };
  const labels = {
    bowler: placeholder ? written : (bowler?.name ?? names.newName(written, bowlerId)),
    bowlerId: bowler ? undefined : bowlerId,
    team,
    opponent: opponent === undefined ? undefined : names.team(opponent),
    league: undefined,
    season: undefined,
    night: typeof week === 'number' ? String(week) : entry.night,
    date: undefined,
  };
  return {
    ...entry,
    ...labels,
    error,
    unbowled: error ? undefined : (entry.unbowled ?? placeholder),
  } as ScoreEntry;
}

const textOf = (matches: readonly Match[]) =>
  matches
    .map((match) => JSON.stringify(match))
    .sort()
    .join();

/** The changes to one week. `games` are all of its games, and those from `firstRow` on are the files'. */
function weekChanges(
  draft: Draft,
  week: number,
  games: readonly SettledGame[],
  firstRow: number,
  doubts: Set<string>,
) {
  const changes: SeasonChange[] = [];
  const before = draft.week(week);
  const named = (team: string | undefined) =>
    team === undefined || isBye(team) ? team : draft.teams.get(team).name;
  const rows = games
    .filter(({ row }) => row >= firstRow)
    .map(({ entry }) => ({ ...entry, team: named(entry.team), opponent: named(entry.opponent) }));
  let matches = matchesWith(before, rows, (text) => doubts.add(`In week ${week}, ${text}.`));
  const [home, away, third] = draft.teams.all;
  const isPaired = matches.length > 0 || before.positionRound === true;
  if (!isPaired && away && !third && rows.length > 0)
    matches = [{ teams: [home!.name, away.name] }];
  if (textOf(matches) !== textOf(before.matches))
    changes.push({ type: 'edit-week', week, matches });

  for (const [team, own] of groupBy(games, ({ entry }) => named(entry.team)!)) {
    const { lines: old = [], forfeit } =
      before.lineups.find((lineup) => lineup.team === team) ?? {};
    const lines = linesOf(own);
    if (lines.length > limits.seriesGames) {
      const message = `${quote(team)} has more than ${limits.seriesGames} bowlers in week ${week}.`;
      throw new BowlingError('limit-exceeded', message);
    }
    if (own.some(({ row }) => row >= firstRow) && !sameLines(lines, old))
      changes.push({ type: 'scores', week, team, lines, ...(forfeit && { forfeit }) });
  }
  return changes;
}

/**
 * Works out what the scores of some files, oldest first, would add to a season and change in it.
 * New teams, bowlers and weeks are added, and matches are taken from the opponents or the lanes.
 * `renames` hold for the season's bowlers as well as for those of the files.
 *
 * @example
 * const { action, added, corrected } = importScores(season, [{ entries: readScores(file).entries }]);
 * if (action) season = changeSeason(season, action);
 */
export function importScores(
  season: Season,
  sources: readonly SourceEntries[],
  options: SeasonChoice & ReconcileOptions = {},
): ScoreImport {
  const { state } = open(season);
  checkSources(sources);
  const chosen = ofOneSeason(
    sources,
    checkKeys('options', options, ['league', 'season', 'renames']),
  );
  const renames = readRenames(options.renames);
  const draft = new Draft(state);
  const changes: SeasonChange[] = [];
  const apply = (more: readonly SeasonChange[]) => {
    for (const change of more) draft.apply(changes[changes.push(change) - 1]!);
  };
  const placement = placeInWeeks(state, chosen);
  apply(placement.changes);

  const merges: string[] = [];
  for (const rename of renames) apply(renaming(rename, draft, merges));
  const renamed = renamer(renames);
  const names = new SeasonNames(draft.state());
  const files = chosen.map(({ name, entries }, i) => ({
    name,
    entries: entries.map((entry, j) =>
      translated(
        entry,
        renamed(entry.bowler ?? UNNAMED),
        placement.weeks[i]![j]!,
        names,
        state.rules,
      ),
    ),
  }));
  const own = enteredGames(
    draft.state(),
    files.flatMap(({ entries }) => entries),
  );
  const { games, verdicts, replacements, findings } = settleSources(
    [{ entries: own }, ...files],
    [],
  );
  const tooMany = games.find(({ entry }) => entry.gameNumber === undefined)?.entry;
  if (tooMany) {
    const message = `${quote(tooMany.bowler)} has more than ${limits.seriesGames} games in week ${tooMany.night!}.`;
    throw new BowlingError('limit-exceeded', message);
  }
  const newcomers = newcomersIn(
    games.flatMap(({ entry, row }) => (row >= own.length ? entry : [])),
    draft,
    debutsIn(
      games.map(({ entry }) => entry),
      draft,
    ),
  );
  apply(newcomers);
  const doubts = new Set([
    ...placement.questions.map(({ message }) => message),
    ...placement.doubts,
    ...merges,
    ...findings.doubts,
    ...enteringChanges(newcomers, state),
  ]);
  for (const [night, some] of groupBy(games, ({ entry }) => entry.night!))
    apply(weekChanges(draft, Number(night), some, own.length, doubts));
  // A name that is on the roster already is somebody else's, however like it is.
  const respelled = respellings(replacements, draft).filter(
    ({ to }) => !state.bowlers.some(({ name }) => name === to),
  );
  for (const rename of respelled) apply(renaming(rename, draft, []));

  const questions = [...placement.questions, ...findings.questions];
  const judged = verdicts.slice(1);
  const added = (type: 'add-team' | 'add-bowler') =>
    newcomers.flatMap((change) => (change.type === type ? change.name : []));
  const from = files
    .flatMap(({ name }) => name ?? [])
    .join(', ')
    .slice(0, 500);
  const note = `Scores were imported${from && ` from ${from}`}.`;
  return {
    ...findings,
    action:
      changes.length > 0 && questions.length === 0
        ? { type: 'batch', note, actions: changes }
        : undefined,
    verdicts: judged,
    added: judged.flat().filter(({ verdict }) => verdict === 'new').length,
    newTeams: added('add-team'),
    newBowlers: added('add-bowler').filter((name) => !respelled.some(({ to }) => to === name)),
    questions,
    doubts: [...doubts],
  };
}
