// The options of the league commands, as commander gives them.
import type { Variant } from '@games/bowling';
import type { ColumnRoles, DateOrder, Rename } from '@games/bowling/league';

/** How files are read. */
export interface FileOptions {
  readonly sheet?: readonly string[];
  readonly allSheets?: boolean;
  readonly column?: ColumnRoles;
  readonly showColumns?: boolean;
  readonly dates?: DateOrder;
  readonly rename?: readonly Rename[];
  readonly league?: string;
  readonly season?: string;
  readonly variant?: Variant;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export interface StatsOptions extends FileOptions {
  readonly basis: number;
  readonly percent: number;
  readonly minGames?: number;
  readonly teamSize?: number;
  readonly through?: string;
  readonly bowler?: string;
}

/** What a season is made from, and where it is kept. */
export interface SeasonOptions extends Pick<FileOptions, 'sheet' | 'column'> {
  readonly name?: string;
  readonly rules?: string;
  readonly roster?: string;
  readonly save?: string;
  readonly variant?: Variant;
}

export interface Forfeit {
  readonly week: number;
  readonly team: string;
}

export interface StandingsOptions extends FileOptions, SeasonOptions {
  readonly through?: number;
  readonly week?: number;
  readonly forfeit?: readonly Forfeit[];
  readonly withdrawForfeit?: readonly Forfeit[];
  readonly html?: boolean;
}

export interface ScheduleOptions extends SeasonOptions {
  readonly weeks?: number;
  readonly positionRounds?: readonly number[];
  readonly firstLane?: number;
  readonly start?: string;
  readonly skip?: readonly string[];
  readonly json?: boolean;
  readonly csv?: boolean;
}
