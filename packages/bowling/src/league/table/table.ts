import type { Findings } from '../identity/settlement.js';
import type { Statistics } from '../statistics.js';

/** A bowler's games for one team on one night. */
export interface Series {
  readonly bowler: string;
  readonly team?: string | undefined;
  readonly night: string;
  readonly games: readonly number[];
  readonly scratch: number;
  /** The pins added to each game: as recorded, or else from the season's nights before this one. */
  readonly handicap: number;
  /** The series with handicap. */
  readonly total: number;
  /** The bowler's average in the season, after this night. */
  readonly average: number;
}

/** A night, and what was bowled on it. */
export interface NightSeries {
  readonly night: string;
  /** The best with handicap first. */
  readonly series: readonly Series[];
}

/** What bowlers and teams are both ranked and compared by. */
export interface Standing {
  /** By average before its fraction is dropped. Equals share a rank; too few games have none. */
  readonly rank: number | null;
  readonly name: string;
  /** For a team, with its blind and vacancy scores. */
  readonly games: number;
  readonly pins: number;
  readonly average: number;
  /** For a team, its bowlers' pins together in one game. */
  readonly highGame: number;
  /** The most pins in one series. */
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
  /** The last series that the bowler bowled. */
  readonly latest: Series;
  /** The average of each of the last twelve series; after only one, its last twelve games. */
  readonly trend: readonly number[];
  readonly statistics: Statistics;
}

/** A league's averages, best first. */
export interface Table extends Findings {
  /** The games in the bowlers' averages. */
  readonly counted: number;
  /** The leagues and the seasons that the counted games name. */
  readonly leagues: readonly string[];
  readonly seasons: readonly string[];
  /** In order of week or date. Among several seasons, each has its season before it. */
  readonly nights: readonly string[];
  readonly bowlers: readonly BowlerStanding[];
  readonly teams: readonly Standing[];
}
