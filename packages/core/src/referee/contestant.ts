import { isRecord, quote } from '../arguments.js';
import type { ForfeitStep, Step } from '../game.js';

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

const LATE = Symbol('late');

/** Calls a stranger's function against the clock. It never throws, and never waits for ever. */
export async function callWithin(
  allowedMs: number,
  method: () => unknown,
): Promise<{ readonly reply: unknown } | Omit<ForfeitStep, 'seat'>> {
  const deadline = performance.now() + allowedMs;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    let reply = method();
    if (isRecord(reply) && typeof reply.then === 'function') {
      const timeout = new Promise((resolve) => {
        if (allowedMs < Infinity) timer = setTimeout(resolve, deadline - performance.now(), LATE);
      });
      reply = await Promise.race([Promise.resolve(reply), timeout]);
    }
    // A method that blocks the thread holds up the timer too, so the clock has the last word.
    if (reply !== LATE && performance.now() <= deadline) return { reply };
    return { forfeit: 'timed-out', message: `No answer came within ${allowedMs} ms.` };
  } catch (error) {
    return { forfeit: 'failed', message: messageOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  const message = isRecord(error) ? error.message : error;
  return typeof message === 'string' && message ? message : `It threw ${quote(error)}.`;
}
