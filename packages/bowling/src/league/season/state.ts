// What a season holds. Teams and bowlers go by their names, which no two of a kind share.
import type { EnteringAverage } from '../entry.js';
import type { LeagueRules } from './rules.js';

/** A team of the season. */
export interface Team {
  /** No other team has it, in any letter case. */
  readonly name: string;
  /** What it was called before. A file may still use these. */
  readonly formerNames?: readonly string[] | undefined;
}

/** A bowler on the roster. */
export interface Bowler {
  /** No other bowler has it, in any letter case. */
  readonly name: string;
  /** A substitute has none. Any bowler may bowl for any team. */
  readonly team?: string | undefined;
  /** A membership number, by which a file can tell namesakes apart. */
  readonly id?: string | undefined;
  /** The average that sets their first handicaps. */
  readonly entering?: EnteringAverage | undefined;
  /** What the bowler was called before, or was merged with. A file may still use these. */
  readonly formerNames?: readonly string[] | undefined;
}

/**
 * One game in a line-up: the pins bowled, or `null` for none. For `'blind'` and `'vacant'` the
 * league's rules give the pins; `{ blind: 140 }` and `{ vacant: 120 }` give them outright.
 */
export type Score =
  | number
  | null
  | 'blind'
  | 'vacant'
  | {
      /** The pins of an absent bowler. */
      readonly blind: number;
    }
  | {
      /** The pins of an empty place. */
      readonly vacant: number;
    };

/** One bowler's games for a team in a week. A substitute who comes in late has `null`s first. */
export interface Line {
  /** An empty place has none, or a name such as `Vacant 2`. */
  readonly bowler?: string | undefined;
  /** For duels. Without it, the order of the lines counts. */
  readonly position?: number | undefined;
  /** A handicap that was recorded, and overrules the one that the averages give. */
  readonly handicap?: number | undefined;
  /** By game, from the first. */
  readonly games: readonly Score[];
}

/** What a team bowled in a week. */
export interface Lineup {
  /** The team's name. */
  readonly team: string;
  /** One for each bowler and each empty place. */
  readonly lines: readonly Line[];
  /** A team that forfeits wins no points. Any games that it bowled still count in averages. */
  readonly forfeit?: boolean | undefined;
}

/** Two teams that meet, or one that has a bye. */
export interface Match {
  /** Their names. */
  readonly teams: readonly [string, string] | readonly [string];
  /** The first team's lane. The second team has the next one. */
  readonly lane?: number | undefined;
  /** The numbers of its games, where teams meet several opponents in a week. By default, all. */
  readonly games?: readonly number[] | undefined;
}

/** A week of the schedule. */
export interface WeekPlan {
  /** Such as `2026-09-08`. A match that is bowled on another day still belongs to its week. */
  readonly date?: string | undefined;
  /** Any other name for it, such as `Finals`. */
  readonly label?: string | undefined;
  /** Without `matches`, the standings pair it: first with second, and so on. Its first scores fix that. */
  readonly positionRound?: boolean | undefined;
  /** Who meets whom. */
  readonly matches: readonly Match[];
}

/** A week with its scores. */
export interface Week extends WeekPlan {
  /** One for each team that has scores or has forfeited. */
  readonly lineups: readonly Lineup[];
}

/** A season as it stands after its actions. Week 1 is `weeks[0]`. */
export interface SeasonState {
  /** The league's name. */
  readonly name: string;
  /** The present rules, which hold for every week. */
  readonly rules: LeagueRules;
  /** In the order in which they were added. */
  readonly teams: readonly Team[];
  /** The roster, substitutes included. */
  readonly bowlers: readonly Bowler[];
  /** The schedule, with the scores so far. */
  readonly weeks: readonly Week[];
}

/** What a season starts with. */
export interface SeasonSetup {
  /** The league's name. */
  readonly name: string;
  /** The teams' names. */
  readonly teams: readonly string[];
  /** The roster, substitutes included. */
  readonly bowlers: readonly Bowler[];
  /** The schedule, as `makeSchedule` gives it. */
  readonly weeks: readonly WeekPlan[];
}
