// The ways in which a season changes. Weeks are numbered from 1.
import type { EnteringAverage } from '../entry.js';
import type { RuleChanges } from './rules.js';
import type { Bowler, Lineup, Match, WeekPlan } from './state.js';

/** Renames the league, or changes some of its rules. New rules hold for past weeks too. */
export interface LeagueAction {
  /** The league is changed. */
  readonly type: 'league';
  /** Its new name. */
  readonly name?: string | undefined;
  /** The rules that change. */
  readonly rules?: RuleChanges | undefined;
}

/** Adds a team. */
export interface AddTeamAction {
  /** A team is added. */
  readonly type: 'add-team';
  /** A name that no other team has. */
  readonly name: string;
}

/** Renames a team, wherever it stands. */
export interface RenameTeamAction {
  /** A team is renamed. */
  readonly type: 'rename-team';
  /** Its present name. */
  readonly team: string;
  /** Its new name. */
  readonly name: string;
}

/** Removes a team that has no scores. Its opponents get byes, and its bowlers become substitutes. */
export interface RemoveTeamAction {
  /** A team is removed. */
  readonly type: 'remove-team';
  /** Its name. */
  readonly team: string;
}

/** Adds a bowler to the roster. */
export interface AddBowlerAction extends Bowler {
  /** A bowler is added. */
  readonly type: 'add-bowler';
}

/** Changes what the roster says of a bowler. `null` takes a field away. */
export interface EditBowlerAction {
  /** A bowler's details are changed. */
  readonly type: 'edit-bowler';
  /** Their present name. */
  readonly bowler: string;
  /** Their new name. Files may go on using the old one. */
  readonly name?: string | undefined;
  /** Their new team; `null` makes them a substitute. */
  readonly team?: string | null | undefined;
  /** Their new membership number. */
  readonly id?: string | null | undefined;
  /** Their new entering average, which holds for past weeks too. */
  readonly entering?: EnteringAverage | null | undefined;
}

/** Says that two names on the roster are one bowler, and keeps the name `into`. */
export interface MergeBowlersAction {
  /** Two bowlers are merged. */
  readonly type: 'merge-bowlers';
  /** The name that goes. */
  readonly bowler: string;
  /** The name that stays, and gets the games of both. */
  readonly into: string;
}

/** Removes a bowler who has no scores. */
export interface RemoveBowlerAction {
  /** A bowler is removed. */
  readonly type: 'remove-bowler';
  /** Their name. */
  readonly bowler: string;
}

/** Replaces the schedule from a week on, by default the first. None of those weeks may have scores. */
export interface ScheduleAction {
  /** Weeks are planned. */
  readonly type: 'schedule';
  /** The first week to replace. */
  readonly from?: number | undefined;
  /** That week and all after it, as `makeSchedule` gives them. */
  readonly weeks: readonly WeekPlan[];
}

/** Adds a week, by default at the end. The weeks after it move up by one. */
export interface AddWeekAction extends WeekPlan {
  /** A week is added. */
  readonly type: 'add-week';
  /** The number that it is to have. */
  readonly week?: number | undefined;
}

/** Changes a week's plan, and keeps its scores. `null` takes a field away. */
export interface EditWeekAction {
  /** A week's plan is changed. */
  readonly type: 'edit-week';
  /** Its number, from 1. */
  readonly week: number;
  /** Its new date, such as `2026-09-08`. */
  readonly date?: string | null | undefined;
  /** Its new name, such as `Finals`. */
  readonly label?: string | null | undefined;
  /** Whether the standings pair it. */
  readonly positionRound?: boolean | undefined;
  /** All its matches, in place of the old ones. */
  readonly matches?: readonly Match[] | undefined;
}

/** Enters or corrects all of a team's scores for a week. With no lines, it clears them. */
export interface ScoresAction extends Lineup {
  /** A team's scores are entered. */
  readonly type: 'scores';
  /** The week that they belong to, from 1. */
  readonly week: number;
}

/** One change to a season. */
export type SeasonChange =
  | LeagueAction
  | AddTeamAction
  | RenameTeamAction
  | RemoveTeamAction
  | AddBowlerAction
  | EditBowlerAction
  | MergeBowlersAction
  | RemoveBowlerAction
  | ScheduleAction
  | AddWeekAction
  | EditWeekAction
  | ScoresAction;

/** Several changes that are made and undone together, such as a night's scores or an import. */
export interface BatchAction {
  /** Several changes are made at once. */
  readonly type: 'batch';
  /** What the history calls it. */
  readonly note?: string | undefined;
  /** The id of what it came from, such as a score sheet, by which a program can find it again. */
  readonly source?: string | undefined;
  /** In order. If one is refused, none is made. */
  readonly actions: readonly SeasonChange[];
}

/** One step in a season's history. */
export type SeasonAction = SeasonChange | BatchAction;
