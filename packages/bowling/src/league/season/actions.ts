// The ways in which a season changes. Weeks are numbered from 1.
import type { EnteringAverage } from '../entry.js';
import type { RuleChanges } from './rules.js';
import type { Bowler, Lineup, Match, WeekPlan } from './state.js';

/** Renames the league, or changes some of its rules. New rules hold for past weeks too. */
export interface LeagueAction {
  readonly type: 'league';
  readonly name?: string | undefined;
  readonly rules?: RuleChanges | undefined;
}

/** Adds a team. */
export interface AddTeamAction {
  readonly type: 'add-team';
  readonly name: string;
}

/** Renames a team, wherever it stands. */
export interface RenameTeamAction {
  readonly type: 'rename-team';
  readonly team: string;
  readonly name: string;
}

/** Removes a team that has no scores. Its opponents get byes, and its bowlers become substitutes. */
export interface RemoveTeamAction {
  readonly type: 'remove-team';
  readonly team: string;
}

/** Adds a bowler to the roster. */
export interface AddBowlerAction extends Bowler {
  readonly type: 'add-bowler';
}

/** Changes what the roster says of a bowler. `null` takes a field away. */
export interface EditBowlerAction {
  readonly type: 'edit-bowler';
  readonly bowler: string;
  readonly name?: string | undefined;
  readonly team?: string | null | undefined;
  readonly id?: string | null | undefined;
  readonly entering?: EnteringAverage | null | undefined;
}

/** Says that two names on the roster are one bowler, and keeps the name `into`. */
export interface MergeBowlersAction {
  readonly type: 'merge-bowlers';
  readonly bowler: string;
  readonly into: string;
}

/** Removes a bowler who has no scores. */
export interface RemoveBowlerAction {
  readonly type: 'remove-bowler';
  readonly bowler: string;
}

/** Replaces the schedule from a week on, by default the first. None of those weeks may have scores. */
export interface ScheduleAction {
  readonly type: 'schedule';
  readonly from?: number | undefined;
  readonly weeks: readonly WeekPlan[];
}

/** Adds a week, by default at the end. The weeks after it move up by one. */
export interface AddWeekAction extends WeekPlan {
  readonly type: 'add-week';
  readonly week?: number | undefined;
}

/** Changes a week's plan, and keeps its scores. `null` takes a field away. */
export interface EditWeekAction {
  readonly type: 'edit-week';
  readonly week: number;
  readonly date?: string | null | undefined;
  readonly label?: string | null | undefined;
  readonly positionRound?: boolean | undefined;
  readonly matches?: readonly Match[] | undefined;
}

/** Enters or corrects all of a team's scores for a week. With no lines, it clears them. */
export interface ScoresAction extends Lineup {
  readonly type: 'scores';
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
  readonly type: 'batch';
  /** What the history calls it. */
  readonly note?: string | undefined;
  readonly actions: readonly SeasonChange[];
}

/** One step in a season's history. */
export type SeasonAction = SeasonChange | BatchAction;
