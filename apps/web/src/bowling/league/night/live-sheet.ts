// A match's game on the live score sheet: who is seated there, and how its scores come back.
import { scoreboard, type BowlerResult, type Scoreboard } from '@games/bowling';
import {
  changeSeason,
  presentName,
  replaySeason,
  type RosterLine,
  type Season,
  type SeasonChange,
  type SeasonState,
} from '@games/bowling/league';
import { createSave, type SavedGame } from '@games/bowling/save';
import {
  listSaves,
  originOf,
  readable,
  remembered,
  type StoredSave,
} from '../../../shell/index.js';
import { format, stateOf } from '../../format.js';
import { today } from '../../night.js';
import { leagueGameOf, seasonAddress, sheetIdFor, type LeagueGame } from '../addresses.js';
import { seasonFormat } from '../format.js';
import { enteredBy, entryOf, type Entered } from './entered.js';
import { hasPlace, isBlank, scoresAction, type Row } from './rows.js';
import type { Lineups } from './useLineups.js';

type RowsByTeam = ReadonlyMap<string, readonly Row[]>;

export interface LiveSheet {
  readonly game: number;
  readonly address: string;
  readonly teams: readonly string[];
}

const teamsOn = remembered(({ stored }: StoredSave) =>
  (readable(format, stored)?.setup.seats ?? []).flatMap(({ team }) => team ?? []),
);

/** The rows of those who have yet to bowl a game, counted from 1. */
const toBowl = (rows: readonly Row[], game: number) =>
  rows.filter(
    (row) => row.bowler && isBlank(row.cells[game - 1] ?? '-') && hasPlace(rows, row, game - 1),
  );

/** The first game that somebody has yet to bowl. */
export function nextGame(teams: RowsByTeam): number | undefined {
  const all = [...teams.values()];
  const numbers = all[0]![0]!.cells.map((_, i) => i + 1);
  return numbers.find((game) => all.some((rows) => toBowl(rows, game).length > 0));
}

export function sheetFor(
  season: Season,
  week: number,
  game: number,
  teams: RowsByTeam,
  roster: readonly RosterLine[],
): SavedGame {
  const seats = [...teams].flatMap(([team, rows]) =>
    toBowl(rows, game).map((row) => {
      const handicap = row.handicap ?? roster.find(({ name }) => name === row.bowler)?.handicap;
      return { name: row.bowler!, team, handicap: Math.max(0, handicap ?? 0) };
    }),
  );
  return createSave({
    id: sheetIdFor({ season: season.id, week, game }),
    rules: replaySeason(season).rules.variant,
    setup: { seats, night: today() },
  });
}

/** The id of a sheet's season among `seasons`. That ends the sheet's own id, to which a copy adds. */
export function seasonOf({ season }: LeagueGame, seasons: readonly StoredSave[]): string {
  const isHere = seasons.some(({ address }) => address === seasonAddress('season', season));
  return isHere ? season : originOf(season);
}

/** The sheets on this device that were started for a week. */
export function sheetsOf(season: Season, week: number): LiveSheet[] {
  const state = replaySeason(season);
  const seasons = listSaves(seasonFormat.game, seasonFormat.route);
  const sheets = listSaves(format.game, format.route).flatMap((item) => {
    const { address } = item;
    const game = leagueGameOf(decodeURIComponent(address.slice(address.lastIndexOf('/') + 1)));
    if (game?.week !== week || seasonOf(game, seasons) !== season.id) return [];
    const teams = teamsOn(item).map((team) => presentName(state.teams, team));
    return { game: game.game, address, teams };
  });
  return sheets.sort((a, b) => a.game - b.game);
}

/** A sheet's scoreboard, with its bowlers and teams as the season calls them now. */
export function boardIn({ bowlers, teams }: SeasonState, save: SavedGame): Scoreboard {
  const board = scoreboard(stateOf(save));
  return {
    ...board,
    bowlers: board.bowlers.map((one) => ({ ...one, name: presentName(bowlers, one.name) })),
    teams: board.teams.map((one) => ({ ...one, name: presentName(teams, one.name) })),
  };
}

const withCell = (row: Row, game: number, cell: string): Row => ({
  ...row,
  cells: row.cells.with(game, cell),
});

/**
 * A team's rows with the sheet's pins in a game, counted from 0, in place of what it `entered` there
 * before. One who is not in the line-up gets the first place that is free.
 */
function withPins(
  stored: readonly Row[],
  game: number,
  pins: ReadonlyMap<string, string>,
  entered: readonly Entered[],
): Row[] {
  const wasEntered = (row: Row) =>
    entered.some(({ bowler, cell }) => bowler === row.bowler && cell === row.cells[game]);
  const unplaced = new Map(pins);
  const vacancies: Row[] = [];
  let rows = stored.map((row) => {
    const own = unplaced.get(row.bowler ?? '');
    unplaced.delete(row.bowler ?? '');
    if (own !== undefined) return withCell(row, game, own);
    if (!wasEntered(row)) return row;
    const emptied = withCell(row, game, '');
    if (!row.bowler) vacancies.push(emptied);
    return emptied;
  });

  for (const [bowler, cell] of unplaced) {
    const free = rows.filter((row) => isBlank(row.cells[game]!) && hasPlace(rows, row, game));
    const place = free.find((row) => row.bowler) ?? free[0] ?? rows.at(-1)!;
    const row = { bowler, position: place.position, cells: place.cells.map(() => '') };
    rows = rows.toSpliced(rows.indexOf(place) + 1, 0, withCell(row, game, cell));
  }
  const isStillVacant = (row: Row) =>
    pins.size > 0 && vacancies.includes(row) && hasPlace(rows, row, game);
  return rows.map((row) => (isStillVacant(row) ? withCell(row, game, 'v') : row));
}

/**
 * The season with a sheet's games as they stand, without those that were given up, in place of what
 * the sheet entered before. A bowler who is new joins as a substitute. Handicaps are the season's.
 */
export function withSheet(
  season: Season,
  rowsIn: Lineups['rowsIn'],
  save: SavedGame,
  of: LeagueGame,
): Season {
  const { week, game } = of;
  const state = replaySeason(season);
  const { bowlers, teams } = boardIn(state, save);
  const counts = ({ card, forfeit }: BowlerResult) => card.complete || !forfeit;
  const strays = bowlers.filter((_, player) => {
    const team = teams.find(({ players }) => players.includes(player));
    return state.teams.every(({ name }) => name !== team?.name);
  });
  const stray = strays.find(counts);
  if (stray)
    throw new Error(
      `${stray.name} is in no team of the league. Choose “Edit bowlers” in the menu.`,
    );

  const joins = bowlers
    .filter((bowler) => counts(bowler) && state.bowlers.every(({ name }) => name !== bowler.name))
    .map(({ name }): SeasonChange => ({ type: 'add-bowler', name }));
  const entered = enteredBy(season, save, of);
  const named = [...teams.map(({ name }) => name), ...entered.map(({ team }) => team)];
  const scores = [...new Set(named)].flatMap((team) => {
    const { players = [] } = teams.find(({ name }) => name === team) ?? {};
    const own = players.map((player) => bowlers[player]!).filter(counts);
    const pins = new Map(own.map(({ name, scratch }) => [name, String(Math.max(0, scratch))]));
    const earlier = entered.filter((score) => score.team === team);
    const rows = rowsIn(state, team);
    if (game > rows[0]!.cells.length) throw new Error(`The league has no game ${game} in a night.`);
    const isThere = state.teams.some(({ name }) => name === team);
    if (!isThere || (own.length === 0 && earlier.length === 0)) return [];
    return scoresAction(state, week, team, withPins(rows, game - 1, pins, earlier));
  });
  return changeSeason(season, entryOf(save, of, [...joins, ...scores]));
}
