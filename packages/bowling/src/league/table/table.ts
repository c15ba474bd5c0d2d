import type { Findings } from '../identity/settlement.js';
import type { Statistics } from '../statistics.js';

/** A bowler's games for one team on one night. */
export interface Series {
  /** The bowler's name. */
  readonly bowler: string;
  /** The team that they bowled for. */
  readonly team?: string | undefined;
  /** As `Table.nights` names it. */
  readonly night: string;
  /** The scores in order, without handicap. */
  readonly games: readonly number[];
  /** Their sum. */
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
  /** As `Table.nights` names it. */
  readonly night: string;
  /** The best with handicap first. */
  readonly series: readonly Series[];
}

/** What bowlers and teams are both ranked and compared by. */
export interface Standing {
  /** By average before its fraction is dropped. Equals share a rank; too few games have none. */
  readonly rank: number | null;
  /** The bowler's or the team's name. */
  readonly name: string;
  /** For a team, with its blind and vacancy scores. */
  readonly games: number;
  /** The pins of those games, without handicap. */
  readonly pins: number;
  /** With the fraction dropped. */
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
  /** The best game with its night's handicap. */
  readonly highGameWithHandicap: number;
  /** The best series with its night's handicap. */
  readonly highSeriesWithHandicap: number;
  /** The last series that the bowler bowled. */
  readonly latest: Series;
  /** The average of each of the last twelve series; after only one, its last twelve games. */
  readonly trend: readonly number[];
  /** Of the games whose balls are known. */
  readonly statistics: Statistics;
}

/** A league's averages, best first. */
export interface Table extends Findings {
  /** The games in the bowlers' averages. */
  readonly counted: number;
  /** The leagues that the counted games name. */
  readonly leagues: readonly string[];
  /** The seasons that they name. */
  readonly seasons: readonly string[];
  /** In order of week or date. Among several seasons, each has its season before it. */
  readonly nights: readonly string[];
  /** Everyone who has a game that counts. */
  readonly bowlers: readonly BowlerStanding[];
  /** Every team that has a score that counts. */
  readonly teams: readonly Standing[];
}
