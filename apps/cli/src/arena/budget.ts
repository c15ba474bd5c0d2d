/** How long a bot may think, as the command line gives it. */
export interface BudgetOptions {
  readonly time?: number | undefined;
  readonly work?: number | undefined;
}

/** An engine's budget. Work, which is repeatable, takes the place of time. */
export function budgetOf({ time, work }: BudgetOptions): { timeMs?: number; work?: number } {
  return work === undefined ? { timeMs: time } : { work };
}
