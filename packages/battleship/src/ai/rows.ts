/*
 * Counting layouts without listing them, for up to five ships that may touch.
 *
 * A `Splitter` counts the layouts in which at most two ships stand upright. Of five ships at most
 * two stand, or else at most two lie, and then the board is turned over its diagonal. So only pairs
 * of berths are tried: about 40,000 for the 30 billion classic layouts.
 */
import { berthAt, berthCount, bitCount, blankWords, lowestBit } from './berth.js';
import { shipsAtLarge, type Evidence } from './evidence.js';
import { Ledger } from './ledger.js';
import { Splitter, type Grid, type Vessel } from './split.js';
import { noWeights, type Tally } from './tally.js';

const MOST_SHIPS = 5;

/** Kept between counts, since fresh buffers cost more than a small count does. */
let ledger: Ledger | undefined;

/** What `countByRows` would cost, in the units of a budget: infinite where it does not apply. */
export function rowsCost(evidence: Evidence): number {
  const ships = shipsAtLarge(evidence);
  if (!evidence.touching || ships === 0 || ships > MOST_SHIPS) return Infinity;
  const berths = evidence.squadrons.reduce((sum, s) => sum + s.ships * berthCount(s.berths), 0);
  const { width, height } = evidence;
  const hull = evidence.squadrons.reduce((sum, s) => sum + s.ships * s.length, 0);
  const stretches = (width * height * (width + height) * (1 << ships)) / 2;
  // Pairs of upright ships come up from four ships on, and cost where they share a row.
  const pairs = (berths * berths * hull) / Math.sqrt(width * height);
  return stretches + (pairs * Math.max(0, ships - 3)) / 4;
}

/** The exact tally, for evidence with a finite `rowsCost`. */
export function countByRows(evidence: Evidence): Tally {
  const { width, height, hits, squadrons } = evidence;
  const weights = noWeights(evidence);
  const credits = new Float64Array(weights[0]!.buffer);
  const fleet: Vessel[] = [];
  const turnedFleet: Vessel[] = [];
  squadrons.forEach(({ length, ships, berths }, squadron) => {
    const east = berths.filter((_, line) => line % 2 === 0);
    const north = turn(
      berths.filter((_, line) => line % 2 === 1),
      width,
    );
    const eastBase = squadron * weights[0]!.length;
    const northBase = eastBase + berthAt(0, 0, 1);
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
  const [across, up] = [berthAt(1, 0, 0), berthAt(0, 1, 0)];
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
function countUpright(grid: Grid, fleet: Vessel[], most: number, credits: Float64Array): number {
  ledger ??= new Ledger();
  const splitter = new Splitter(ledger, grid);
  let layouts = 0;
  for (let set = 0; set < 1 << fleet.length; set++) {
    // Ships of one squadron are interchangeable: the first ones stand, on behalf of all choices.
    const choices = bitCount(set) > most ? 0 : choicesLike(fleet, set);
    if (choices === 0) continue;
    const upright = fleet.filter((_, i) => (set >> i) & 1);
    const lying = fleet.filter((_, i) => !((set >> i) & 1));
    if (upright.some((ship) => !ship.standing.some(Boolean))) continue;
    if (lying.some((ship) => !ship.lying.some(Boolean))) continue;
    const twins = upright.length === 2 && upright[0] === upright[1];
    ledger.reset(lying.length, twins ? 2 * choices : choices, credits);
    layouts += splitter.count(upright, lying);
    ledger.settle();
  }
  return layouts;
}

/** How many sets take as many ships of each squadron, or 0 unless this takes the first ones. */
function choicesLike(fleet: readonly Vessel[], set: number): number {
  let choices = 1;
  for (const [i, ship] of fleet.entries()) {
    if (!((set >> i) & 1)) continue;
    const first = fleet.indexOf(ship);
    if (i > first && !((set >> (i - 1)) & 1)) return 0;
    choices = (choices * (fleet.lastIndexOf(ship) - i + 1)) / (i - first + 1);
  }
  return choices;
}
