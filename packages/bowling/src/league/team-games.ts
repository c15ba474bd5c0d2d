// A team's games. Its total for a game adds up its bowlers' games of that number on that night.
import { isWhole, unexpected } from '../arguments.js';
import { limits } from '../limits.js';
import { byNight, SCORES } from './season.js';

/** A night's games are numbered below this. */
export const GAME_NUMBERS = 100;

export function checkGameNumber(number: number | undefined): void {
  if (number === undefined || isWhole(number, 1, GAME_NUMBERS - 1)) return;
  throw unexpected(`a whole number from 1 to ${GAME_NUMBERS - 1} as the game's number`, number);
}

const SEATS = limits.leagueBowlers * GAME_NUMBERS;

/** One bowler's game as one number, so that millions take little room. `number` is 0 if unknown. */
export function packTeamGame(night: number, bowler: number, number: number, total: number): number {
  return (night * SEATS + bowler * GAME_NUMBERS + number) * SCORES + total;
}

const nightOf = (game: number) => Math.floor(game / SCORES / SEATS);

/** The team's total for each game of one night. Games without numbers are matched in order. */
function gameTotals(games: readonly number[]): number[] {
  const bowled = new Map<number, number>();
  const byNumber: number[][] = [];
  for (const game of games) {
    const seat = Math.floor(game / SCORES) % SEATS;
    const before = bowled.get(seat) ?? 0;
    bowled.set(seat, before + 1);
    const totals = (byNumber[seat % GAME_NUMBERS] ??= []);
    totals[before] = (totals[before] ?? 0) + (game % SCORES);
  }
  return byNumber.flat();
}

/** The team's totals for each game, night by night. */
export function teamNights(games: number[]): number[][] {
  return Array.from(byNight(games, nightOf), ([, night]) => gameTotals(night));
}
