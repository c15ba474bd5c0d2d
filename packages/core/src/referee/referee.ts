import { applyStep, type Game, type Step } from '../game.js';
import { Chair, messageOf, type Contestant } from './chair.js';

/** How the referee runs a game. */
export interface RefereeOptions<State, Action> {
  /** Milliseconds for each call. `Infinity` sets no limit. */
  readonly timeMs: number;
  /** Further milliseconds for `start`, in which a program can load. */
  readonly startMs: number;
  /** Hears each step, with the state after it. If it throws, the game stops with that error. */
  readonly onStep?: ((step: Step<Action>, state: State) => void) | undefined;
  /** Hears the last state before the contestants do. */
  readonly onEnd?: ((state: State) => void) | undefined;
}

/** A finished game. */
export interface Refereed<State, Action> {
  readonly steps: readonly Step<Action>[];
  readonly state: State;
}

/**
 * Plays a game to its end, with a contestant for each seat. One that cheats, throws or takes too
 * long forfeits. Views are not copied, and code that never yields cannot be interrupted, so give a
 * stranger's code copies, or a process of its own.
 */
export async function referee<State, Action, View>(
  game: Game<State, Action, View>,
  start: State,
  contestants: ReadonlyMap<number, Contestant<View, Action>>,
  { timeMs, startMs, onStep, onEnd }: RefereeOptions<State, Action>,
): Promise<Refereed<State, Action>> {
  const chairs = Array.from(contestants, ([seat, player]) => new Chair(seat, player, timeMs));
  const steps: Step<Action>[] = [];
  let state = start;
  let seated = chairs;

  async function releaseThoseOut(): Promise<void> {
    const remaining = game.remaining(state);
    for (const chair of seated) if (!remaining.includes(chair.seat)) await chair.release();
    seated = seated.filter(({ seat }) => remaining.includes(seat));
  }

  function record(step: Step<Action>, next = applyStep(game, state, step)): void {
    state = next;
    steps.push(step);
    onStep?.(step, state);
  }

  function judge(chair: Chair<View, Action>, reply: unknown): [Step<Action>, State?] {
    try {
      const action = game.readAction(reply);
      return [{ seat: chair.seat, action }, game.apply(state, chair.seat, action)];
    } catch (error) {
      return [chair.forfeit('cheated', messageOf(error))];
    }
  }

  try {
    await releaseThoseOut();
    for (const chair of chairs) {
      if (game.isOver(state) || !seated.includes(chair)) continue;
      const view = game.view(state, chair.seat);
      const answer = await chair.call(() => chair.contestant.start?.(view, chair.seat), startMs);
      if ('forfeit' in answer) record(answer);
      await releaseThoseOut();
    }
    while (!game.isOver(state)) {
      const [next] = game.toAct(state);
      const chair = seated.find(({ seat }) => seat === next)!;
      const view = game.view(state, chair.seat);
      const answer = await chair.call(() => chair.contestant.act(view, steps));
      if ('forfeit' in answer) record(answer);
      else record(...judge(chair, answer.reply));
      if (game.remaining(state).length < seated.length) await releaseThoseOut();
    }
    onEnd?.(state);
    const winners = game.winners(state);
    await Promise.all(
      seated.map(async (chair) => {
        const view = game.view(state, chair.seat);
        await chair.call(() => chair.contestant.end?.(winners.includes(chair.seat), view));
        await chair.release();
      }),
    );
    return { steps, state };
  } finally {
    await Promise.all(chairs.map((chair) => chair.release()));
  }
}
