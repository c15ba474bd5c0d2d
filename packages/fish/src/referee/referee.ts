/** Runs a game between players that it does not trust. */
import { checkInteger, checkOptions, checkState, unexpected } from '../check.js';
import { apply, isOver, whoseTurn } from '../game/play.js';
import { limits } from '../limits.js';
import { winners } from '../game/standings.js';
import type { Action, Color, State } from '../game/state.js';
import { Audience, type Observer } from './audience.js';
import { Chair, type Contestant } from './contestant.js';

/** How a referee runs a game. */
export interface RefereeOptions {
  /** Milliseconds for each call: 10,000 by default. */
  readonly timeMs?: number | undefined;
  /** Further milliseconds for `start`, in which a program can load: 10,000 by default. */
  readonly startMs?: number | undefined;
  readonly observers?: readonly Observer[] | undefined;
}

/** A finished game. `actions.reduce(apply, start)` gives `state` again. */
export interface GameRecord {
  readonly start: State;
  /** Every action, the removals included. */
  readonly actions: readonly Action[];
  /** The final state, whose `removed` says who was put out and why. */
  readonly state: State;
  readonly winners: readonly Color[];
  /** What each observer that failed during the game threw. */
  readonly observerErrors: readonly string[];
}

const DEFAULT_MS = 10_000;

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
  const { timeMs = DEFAULT_MS, startMs = DEFAULT_MS, observers = [] } = checkOptions(options);
  checkInteger('timeMs', timeMs, 1, limits.timeMs);
  checkInteger('startMs', startMs, 0, limits.timeMs);
  const audience = new Audience(observers);
  const chairs = seat(start, contestants, timeMs);
  const actions: Action[] = [];
  let state = start;

  async function play(action: Action): Promise<void> {
    state = apply(state, action);
    actions.push(action);
    audience.tell({ type: 'action', action, state });
    for (const { player } of state.removed) await chairs.get(player)?.release();
  }

  audience.tell({ type: 'start', state });
  for (const [color, chair] of chairs) {
    const removal = isPlaying(state, color) && (await chair.start(state, startMs));
    if (removal) await play(removal);
  }
  for (let player = whoseTurn(state); player; player = whoseTurn(state)) {
    await play(await chairs.get(player)!.act(state, actions));
  }
  const won = winners(state);
  audience.tell({ type: 'end', winners: won, state });
  await Promise.all([...chairs].map(([color, chair]) => chair.end(won.includes(color))));
  return { start, actions, state, winners: won, observerErrors: [...audience.errors] };
}

function seat(state: State, contestants: readonly Contestant[], timeMs: number): Map<Color, Chair> {
  checkState(state);
  const given: unknown = contestants;
  if (!Array.isArray(given) || given.length !== state.players.length) {
    throw unexpected(
      'contestants',
      `a list of ${state.players.length}, one for each player`,
      given,
    );
  }
  return new Map(
    state.players.map(({ color }, index) => [color, new Chair(color, contestants[index]!, timeMs)]),
  );
}

function isPlaying(state: State, player: Color): boolean {
  return !isOver(state) && state.players.some(({ color }) => color === player);
}
