import { checkInteger, unexpected } from '../check.js';
import { limits } from '../limits.js';

/** How long to think. With both limits, the first one reached ends the search. */
export interface BudgetOptions {
  /** Milliseconds. */
  readonly timeMs?: number | undefined;
  /** About one unit for each position evaluated. The same work always gives the same result. */
  readonly work?: number | undefined;
  /** The clock that `timeMs` is read from, in milliseconds. `performance.now` by default. */
  readonly now?: (() => number) | undefined;
}

export const BUDGET_KEYS = ['timeMs', 'work', 'now'] as const;

const DEFAULT_WORK = 200_000;

/** Little enough work that even code which is not compiled yet does it in a millisecond or two. */
const WORK_BETWEEN_LOOKS = 48;

function checkTime(timeMs: unknown): void {
  const isTime = typeof timeMs === 'number' && timeMs > 0;
  if (isTime && timeMs <= limits.timeMs) return;
  const expected = `a number of milliseconds above 0 and at most ${limits.timeMs}`;
  throw unexpected('timeMs', expected, timeMs, isTime ? 'limit-exceeded' : undefined);
}

/** Counts a search's work and watches its clock. */
export class Budget {
  work = 0;
  isSpent = false;
  private readonly mostWork: number;
  private readonly timeMs: number;
  private readonly now: () => number;
  private readonly start: number;
  private untilLook = 0;

  constructor({ timeMs, work, now = () => performance.now() }: BudgetOptions) {
    if (typeof now !== 'function') throw unexpected('now', 'a function', now);
    if (work !== undefined) checkInteger('work', work, 1, limits.work);
    if (timeMs !== undefined) checkTime(timeMs);
    this.mostWork = work ?? (timeMs === undefined ? DEFAULT_WORK : Infinity);
    this.timeMs = timeMs ?? Infinity;
    this.now = now;
    this.start = now();
  }

  spend(work: number): void {
    this.work += work;
    this.untilLook -= work;
    if (this.untilLook < 0) this.look();
  }

  /** The part of the budget that is gone. It reaches 1 at the end. */
  share(): number {
    return Math.max(this.work / this.mostWork, (this.now() - this.start) / this.timeMs);
  }

  private look(): void {
    this.untilLook = WORK_BETWEEN_LOOKS;
    // A clock that gives NaN must end the search too.
    this.isSpent = !(this.share() < 1);
  }
}
