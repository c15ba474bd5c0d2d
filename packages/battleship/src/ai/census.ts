import type { Chance } from '../chance.js';
import { berthCount } from './berth.js';
import type { Evidence } from './evidence.js';
import { findLayout, listLayouts, orderings } from './list.js';
import { countByRows, rowsCost } from './rows.js';
import { sampleLayouts } from './sample.js';
import type { Tally } from './tally.js';

/** The share of a budget spent on finding out whether the layouts are few enough to list. */
const PILOT = 1 / 16;

function lacksBerths({ squadrons }: Evidence): boolean {
  return squadrons.some(({ berths, ships }) => berthCount(berths) < ships);
}

/** Tallies the layouts in the cheapest exact way, or by sampling if none is within the budget. */
export function takeCensus(evidence: Evidence, budget: number, chance: Chance): Tally {
  if (lacksBerths(evidence)) return { layouts: 0, total: 0, weights: [], error: 0 };
  const byRows = rowsCost(evidence);
  let most = 1 / orderings(evidence);
  for (const { berths, ships } of evidence.squadrons) {
    const count = berthCount(berths);
    for (let n = 0; n < ships; n++) most *= count;
  }
  const few = most <= Math.min(byRows, budget);
  const listed = few ? listLayouts(evidence, budget / 2) : undefined;
  if (listed) return listed;
  if (byRows <= budget) return countByRows(evidence);
  if (few) return sampleLayouts(evidence, budget / 2, chance);
  const pilot = sampleLayouts(evidence, budget * PILOT, chance);
  if (pilot.layouts / orderings(evidence) > budget / 4) {
    return sampleLayouts(evidence, budget * (1 - PILOT), chance);
  }
  return (
    listLayouts(evidence, budget / 2) ?? sampleLayouts(evidence, budget * (1 / 2 - PILOT), chance)
  );
}

/** Whether a tally proves that no layout agrees with the evidence. */
export function provesImpossible({ total, error }: Tally): boolean {
  return total === 0 && error === 0;
}

/** Whether it can be proved, within the budget, that no layout agrees with the evidence. */
export function isImpossible(evidence: Evidence, budget: number): boolean {
  if (lacksBerths(evidence)) return true;
  const byRows = rowsCost(evidence);
  const found = findLayout(evidence, Math.min(byRows, budget));
  if (found !== undefined) return !found;
  return byRows <= budget && countByRows(evidence).total === 0;
}
