/*
 * Counting layouts without listing them, for up to five ships that may touch.
 *
 * A `Splitter` counts the layouts in which at most two ships stand upright. Of five ships at most
 * two stand, or else at most two lie, and then the board is turned over its diagonal. So only pairs
 * of placements are tried: about 40,000 for the 30 billion classic layouts.
 */
import { placementAt, placementCount, bitCount, blankWords, lowestBit } from '../placement.js';
import { shipsAtLarge, type Constraints } from '../constraints.js';
import { SubsetConvolution } from './subset-convolution.js';
import { Splitter, type Grid, type TurnedShip } from './split.js';
import { noWeights, type LayoutCounts } from '../layout-counts.js';

const MOST_SHIPS = 5;

/** Kept between counts, since fresh buffers cost more than a small count does. */
let sums: SubsetConvolution | undefined;

/** What `countByRows` would cost, in the units of a budget: infinite where it does not apply. */
export function rowsCost(constraints: Constraints): number {
  const ships = shipsAtLarge(constraints);
  if (!constraints.touching || ships === 0 || ships > MOST_SHIPS) return Infinity;
  const placements = constraints.groups.reduce(
    (sum, s) => sum + s.ships * placementCount(s.placements),
    0,
  );
  const { width, height } = constraints;
  const hull = constraints.groups.reduce((sum, s) => sum + s.ships * s.length, 0);
  const stretches = (width * height * (width + height) * (1 << ships)) / 2;
  // Pairs of upright ships come up from four ships on, and cost where they share a row.
  const pairs = (placements * placements * hull) / Math.sqrt(width * height);
  return stretches + (pairs * Math.max(0, ships - 3)) / 4;
}

/** The exact counts, for constraints with a finite `rowsCost`. */
export function countByRows(constraints: Constraints): LayoutCounts {
  const { width, height, hits, groups } = constraints;
  const weights = noWeights(constraints);
  const credits = new Float64Array(weights[0]!.buffer);
  const fleet: TurnedShip[] = [];
  const turnedFleet: TurnedShip[] = [];
  groups.forEach(({ length, ships, placements }, group) => {
    const east = placements.filter((_, line) => line % 2 === 0);
    const north = turn(
      placements.filter((_, line) => line % 2 === 1),
      width,
    );
    const eastBase = group * weights[0]!.length;
    const northBase = eastBase + placementAt(0, 0, 1);
    const vessel = {
      length,
      lying: east,
      standing: north,
      lyingBase: eastBase,
      standingBase: northBase,
    };
    const turned = {
      length,
      lying: north,
      standing: east,
      lyingBase: northBase,
      standingBase: eastBase,
    };
    for (let ship = 0; ship < ships; ship++) {
      fleet.push(vessel);
      turnedFleet.push(turned);
    }
  });
  const [across, up] = [placementAt(1, 0, 0), placementAt(0, 1, 0)];
  const grid = { width, height, hits, columnStep: across, rowStep: up };
  const turnedGrid = {
    width: height,
    height: width,
    hits: turn(hits, width),
    columnStep: up,
    rowStep: across,
  };
  const layouts =
    countUpright(grid, fleet, fleet.length >> 1, credits) +
    countUpright(turnedGrid, turnedFleet, (fleet.length - 1) >> 1, credits);
  return { layouts, total: layouts, weights, error: 0 };
}

/** A word for each column, from a word for each row. */
function turn(rows: readonly number[], width: number): number[] {
  const columns = blankWords(width);
  rows.forEach((row, y) => {
    for (let bits = row; bits !== 0; bits &= bits - 1) columns[lowestBit(bits)]! |= 1 << y;
  });
  return columns;
}

/** Counts and weighs the layouts in which at most `most` ships stand. */
function countUpright(
  grid: Grid,
  fleet: TurnedShip[],
  most: number,
  credits: Float64Array,
): number {
  sums ??= new SubsetConvolution();
  const splitter = new Splitter(sums, grid);
  let layouts = 0;
  for (let set = 0; set < 1 << fleet.length; set++) {
    // Ships of one group are interchangeable: the first ones stand, on behalf of all choices.
    const choices = bitCount(set) > most ? 0 : choicesLike(fleet, set);
    if (choices === 0) continue;
    const upright = fleet.filter((_, i) => (set >> i) & 1);
    const lying = fleet.filter((_, i) => !((set >> i) & 1));
    if (upright.some((ship) => !ship.standing.some(Boolean))) continue;
    if (lying.some((ship) => !ship.lying.some(Boolean))) continue;
    const twins = upright.length === 2 && upright[0] === upright[1];
    sums.reset(lying.length, twins ? 2 * choices : choices, credits);
    layouts += splitter.count(upright, lying);
    sums.settle();
  }
  return layouts;
}

/** How many sets take as many ships of each group, or 0 unless this takes the first ones. */
function choicesLike(fleet: readonly TurnedShip[], set: number): number {
  let choices = 1;
  for (const [i, ship] of fleet.entries()) {
    if (!((set >> i) & 1)) continue;
    const first = fleet.indexOf(ship);
    if (i > first && !((set >> (i - 1)) & 1)) return 0;
    choices = (choices * (fleet.lastIndexOf(ship) - i + 1)) / (i - first + 1);
  }
  return choices;
}
