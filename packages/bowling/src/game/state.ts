import { checkOptions, isList, isRecord, isWhole, unexpected } from '../arguments.js';
import { blankGame } from '../scoring/blank-game.js';
import { within } from '../errors.js';
import type { Frame } from '../scoring/frame.js';
import { framesOf, gameOf, readGame, type Game, type GameInput } from '../scoring/frames.js';
import { limits } from '../limits.js';
import { resolveRules, type Rules, type RulesOption } from '../scoring/rules.js';

/** A bowler. */
export interface Seat {
  readonly name: string;
  /** Bowlers with the same team add up their totals. */
  readonly team?: string;
  /** Pins added to the bowler's total. */
  readonly handicap?: number;
}

/** Who bowls, in order. */
export interface Setup {
  readonly seats: readonly Seat[];
  /** What each seat has bowled already, to carry on from a paper sheet or pasted notation. */
  readonly games?: readonly GameInput[];
}

/** A game between one or more bowlers, as plain data. */
export interface State {
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  /** Each seat's ten frames. */
  readonly games: readonly Game[];
}

const badSetup = (expected: string, value: unknown) => unexpected(expected, value, 'invalid-setup');

function checkName(name: unknown, what: string): string {
  if (typeof name === 'string' && name.trim() !== '' && name.length <= limits.nameLength)
    return name;
  throw badSetup(`1 to ${limits.nameLength} characters as ${what}`, name);
}

function checkSeat(seat: unknown, player: number): Seat {
  const bowler = `bowler ${player + 1}`;
  if (!isRecord(seat)) throw badSetup(`{ name } as ${bowler}`, seat);
  const { name, team, handicap } = seat;
  if (handicap !== undefined && !isWhole(handicap, 0, limits.handicap)) {
    throw badSetup(`0 to ${limits.handicap} pins as the handicap of ${bowler}`, handicap);
  }
  return {
    name: checkName(name, `the name of ${bowler}`),
    ...(team !== undefined && { team: checkName(team, `the team of ${bowler}`) }),
    ...(handicap !== undefined && { handicap }),
  };
}

function checkSeats(seats: unknown): Seat[] {
  if (!isList(seats)) throw badSetup('a list of seats', seats);
  if (!isWhole(seats.length, 1, limits.bowlers)) {
    throw badSetup(`1 to ${limits.bowlers} bowlers`, seats.length);
  }
  return Array.from(seats, checkSeat);
}

/**
 * A new game. By default it is ten-pin for one bowler.
 *
 * @example
 * createGame({ rules: 'candlepin', seats: [{ name: 'Ann' }, { name: 'Bo', handicap: 12 }] });
 */
export function createGame(options: RulesOption & Partial<Setup> = {}): State {
  const { seats: given = [{ name: 'Bowler' }], games = [] } = checkOptions(options);
  const rules = resolveRules(options.rules);
  const seats = checkSeats(given);
  if (!isList(games) || games.length > seats.length) {
    throw badSetup('a list of at most one game for each seat', games);
  }
  const gameFor = ({ name }: Seat, player: number) => {
    try {
      return gameOf(framesOf(player < games.length ? games[player]! : [], { rules }));
    } catch (error) {
      throw within(name, error, { player });
    }
  };
  return { rules, seats, games: seats.map(gameFor) };
}

/** Each seat's frames. */
export function framesBySeat(state: State): Frame[][] {
  const given: unknown = state;
  const { seats, games } = isRecord(given) ? given : { seats: undefined, games: undefined };
  if (!isList(seats) || !isList(games) || games.length !== checkSeats(seats).length) {
    throw unexpected('a state from createGame or apply', state);
  }
  const blank = blankGame(state);
  return Array.from(state.games, (game) => readGame(game, blank));
}
