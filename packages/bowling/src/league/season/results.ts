// What a season's weeks came to, as plain data.
import type { Unbowled } from '../entry.js';

/** A score with its pins worked out. */
export interface GameResult {
  readonly pins: number;
  /** `null` for a game that was bowled. */
  readonly unbowled: Unbowled | null;
}

/** One line of a line-up, worked out. */
export interface LineResult {
  /** `null` for an empty place. */
  readonly bowler: string | null;
  readonly position: number | null;
  /** The average that the handicap and a blind score come from. */
  readonly average: number;
  readonly handicap: number;
  readonly games: readonly (GameResult | null)[];
  readonly scratch: number;
  /** With handicap. */
  readonly total: number;
}

/** A team's pins in one game. */
export interface TeamGame {
  readonly number: number;
  readonly scratch: number;
  readonly handicap: number;
  readonly total: number;
  /** What the game won, duels included. */
  readonly points: number;
}

/** One team's part in a match. */
export interface Side {
  readonly team: string;
  readonly lane: number | null;
  readonly forfeit: boolean;
  /** All its lines of the week. */
  readonly lines: readonly LineResult[];
  /** The games of this match that it has bowled. */
  readonly games: readonly TeamGame[];
  readonly scratch: number;
  /** With handicap. */
  readonly total: number;
  readonly points: number;
  readonly lost: number;
}

/** A match, and how it went. */
export interface MatchResult {
  /** One for a bye. */
  readonly sides: readonly Side[];
  /** Its pair of lanes. */
  readonly lanes: readonly [number, number] | null;
  /** The numbers of its games, where it is not the whole series. */
  readonly games: readonly number[] | null;
  /**
   * A match is `pending` until both teams have scores, as a postponed one is, and then `partial`
   * until all its games are in. The points for the series wait until it is `final`.
   */
  readonly status: 'pending' | 'partial' | 'final';
}

/** A week, and how it went. */
export interface WeekResult {
  readonly week: number;
  readonly date: string | null;
  readonly label: string | null;
  readonly positionRound: boolean;
  /** For a position round that has no scores yet, as the standings pair it now. */
  readonly matches: readonly MatchResult[];
  /** Teams that have scores and no match. They win no points. */
  readonly unmatched: readonly Side[];
}

/** The best game and series of a team or a bowler, scratch and with handicap. 0 is none. */
export interface Bests {
  readonly highGame: number;
  readonly highSeries: number;
  readonly highGameWithHandicap: number;
  readonly highSeriesWithHandicap: number;
}

/** A team's line in the standings. */
export interface TeamStanding extends Bests {
  /** By points, then by scratch pins. Equals share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  readonly lost: number;
  /** The share of its points that it won, from 0 to 1; `null` before it has had any to win. */
  readonly share: number | null;
  /** Scratch, with its blind and vacancy scores. */
  readonly pins: number;
  readonly pinsWithHandicap: number;
  /** The games that it has bowled as a team, and its pins in one of them on average. */
  readonly games: number;
  readonly average: number;
}

/** A bowler's line on the roster. Blind and vacancy scores are in none of its figures. */
export interface RosterLine extends Bests {
  readonly name: string;
  /** `null` for a substitute. */
  readonly team: string | null;
  readonly games: number;
  readonly pins: number;
  /** Before the first game, the entering average, or `null` without one. */
  readonly average: number | null;
  /** For the next week; `null` if the bowler's first night has to set it. */
  readonly handicap: number | null;
}

/** One of the best scores. */
export interface High {
  readonly name: string;
  readonly pins: number;
}

/** For each kind of best, the three teams or bowlers who have the highest, and any who tie with them. */
export type HighLists = { readonly [Kind in keyof Bests]: readonly High[] };

/** The high scores of a week or a season. */
export interface Highs {
  readonly teams: HighLists;
  readonly bowlers: HighLists;
}

/** The standings of a half or a third of the season. */
export interface Part {
  readonly from: number;
  readonly to: number;
  readonly teams: readonly TeamStanding[];
}

/** All that the weekly sheet shows. */
export interface Standings {
  readonly name: string;
  /** The last week that is counted, or 0, and the weeks that the season has. */
  readonly through: number;
  readonly weeks: number;
  /** Over the whole season, best first. */
  readonly teams: readonly TeamStanding[];
  /** Each part of a split season that has begun. */
  readonly parts: readonly Part[];
  /** In the roster's order. */
  readonly bowlers: readonly RosterLine[];
  /** The week `through`, and the one after it without its scores. */
  readonly lastWeek: WeekResult | null;
  readonly nextWeek: WeekResult | null;
  readonly highs: { readonly week: Highs; readonly season: Highs };
  /** The matches of the counted weeks that are not final, such as postponed ones. */
  readonly outstanding: readonly { readonly week: number; readonly teams: readonly string[] }[];
  /** Sentences on what may be a slip, such as scores that belong to no match. */
  readonly doubts: readonly string[];
}
