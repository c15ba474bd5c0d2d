/**
 * League files, averages, handicaps, standings and statistics.
 *
 * @module
 */
export { average, handicap, type HandicapOptions } from './averages.js';
export type { BadEntry, EnteringAverage, Entry, GoodEntry, Labels } from './entry.js';
export { formatGames, type GameRow } from './games-csv.js';
export { createLeague, type League, type LeagueOptions } from './league.js';
export { readGames, streamGames, type Chunk } from './reader.js';
export type { Series } from './season.js';
export { statistics, type Leave, type Rate, type Statistics } from './statistics.js';
export type { BowlerStanding, Standing, Table } from './table.js';
export { formatTable } from './table-csv.js';
