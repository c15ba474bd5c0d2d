import { affords, type Budget } from './budget.js';
import { countByRows, rowsCost } from './by-rows/count-by-rows.js';
import type { Constraints } from './constraints.js';
import { findLayout } from './enumerate.js';
import { blankWords, eachCell, hullAt, placementCount, placementsOver, span } from './placement.js';

/** Whether some layout agrees with the constraints, or `undefined` if the budget does not tell. */
export function hasLayout(constraints: Constraints, budget: Budget): boolean | undefined {
  const { groups } = constraints;
  if (groups.some(({ placements, ships }) => placementCount(placements) < ships)) return false;
  if (hitsOutnumberShips(constraints)) return false;
  const byRows = rowsCost(constraints);
  const found = findLayout(constraints, { ...budget, work: Math.min(byRows, budget.work) });
  return found ?? (affords(budget, byRows) ? countByRows(constraints).total > 0 : undefined);
}

/**
 * Whether the hits take more ships than there are. A search would try every order of the ships to
 * learn that. Instead, hits of which no placement covers two are matched with a ship each.
 */
function hitsOutnumberShips({ groups, hits, height }: Constraints): boolean {
  const reached = blankWords(height);
  /** For each of those hits, the groups that can cover it. */
  const needs: number[][] = [];
  eachCell(hits, (x, y) => {
    if ((reached[y]! >> x) & 1) return;
    const able: number[] = [];
    groups.forEach(({ placements, length }, group) => {
      const over = placementsOver(placements, length, x, y);
      if (over.length > 0) able.push(group);
      for (const placement of over) {
        const { west, east, south, north } = hullAt(placement, length);
        for (let row = south; row <= north; row++) reached[row]! |= span(west, east);
      }
    });
    needs.push(able);
  });

  const served = groups.map((): number[] => []);
  const match = (need: number, tried: Set<number>): boolean =>
    needs[need]!.some((group) => {
      if (tried.has(group)) return false;
      tried.add(group);
      const own = served[group]!;
      const ship =
        own.length < groups[group]!.ships
          ? own.length
          : own.findIndex((other) => match(other, tried));
      if (ship >= 0) own[ship] = need;
      return ship >= 0;
    });
  const cells = groups.reduce((sum, { ships, length }) => sum + ships * length, 0);
  return placementCount(hits) > cells || needs.some((_, need) => !match(need, new Set()));
}
