/** How much a count may compute. It stops at whichever limit comes first. */
export interface Budget {
  /** In units of at most about 10 ns. */
  readonly work: number;
  /** By the clock of `performance.now()`, or infinity. */
  readonly deadline: number;
}

/** A budget of work alone, with which a count is the same on every machine. */
export function workOnly(work: number): Budget {
  return { work, deadline: Infinity };
}

/** A share of the work, and of the time that is left. */
export function shareOf({ work, deadline }: Budget, share: number): Budget {
  if (deadline === Infinity) return workOnly(work * share);
  const now = performance.now();
  return { work: work * share, deadline: now + (deadline - now) * share };
}

/** All of the work, in a share of the time that is left. */
export function hurried(budget: Budget, share: number): Budget {
  return { ...shareOf(budget, share), work: budget.work };
}

/** The budget with at least this much work. */
export function atLeast(budget: Budget, work: number): Budget {
  return { ...budget, work: Math.max(budget.work, work) };
}

/** A slow machine does this much work in a millisecond, also before the code is compiled. */
const SLOWEST_WORK_PER_MS = 30_000;

/** Whether a job that cannot be interrupted is sure to end within the budget. */
export function affords({ work, deadline }: Budget, cost: number): boolean {
  return cost <= work && cost / SLOWEST_WORK_PER_MS <= deadline - performance.now();
}

/** Asking the clock is slow, so it is asked only after this much work. */
const WORK_BETWEEN_LOOKS = 20_000;

/** Keeps account of a budget as it is spent. */
export class Meter {
  work = 0;
  private readonly budget: Budget;
  private nextLook: number;

  constructor(budget: Budget) {
    this.budget = budget;
    this.nextLook = Math.min(budget.work, WORK_BETWEEN_LOOKS);
  }

  isSpent(): boolean {
    if (this.work <= this.nextLook) return false;
    const { work, deadline } = this.budget;
    if (this.work > work || performance.now() > deadline) return true;
    this.nextLook = Math.min(work, this.work + WORK_BETWEEN_LOOKS);
    return false;
  }
}
