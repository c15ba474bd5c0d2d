import { randomFleet, type Action, type Pair, type Rules } from '@games/battleship';
import { createSave, type Seat } from '@games/battleship/save';
import { messageOf, notify, startGame } from '../../shell/index.js';
import { gameFormat } from '../formats.js';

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
