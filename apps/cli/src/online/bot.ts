// A player of a match in an online seat.
import type { Snapshot } from '@games/client';
import type { Entrant } from '../arena/entrant.js';
import { Guest } from '../arena/guest.js';
import type { Terminal } from '../shell/terminal.js';
import type { Bot, OnlineBots } from './online-game.js';

export interface BotOptions {
  readonly time: number;
  readonly grace: number;
}

/** The share of a timed game's move that a bot may think for. The rest is for the network. */
const CLOCK_SHARE = 0.5;

export function seatBot(
  entrant: Entrant,
  bots: OnlineBots<unknown>,
  { seat, view, clock }: Snapshot & { readonly seat: number },
  { time, grace }: BotOptions,
  terminal: Terminal,
): Bot {
  const timeMs = Math.min(time, CLOCK_SHARE * 1000 * (clock?.moveSeconds ?? Infinity));
  if (entrant.builtIn !== undefined) return bots.builtIn(entrant.builtIn, timeMs, terminal);
  const guest = new Guest({
    host: bots.host,
    seat,
    name: entrant.name,
    command: entrant.command,
    env: bots.environment(view, timeMs),
    timeMs: timeMs + grace,
    remote: (send) => bots.remote(send, seat),
  });
  return {
    choose: async (table) => [
      await guest.actOn(table.view, (action) => bots.check(table.view, seat, action)),
    ],
    leave: (table) =>
      guest.dismiss(
        table.over ? { won: table.winners.includes(seat), view: table.view } : undefined,
      ),
  };
}
