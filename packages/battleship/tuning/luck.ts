/*
 * Takes the luck out of a game's length, which makes a game worth about 70 as a measurement.
 *
 * Given the answers so far and where the other ships really are, a ship is equally likely to be on
 * each placement that is left to it. So the chance that a shot hits it is known exactly, and
 * (hit − chance) is zero on average whatever the shooter does. Any multiple of it can be taken off
 * the game's length without bias. The multiples are fitted as games are played (control variates).
 */
import {
  addPlacement,
  placementCount,
  placementsOver,
  blankWords,
  removeWithin,
} from '../src/ai/counting/placement.js';
import type { Constraints } from '../src/ai/counting/constraints.js';
import type { LooseHull } from '../src/fleet/hull.js';

const TERMS = 5;
const FITTING_RATE = 0.01;

/** A ship as it really lies, and the cells where it has been hit. */
export interface Target {
  readonly hull: LooseHull;
  readonly wounds: [x: number, y: number][];
}

export function covers({ west, east, south, north }: LooseHull, x: number, y: number): boolean {
  return x >= west && x <= east && y >= south && y <= north;
}

export class Luck {
  /** The multiples of the terms, for each kind of situation. */
  private readonly multiples = new Map<number, number[]>();
  private game: { multiples: number[]; terms: number[] }[] = [];

  /** Notes a shot before it is answered. */
  note(constraints: Constraints, fleet: readonly Target[], x: number, y: number): void {
    const groups = fleet.map(
      ({ hull }, ship) =>
        constraints.groups.find(({ named }) => named === ship) ??
        constraints.groups.find(
          ({ named, length }) => named === undefined && length === hull.length,
        ),
    );
    const searches = fleet.map(({ hull, wounds }, ship) =>
      wounds.length > 0 ? 0 : placementCount(groups[ship]!.placements) / (40 * hull.length),
    );
    const unhit = searches.reduce((set, search, ship) => set + (search > 0 ? 2 ** ship : 0), 0);
    fleet.forEach((target, ship) => {
      const { hull, wounds } = target;
      if ((constraints.located[hull.south]! >> hull.west) & 1 || wounds.length === hull.length)
        return;
      const chance = hitChance(constraints, groups[ship]!.placements, fleet, target, x, y);
      if (chance === 0) return;
      const surprise = Number(covers(hull, x, y)) - chance;
      const others = Math.max(...searches.with(ship, 0));
      const left = searches.filter(Boolean).length;
      const situation = wounds.length === 0 ? unhit : -(left * 32 + wounds.length);
      const key = situation * fleet.length + ship;
      if (!this.multiples.has(key)) this.multiples.set(key, new Array<number>(TERMS).fill(0));
      const terms = [1, 3 * searches[ship]!, 2 * others, Math.min(3, 0.05 / chance), chance];
      this.game.push({
        multiples: this.multiples.get(key)!,
        terms: terms.map((term) => term * surprise),
      });
    });
  }

  /** Ends a game: its length without the luck. `usual` is the mean length so far. */
  settle(shots: number, usual: number): number {
    let fair = shots;
    for (const { multiples, terms } of this.game)
      terms.forEach((term, i) => (fair -= multiples[i]! * term));
    for (const { multiples, terms } of this.game) {
      terms.forEach((term, i) => (multiples[i]! += FITTING_RATE * (fair - usual) * term));
    }
    this.game = [];
    return fair;
  }
}

function hitChance(
  constraints: Constraints,
  all: readonly number[],
  fleet: readonly Target[],
  target: Target,
  x: number,
  y: number,
): number {
  const { length } = target.hull;
  const gap = constraints.touching ? 0 : 1;
  let placements = all.slice();
  for (const { hull } of fleet) {
    if (hull === target.hull) continue;
    removeWithin(
      placements,
      length,
      hull.west - gap,
      hull.south - gap,
      hull.east + gap,
      hull.north + gap,
    );
  }
  for (const wound of target.wounds) {
    const over = placementsOver(placements, length, ...wound);
    placements = blankWords(placements.length);
    for (const placement of over) addPlacement(placements, placement);
  }
  return placementsOver(placements, length, x, y).length / placementCount(placements);
}
