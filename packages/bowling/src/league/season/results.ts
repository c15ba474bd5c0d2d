// What a season's weeks came to, as plain data.
import type { Unbowled } from '../entry.js';

/** A score with its pins worked out. */
export interface GameResult {
  /** Without handicap. */
  readonly pins: number;
  /** `null` for a game that was bowled. */
  readonly unbowled: Unbowled | null;
}

/** One line of a line-up, worked out. */
export interface LineResult {
  /** `null` for an empty place. */
  readonly bowler: string | null;
  /** The place in the line-up, where one was entered. */
  readonly position: number | null;
  /** The average that the handicap and a blind score come from. */
  readonly average: number;
  /** The pins added to each game. */
  readonly handicap: number;
  /** By game, with `null` where the line has no score that counts. */
  readonly games: readonly (GameResult | null)[];
  /** Its pins, without handicap. */
  readonly scratch: number;
  /** With handicap. */
  readonly total: number;
}

/** A team's pins in one game. */
export interface TeamGame {
  /** Which game of the series it is, from 1. */
  readonly number: number;
  /** Without handicap. */
  readonly scratch: number;
  /** Its bowlers' handicaps together. */
  readonly handicap: number;
  /** With handicap. */
  readonly total: number;
  /** What the game won, duels included. */
  readonly points: number;
}

/** One team's part in a match. */
export interface Side {
  /** The team's name. */
  readonly team: string;
  /** Its own lane, where that is known. */
  readonly lane: number | null;
  /** Whether it has given up the match. */
  readonly forfeit: boolean;
  /** All its lines of the week. */
  readonly lines: readonly LineResult[];
  /** The games of this match that it has bowled. */
  readonly games: readonly TeamGame[];
  /** Its pins in those games, without handicap. */
  readonly scratch: number;
  /** With handicap. */
  readonly total: number;
  /** The points that it has won. */
  readonly points: number;
  /** The points that it has lost. Those still undecided are in neither. */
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
  /** Its number, from 1. */
  readonly week: number;
  /** As the schedule has it. */
  readonly date: string | null;
  /** Any other name for it, such as `Finals`. */
  readonly label: string | null;
  /** Whether the standings pair it. */
  readonly positionRound: boolean;
  /** For a position round that has no scores yet, as the standings pair it now. */
  readonly matches: readonly MatchResult[];
  /** Teams that have scores and no match. They win no points. */
  readonly unmatched: readonly Side[];
}

/** The best game and series of a team or a bowler, scratch and with handicap. 0 is none. */
export interface Bests {
  /** The most pins in one game. */
  readonly highGame: number;
  /** The most pins for one team in one week. */
  readonly highSeries: number;
  /** The best game with handicap, which may be another game. */
  readonly highGameWithHandicap: number;
  /** The best series with handicap, which may be another series. */
  readonly highSeriesWithHandicap: number;
}

/** A team's line in the standings. */
export interface TeamStanding extends Bests {
  /** By points, then by scratch pins. Equals share a rank. */
  readonly rank: number;
  /** The team's name. */
  readonly name: string;
  /** The points that it has won. */
  readonly points: number;
  /** The points that it has lost. */
  readonly lost: number;
  /** The share of its points that it won, from 0 to 1; `null` before it has had any to win. */
  readonly share: number | null;
  /** Scratch, with its blind and vacancy scores. */
  readonly pins: number;
  /** The same with handicap. */
  readonly pinsWithHandicap: number;
  /** The games that it has bowled as a team. */
  readonly games: number;
  /** Its scratch pins in a game, with the fraction dropped. */
  readonly average: number;
}

/** A bowler's line on the roster. Blind and vacancy scores are in none of its figures. */
export interface RosterLine extends Bests {
  /** The bowler's name. */
  readonly name: string;
  /** `null` for a substitute. */
  readonly team: string | null;
  /** The games bowled in this season, for any team. */
  readonly games: number;
  /** The pins of those games, without handicap. */
  readonly pins: number;
  /** Before the first game, the entering average, or `null` without one. */
  readonly average: number | null;
  /** For the next week; `null` if the bowler's first night has to set it. */
  readonly handicap: number | null;
}

/** One of the best scores. */
export interface High {
  /** The team or the bowler. */
  readonly name: string;
  /** The score. */
  readonly pins: number;
}

/** For each kind of best, the three teams or bowlers who have the highest, and any who tie with them. */
export type HighLists = { readonly [Kind in keyof Bests]: readonly High[] };

/** The high scores of a week or a season. */
export interface Highs {
  /** The best of whole teams. */
  readonly teams: HighLists;
  /** The best of single bowlers, without blind and vacancy scores. */
  readonly bowlers: HighLists;
}

/** The standings of a half or a third of the season. */
export interface Part {
  /** Its first week. */
  readonly from: number;
  /** Its last week, which may be still to come. */
  readonly to: number;
  /** By its weeks alone, best first. */
  readonly teams: readonly TeamStanding[];
}

/** All that the weekly sheet shows. */
export interface Standings {
  /** The league's name. */
  readonly name: string;
  /** The last week that is counted, or 0. */
  readonly through: number;
  /** How many weeks the season has. */
  readonly weeks: number;
  /** Over the whole season, best first. */
  readonly teams: readonly TeamStanding[];
  /** Each part of a split season that has begun. */
  readonly parts: readonly Part[];
  /** In the roster's order. */
  readonly bowlers: readonly RosterLine[];
  /** The week `through`; `null` at the start. */
  readonly lastWeek: WeekResult | null;
  /** The week after it, without its scores; `null` at the end. */
  readonly nextWeek: WeekResult | null;
  /** The high scores. */
  readonly highs: {
    /** Of the week `through`. */
    readonly week: Highs;
    /** Of all the weeks up to it. */
    readonly season: Highs;
  };
  /** The matches of the counted weeks that are not final, such as postponed ones. */
  readonly outstanding: readonly {
    /** The week that it belongs to. */
    readonly week: number;
    /** Who is to bowl it. */
    readonly teams: readonly string[];
  }[];
  /** Sentences on what may be a slip, such as scores that belong to no match. */
  readonly doubts: readonly string[];
}
