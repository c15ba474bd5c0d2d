import { isRecord, quote } from '../arguments.js';
import {
  FORFEIT_MESSAGE_LENGTH,
  type ForfeitReason,
  type ForfeitStep,
  type Step,
} from '../game.js';

/** A player, as the referee sees it. Every method may be asynchronous. */
export interface Contestant<View = unknown, Action = unknown> {
  /** Hears that the game is about to start. */
  start?(view: View, seat: number): unknown;
  /**
   * Chooses an action. `steps` is the referee's own record, which may hold the other seats'
   * secrets: pass it on to a player only in a game that has none.
   */
  act(view: View, steps: readonly Step<Action>[]): unknown;
  /** Hears the result unless it was put out, even if the game ended before its `start`. A failure
   * here changes nothing. */
  end?(won: boolean, view: View): unknown;
  /** Called exactly once, when it is put out or the game stops: the moment to end a process. */
  release?(): unknown;
  /** Its own time for each call, in place of the referee's. `Infinity` sets no limit. */
  readonly timeMs?: number | undefined;
}

/** The outcome of a call: what came back, or the forfeit that the call has earned. */
export type Answer = { readonly reply: unknown } | ForfeitStep;

const LATE = Symbol('late');

/** A contestant in its seat. Nothing that it does makes a call here throw or wait for ever. */
export class Chair<View, Action> {
  readonly seat: number;
  readonly contestant: Contestant<View, Action>;
  private readonly timeMs: number;
  private released = false;

  constructor(seat: number, contestant: Contestant<View, Action>, timeMs: number) {
    this.seat = seat;
    this.contestant = contestant;
    this.timeMs = contestant.timeMs ?? timeMs;
  }

  /** Calls one of the contestant's methods against the clock. */
  async call(method: () => unknown, extraMs = 0): Promise<Answer> {
    const allowed = this.timeMs + extraMs;
    const deadline = performance.now() + allowed;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      let reply = method();
      if (isRecord(reply) && typeof reply.then === 'function') {
        const timeout = new Promise((resolve) => {
          if (allowed < Infinity) timer = setTimeout(resolve, deadline - performance.now(), LATE);
        });
        reply = await Promise.race([Promise.resolve(reply), timeout]);
      }
      // A method that blocks the thread holds up the timer too, so the clock has the last word.
      if (reply !== LATE && performance.now() <= deadline) return { reply };
      return this.forfeit('timed-out', `No answer came within ${allowed} ms.`);
    } catch (error) {
      return this.forfeit('failed', messageOf(error));
    } finally {
      clearTimeout(timer);
    }
  }

  forfeit(forfeit: ForfeitReason, message: string): ForfeitStep {
    return { seat: this.seat, forfeit, message: message.slice(0, FORFEIT_MESSAGE_LENGTH) };
  }

  async release(): Promise<void> {
    if (this.released) return;
    this.released = true;
    await this.call(() => this.contestant.release?.());
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  const message = isRecord(error) ? error.message : error;
  return typeof message === 'string' && message ? message : `It threw ${quote(error)}.`;
}
