import { isList, isWhole } from '@games/core';
import { checkKeys, unexpected, type Writable } from '../checks.js';
import { limits } from '../limits.js';

/** A bowler. */
export interface Seat {
  /** What the sheet calls them. */
  readonly name: string;
  /** Bowlers with the same team, in whatever letter case, add up their totals. */
  readonly team?: string;
  /** Pins added to the bowler's total. */
  readonly handicap?: number;
}

function checkName(path: string, key: string, name: unknown): string {
  const most = limits.nameLength;
  if (typeof name === 'string' && name.trim() !== '' && name.length <= most) return name;
  throw unexpected(`${path}.${key}`, `text of 1 to ${most} characters`, name, 'invalid-setup');
}

const SEAT_KEYS = ['name', 'team', 'handicap'] as const;

/** A clean copy of the seat at `path`. */
export function checkSeat(path: string, seat: Seat): Seat {
  const { name, team, handicap } = checkKeys(path, seat, SEAT_KEYS, 'invalid-setup');
  if (handicap !== undefined && !isWhole(handicap, 0, limits.handicap)) {
    const expected = `a whole number from 0 to ${limits.handicap}`;
    throw unexpected(`${path}.handicap`, expected, handicap, 'invalid-setup');
  }
  const clean: Writable<Seat> = { name: checkName(path, 'name', name) };
  if (team !== undefined) clean.team = checkName(path, 'team', team);
  if (handicap !== undefined) clean.handicap = handicap;
  return clean;
}

const SEAT_PATHS = /* @__PURE__ */ Array.from({ length: limits.bowlers }, (_, i) => `seats[${i}]`);

/** A clean copy of a game's seats. */
export function checkSeats(seats: readonly Seat[]): Seat[] {
  if (isList(seats) && isWhole(seats.length, 1, limits.bowlers)) {
    return [...seats].map((seat, i) => checkSeat(SEAT_PATHS[i]!, seat));
  }
  throw unexpected('seats', `a list of 1 to ${limits.bowlers} bowlers`, seats, 'invalid-setup');
}

/** Returns `player` if it is the index of one of `seats`. */
export function checkPlayer(
  path: string,
  player: unknown,
  seats: readonly Seat[],
  code?: 'invalid-action' | 'invalid-state',
): number {
  if (isWhole(player, 0, seats.length - 1)) return player;
  throw unexpected(path, `a seat from 0 to ${seats.length - 1}`, player, code);
}
