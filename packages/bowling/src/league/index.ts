/**
 * Leagues: score files and workbooks, tables of averages, and whole seasons with their schedules,
 * handicaps, points and weekly sheets.
 *
 * @module
 */
export { average, handicap, type HandicapOptions } from './averages.js';
export type {
  BadEntry,
  EnteringAverage,
  Entry,
  GoodEntry,
  Labels,
  ScoreEntry,
  Unbowled,
  UnbowledEntry,
} from './entry.js';
export { statistics, type Leave, type Rate, type Statistics } from './statistics.js';

export type { ColumnReading } from './files/columns.js';
export { formatGames, type GameRow } from './files/games-csv.js';
export { columnRoles, type ColumnRoles } from './files/overrides.js';
export { readColumns, readGames, readScores, streamGames, type ScoreFile } from './files/read.js';
export type { ReadOptions } from './files/reader.js';
export { readRoster, type Roster } from './files/roster.js';
export { gamesOnSheet } from './files/saved-games.js';
export { formatSchedule, formatStandings } from './files/season-csv.js';
export {
  chooseSheet,
  isWorkbook,
  likelySheets,
  openSheets,
  type Sheet,
  type SheetChoice,
} from './files/sheets.js';
export { formatTable } from './files/table-csv.js';
export type { Chunk } from './files/text.js';

export type { DateOrder } from './identity/dates.js';
export {
  reconcile,
  type JudgedEntry,
  type ReconcileOptions,
  type Reconciliation,
} from './identity/reconcile.js';
export type { Findings } from './identity/settlement.js';
export type { Fault, Rename, SeasonChoice, Source, SourceEntries } from './identity/source.js';
export type { Verdict } from './identity/verdicts.js';

export { createLeague, type FileSummary, type League, type LeagueOptions } from './table/league.js';
export type { BowlerStanding, NightSeries, Series, Standing, Table } from './table/table.js';

export type * from './season/actions.js';
export { seasonGames } from './season/games.js';
export { seasonHistory, type HistoryItem } from './season/history.js';
export { usualLineup } from './season/import/usual-lineup.js';
export { importRoster, type RosterImport } from './season/import/roster.js';
export { importScores, type ScoreImport } from './season/import/scores.js';
export { presentName } from './season/present-name.js';
export type * from './season/results.js';
export {
  usualRules,
  type HandicapRules,
  type LeagueRules,
  type PointRules,
  type RuleChanges,
} from './season/rules.js';
export { makeSchedule, type ScheduleOptions } from './season/schedule.js';
export { formatScore, parseScore } from './season/score.js';
export {
  changeSeason,
  createSeason,
  formatSeason,
  parseSeason,
  replaySeason,
  undoSeason,
  type Season,
  type SeasonOptions,
} from './season/season.js';
export { standings, weekResult, type StandingsOptions } from './season/standings.js';
export type * from './season/state.js';

export { renderWeeklySheet } from './sheet/weekly-sheet.js';
export { describeRules } from './sheet/wording.js';
