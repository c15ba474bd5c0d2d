// A match's game on the live score sheet: who is seated there, and how its scores come back.
import {
  changeSeason,
  gamesOnSheet,
  replaySeason,
  type RosterLine,
  type Season,
  type SeasonChange,
} from '@games/bowling/league';
import { createSave, type SavedGame } from '@games/bowling/save';
import { go, listSaves, notify, readable, storeSave } from '../../../shell/index.js';
import { format } from '../../format.js';
import { today } from '../../night.js';
import {
  leagueGameOf,
  seasonAddress,
  sheetIdFor,
  storedSeason,
  type LeagueGame,
} from '../addresses.js';
import { seasonFormat } from '../format.js';
import { hasPlace, isBlank, isPins, rowsOf, scoresAction, type Row } from './rows.js';

type RowsByTeam = ReadonlyMap<string, readonly Row[]>;

export interface LiveSheet {
  readonly game: number;
  readonly address: string;
}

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

/** The sheets on this device that were started for some teams in a week. */
export function sheetsOf(season: string, week: number, teams: readonly string[]): LiveSheet[] {
  const sheets = listSaves(format.game, format.route).flatMap(({ address, stored }) => {
    const game = leagueGameOf(decodeURIComponent(address.slice(address.lastIndexOf('/') + 1)));
    if (game?.season !== season || game.week !== week) return [];
    const seats = readable(format, stored)?.setup.seats ?? [];
    return seats.some(({ team = '' }) => teams.includes(team)) ? { game: game.game, address } : [];
  });
  return sheets.sort((a, b) => a.game - b.game);
}

/** Gives some bowlers' places to them in this order. Before its first pins, only the sheet knows it. */
function inOrder(rows: readonly Row[], order: readonly string[]): Row[] {
  const names = new Set<string | undefined>(order);
  const queue = [...names].map((name) => rows.find(({ bowler }) => bowler === name)!);
  return rows.map((row) =>
    names.delete(row.bowler) ? { ...queue.shift()!, position: row.position } : row,
  );
}

/**
 * The season with a sheet's finished games. A bowler who is not in the line-up takes the first
 * place that nobody on the sheet has, and joins as a substitute if new. Handicaps are the season's.
 */
function withSheet(season: Season, save: SavedGame, { week, game }: LeagueGame): Season {
  const state = replaySeason(season);
  const bowled = gamesOnSheet(save).flatMap((one) => (!one.error && one.card!.complete ? one : []));
  const joins: SeasonChange[] = [];
  const scores = [...new Set(bowled.map(({ team }) => team))].map((team) => {
    const own = bowled.filter((one) => one.team === team);
    if (team === undefined)
      throw new Error(`${own[0]!.bowler!} has no team. Choose “Edit bowlers” in the menu.`);
    let rows = rowsOf(state, week, team);
    const hasBegun = rows.some(({ cells }) => cells.some(isPins));
    const blank = rows[0]!.cells.map(() => '');
    for (const { bowler, total } of own) {
      if (state.bowlers.every(({ name }) => name !== bowler))
        joins.push({ type: 'add-bowler', name: bowler! });
      if (rows.every((row) => row.bowler !== bowler)) {
        const free = rows.filter(
          (row) =>
            isBlank(row.cells[game - 1] ?? '') &&
            hasPlace(rows, row, game - 1) &&
            own.every((one) => one.bowler !== row.bowler),
        );
        const place = free.find((row) => row.bowler) ?? free[0] ?? rows.at(-1)!;
        const seated = { bowler, position: place.position, cells: blank };
        rows = rows.toSpliced(rows.indexOf(place) + 1, 0, seated);
      }
      const index = rows.findIndex((row) => row.bowler === bowler);
      const row = rows[index]!;
      rows = rows.with(index, { ...row, cells: row.cells.with(game - 1, String(total)) });
    }
    const order = own.map(({ bowler }) => bowler!);
    return scoresAction(state, week, team, hasBegun ? rows : inOrder(rows, order));
  });
  const note = `Week ${week}, game ${game} was entered from its live sheet.`;
  return changeSeason(season, { type: 'batch', note, actions: [...joins, ...scores] });
}

/** Stores a sheet's scores in its season, and shows that week. */
export function enterSheet(save: SavedGame, game: LeagueGame): void {
  const season = readable(seasonFormat, storedSeason(game.season)?.stored ?? '');
  if (!season) throw new Error('The league of this sheet cannot be read.');
  const after = withSheet(season, save, game);
  const [old, now] = [season, after].map((each) => {
    const { lineups } = replaySeason(each).weeks[game.week - 1]!;
    return lineups
      .map((lineup) => JSON.stringify(lineup))
      .sort()
      .join();
  });
  if (old !== now) storeSave(seasonFormat, { ...after, savedAt: new Date().toISOString() });
  go(seasonAddress('scores', game.season, game.week));
  notify(`Game ${game.game} is entered.`);
}
