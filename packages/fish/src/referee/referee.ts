/** Runs a game between players that it does not trust. */
import { isList, referee as run, type Playable } from '@games/core';
import { checkInteger, checkOptions, unexpected } from '../check.js';
import { checkState } from '../game/check-state.js';
import { apply } from '../game/play.js';
import { readOwnAction, seatOf } from '../game/seats.js';
import { winners } from '../game/standings.js';
import type { Action, Color, State } from '../game/state.js';
import { limits } from '../limits.js';
import { Audience, type Observer } from './audience.js';
import { actionOf, seat, type Contestant } from './contestant.js';

/** How a referee runs a game. */
export interface RefereeOptions {
  /** Milliseconds for each call: 10,000 by default. */
  readonly timeMs?: number | undefined;
  /** Further milliseconds for `start`, in which a program can load: 10,000 by default. */
  readonly startMs?: number | undefined;
  /** Functions that hear the start, each action and the end. */
  readonly observers?: readonly Observer[] | undefined;
}

/** A finished game. `actions.reduce(apply, start)` gives `state` again. */
export interface GameRecord {
  /** The state that the referee was given. */
  readonly start: State;
  /** Every action, the removals included. */
  readonly actions: readonly Action[];
  /** The final state, whose `removed` says who was put out and why. */
  readonly state: State;
  /** Who has won, in seating order. Empty if all were removed. */
  readonly winners: readonly Color[];
  /** What each observer that failed during the game threw. */
  readonly observerErrors: readonly string[];
}

const DEFAULT_MS = 10_000;
const KEYS = ['timeMs', 'startMs', 'observers'] as const;

/** Its states are the referee's own, so only `apply` needs to check them. */
const courseGame: Playable<State, Action, State> = {
  toAct: ({ phase, players, turn }) => (phase === 'over' ? [] : [seatOf(players[turn]!.color)]),
  remaining: ({ players }) => players.map(({ color }) => seatOf(color)),
  view: (state) => state,
  readAction: readOwnAction,
  apply: (state, _, action: Action) => apply(state, action),
  forfeit: (state, seat, forfeit, message) => apply(state, actionOf({ seat, forfeit, message })),
  winners: (state) => winners(state).map(seatOf),
};

/**
 * Plays a game to its end, with one contestant for each of the state's players. One that cheats,
 * throws or takes too long is removed, and the game goes on. Code that never yields cannot be
 * interrupted, so run such players in a process or worker of their own.
 *
 * @example
 * const first = { act: (state) => legalActions(state)[0] };
 * const { winners } = await referee(createGame({ seed: 1 }), [first, first]);
 */
export async function referee(
  start: State,
  contestants: readonly Contestant[],
  options: RefereeOptions = {},
): Promise<GameRecord> {
  const { timeMs = DEFAULT_MS, startMs = DEFAULT_MS, observers = [] } = checkOptions(options, KEYS);
  checkInteger('timeMs', timeMs, 1, limits.timeMs);
  checkInteger('startMs', startMs, 0, limits.timeMs);
  const audience = new Audience(observers);
  checkState(start);
  const { players } = start;
  if (!isList(contestants) || contestants.length !== players.length) {
    const expected = `a list of ${players.length}, one for each player`;
    throw unexpected('contestants', expected, contestants);
  }
  const seated = new Map(
    players.map(({ color }, index) => [seatOf(color), seat(color, contestants[index]!)]),
  );

  audience.tell({ type: 'start', state: start });
  const { steps, state } = await run(courseGame, start, seated, {
    timeMs,
    startMs,
    onStep: (step, state) => audience.tell({ type: 'action', action: actionOf(step), state }),
    onEnd: (state) => audience.tell({ type: 'end', winners: winners(state), state }),
  });
  const actions = steps.map(actionOf);
  return { start, actions, state, winners: winners(state), observerErrors: [...audience.errors] };
}
