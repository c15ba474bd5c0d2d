import type { Series } from './season.js';
import type { Statistics } from './statistics.js';

/** What bowlers and teams are both ranked and compared by. */
export interface Standing {
  /** By average before its fraction is dropped. Equals share a rank; too few games have none. */
  readonly rank: number | null;
  readonly name: string;
  readonly games: number;
  readonly pins: number;
  readonly average: number;
  /** For a team, its bowlers' pins together in one game. */
  readonly highGame: number;
  /** The most pins on one night. */
  readonly highSeries: number;
}

/** A bowler's line in the table. */
export interface BowlerStanding extends Standing {
  /** Every team bowled for. */
  readonly teams: readonly string[];
  /** For the next night. */
  readonly handicap: number;
  readonly highGameWithHandicap: number;
  readonly highSeriesWithHandicap: number;
  /** The last night that the bowler bowled. */
  readonly latest: Series;
  /** The average on each of the last twelve nights; after only one night, its last twelve games. */
  readonly trend: readonly number[];
  readonly statistics: Statistics;
}

/** A league's standings, best first. */
export interface Table {
  /** The games in the averages, and those kept out for being unfinished or wrong. */
  readonly counted: number;
  readonly leftOut: number;
  /** In order of first appearance. */
  readonly nights: readonly string[];
  readonly bowlers: readonly BowlerStanding[];
  readonly teams: readonly Standing[];
  /** Sentences on what was counted as written but may be a slip, such as nights out of order. */
  readonly doubts: readonly string[];
}
