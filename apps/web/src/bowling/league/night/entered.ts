// What a live sheet has entered in its league. That is read from the season's own actions, so it
// holds through Undo, in a backup and on another device.
import {
  formatScore,
  presentName,
  replaySeason,
  type BatchAction,
  type Line,
  type Season,
  type SeasonChange,
} from '@games/bowling/league';
import type { SavedGame } from '@games/bowling/save';
import { isEqual, originOf, remembered } from '../../../shell/index.js';
import type { LeagueGame } from '../addresses.js';
import { lineupOf } from './rows.js';

/** A score in the sheet's game. A vacancy has no bowler. */
export interface Entered {
  readonly team: string;
  readonly bowler: string | undefined;
  readonly cell: string;
}

const noteOf = ({ week, game }: LeagueGame) =>
  `Week ${week}, game ${game} was entered from its live sheet.`;

/** The step that enters a sheet. A copy of a sheet is the same source. */
export function entryOf(save: SavedGame, of: LeagueGame, actions: SeasonChange[]): BatchAction {
  return { type: 'batch', note: noteOf(of), source: originOf(save.id), actions };
}

/** A season's earlier states by their number of actions. The sheet asks for them at every ball. */
const pastOf = remembered((season: Season) => {
  const states: ReturnType<typeof replaySeason>[] = [];
  return (count: number) => (states[count] ??= replaySeason(season, count));
});

const without = (scores: readonly Entered[], others: readonly Entered[]) =>
  scores.filter((score) => !others.some((other) => isEqual(score, other)));

/** The scores that a sheet's entries have put in and not taken out, under their present names. */
export function enteredBy(season: Season, save: SavedGame, of: LeagueGame): Entered[] {
  const { teams, bowlers } = replaySeason(season);
  const { seats } = save.setup;
  const scoresIn = (team: string, lines: readonly Line[] = []) =>
    lines.flatMap(({ bowler, games }): Entered | [] => {
      const cell = formatScore(games[of.game - 1] ?? null);
      if (!cell) return [];
      return {
        team: presentName(teams, team),
        bowler: bowler && presentName(bowlers, bowler),
        cell,
      };
    });
  const isSeatedTeam = (name: string) =>
    seats.some(({ team = '' }) => presentName(teams, team) === presentName(teams, name));
  const isSeated = ({ bowler }: Entered) =>
    seats.some(({ name }) => presentName(bowlers, name) === bowler);

  let entered: Entered[] = [];
  for (const [index, action] of season.actions.entries()) {
    if (action.type !== 'batch') continue;
    const lineups = action.actions.filter((change) => change.type === 'scores');
    const isNamed = action.source === originOf(save.id);
    // An entry by an earlier version names no sheet. It is known by its note and its bowlers.
    const mayBeOwn =
      !action.source &&
      action.note === noteOf(of) &&
      lineups.some(({ team }) => isSeatedTeam(team));
    if (!isNamed && !mayBeOwn) continue;

    const past = pastOf(season)(index);
    const before = lineups.flatMap(({ week, team }) =>
      scoresIn(team, lineupOf(past, week, team)?.lines),
    );
    const after = lineups.flatMap(({ team, lines }) => scoresIn(team, lines));
    const added = without(after, before);
    if (isNamed || entered.length > 0 || added.some(isSeated))
      entered = [...without(entered, without(before, after)), ...added];
  }
  return entered;
}
