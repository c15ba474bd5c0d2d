// Where a season's pages and live sheets are. Every score sheet loads this, so it uses no engine.
import { v4 as uuid } from 'uuid';
import { href } from '../../shell/index.js';

/** Each is at `#/bowling/<page>/<id>`, or for one week at `#/bowling/<page>/<week>,<id>`. */
export const seasonPages = [
  'season',
  'scores',
  'schedule',
  'roster',
  'rules',
  'changes',
  'weekly-sheet',
] as const;

export type SeasonPageName = (typeof seasonPages)[number];

export function seasonAddress(page: SeasonPageName, id: string, week?: number): string {
  return href('bowling', page, week === undefined ? id : `${week},${id}`);
}

export function parseArgument(argument: string): { id: string; week: number | undefined } {
  const [, week, id = argument] = /^(\d+),(.+)$/s.exec(argument) ?? [];
  return { id, week: week === undefined ? undefined : Number(week) };
}

/** The game of a league night that a live sheet is for. The sheet's id says it. */
export interface LeagueGame {
  readonly season: string;
  readonly week: number;
  readonly game: number;
}

export const sheetIdFor = ({ season, week, game }: LeagueGame) =>
  `${uuid()}.${week}.${game}.${season}`;

export function leagueGameOf(sheetId: string): LeagueGame | undefined {
  const [, week, game, season] = /^[\da-f-]{36}\.(\d{1,4})\.([1-9]\d?)\.(.+)$/s.exec(sheetId) ?? [];
  return season === undefined ? undefined : { season, week: Number(week), game: Number(game) };
}
