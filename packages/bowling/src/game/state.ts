import type { ForfeitReason } from '@games/core';
import { unexpected } from '../checks.js';
import type { Game, GameInput } from '../scoring/frames.js';
import type { Rules } from '../scoring/rules.js';
import type { Seat } from './seats.js';

/** Who bowls, in order. */
export interface Setup {
  /** From 1 to 100 bowlers. */
  readonly seats: readonly Seat[];
  /** What each seat has bowled already, to carry on from a paper sheet or pasted notation. */
  readonly games?: readonly GameInput[];
  /** The date of the night on which the game began, such as `2027-01-31`. */
  readonly night?: string;
}

/** A bowler who has left the game. Their balls stay on the sheet, and they cannot win. */
export interface Forfeit {
  /** The bowler's seat. */
  readonly player: number;
  /** Why they left: `resigned` if by their own choice. */
  readonly reason: ForfeitReason;
  /** What happened, as a sentence. */
  readonly message?: string | undefined;
}

/** A game between one or more bowlers, as plain data. */
export interface State {
  /** The rules in full, also where a preset was named. */
  readonly rules: Rules;
  /** The bowlers in their order of play, latecomers last. */
  readonly seats: readonly Seat[];
  /** Each seat's ten frames. */
  readonly games: readonly Game[];
  /** The date on which the game began. */
  readonly night?: string;
  /** The seats that are passed over until they resume, or until nobody else has a ball left. */
  readonly skipped?: readonly number[];
  /** Those who have left, in that order. */
  readonly forfeits?: readonly Forfeit[];
}

/** Returns `night` if it is a date of the calendar. */
export function checkNight(night: unknown): string {
  // Date takes 31 February for a day of March, so only a real date is written back the same.
  if (typeof night === 'string' && new Date(night).toJSON() === `${night}T00:00:00.000Z`) {
    return night;
  }
  throw unexpected('night', 'a date such as 2027-01-31', night, 'invalid-setup');
}
