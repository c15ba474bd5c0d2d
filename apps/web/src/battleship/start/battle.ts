import { randomFleet, type Action, type Pair, type Rules } from '@games/battleship';
import { createNotes, createSave, type Seat } from '@games/battleship/save';
import { messageOf, notify, startGame } from '../../shell/index.js';
import { gameFormat, notesFormat } from '../formats.js';

const unseeded = (seat: Seat): Seat => ({ ...seat, seed: undefined });

/** Starts a game in which each person has a shuffled fleet to rearrange, and no bot repeats itself. */
export function startBattle(rules: Rules, [first, second]: Pair<Seat>): void {
  const seats = [unseeded(first), unseeded(second)] as const;
  try {
    const actions = ([0, 1] as const)
      .filter((player) => !seats[player].bot)
      .map((player): Action => ({ type: 'place', player, fleet: randomFleet(rules) }));
    startGame(gameFormat, createSave({ rules, setup: { seats }, actions }));
  } catch (error) {
    notify(messageOf(error), 'error');
  }
}

/** Opens the assistant on a new game against this opponent, whose name may be empty. */
export function startNotes(rules: Rules, opponent: string): void {
  try {
    startGame(notesFormat, createNotes(rules, opponent ? { opponent } : {}));
  } catch (error) {
    notify(messageOf(error), 'error');
  }
}
