import {
  applyStep,
  FORFEIT_MESSAGE_LENGTH,
  type ForfeitStep,
  type Game,
  type Step,
} from '../game.js';
import { callWithin, messageOf, type Contestant } from './contestant.js';

/** The members of a `Game` that play one which has begun. */
export type Playable<State, Action, View> = Pick<
  Game<State, Action, View>,
  'toAct' | 'remaining' | 'view' | 'readAction' | 'apply' | 'forfeit' | 'winners'
>;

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
  game: Playable<State, Action, View>,
  start: State,
  contestants: ReadonlyMap<number, Contestant<View, Action>>,
  { timeMs, startMs, onStep, onEnd }: RefereeOptions<State, Action>,
): Promise<Refereed<State, Action>> {
  const seated = new Map(contestants);
  const steps: Step<Action>[] = [];
  let state = start;

  const call = (seat: number, method: () => unknown, extraMs = 0) =>
    callWithin((contestants.get(seat)!.timeMs ?? timeMs) + extraMs, method);

  async function release(seat: number): Promise<void> {
    const contestant = seated.get(seat);
    seated.delete(seat);
    await call(seat, () => contestant?.release?.());
  }

  async function releaseThoseOut(): Promise<void> {
    const remaining = game.remaining(state);
    for (const seat of seated.keys()) if (!remaining.includes(seat)) await release(seat);
  }

  function record(step: Step<Action>, next = applyStep(game, state, step)): void {
    state = next;
    steps.push(step);
    onStep?.(step, state);
  }

  function judge(seat: number, reply: unknown): [Step<Action>, State?] {
    try {
      const action = game.readAction(reply);
      return [{ seat, action }, game.apply(state, seat, action)];
    } catch (error) {
      return [forfeitOf(seat, { forfeit: 'cheated', message: messageOf(error) })];
    }
  }

  try {
    await releaseThoseOut();
    for (const [seat, contestant] of seated) {
      if (game.toAct(state).length === 0) break;
      const view = game.view(state, seat);
      const answer = await call(seat, () => contestant.start?.(view, seat), startMs);
      if ('forfeit' in answer) record(forfeitOf(seat, answer));
      await releaseThoseOut();
    }
    for (;;) {
      const seat = game.toAct(state)[0];
      if (seat === undefined) break;
      const contestant = seated.get(seat)!;
      const view = game.view(state, seat);
      const answer = await call(seat, () => contestant.act(view, steps));
      if ('forfeit' in answer) record(forfeitOf(seat, answer));
      else record(...judge(seat, answer.reply));
      if (game.remaining(state).length < seated.size) await releaseThoseOut();
    }
    onEnd?.(state);
    const winners = game.winners(state);
    await Promise.all(
      Array.from(seated, async ([seat, contestant]) => {
        const view = game.view(state, seat);
        await call(seat, () => contestant.end?.(winners.includes(seat), view));
        await release(seat);
      }),
    );
    return { steps, state };
  } finally {
    await Promise.all(Array.from(seated.keys(), release));
  }
}

function forfeitOf(seat: number, { forfeit, message }: Omit<ForfeitStep, 'seat'>): ForfeitStep {
  return { seat, forfeit, message: message?.slice(0, FORFEIT_MESSAGE_LENGTH) };
}
