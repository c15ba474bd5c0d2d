/* What the expert knows of each cell that it considers, as numbers from about -1 to 1. */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import type { Random } from '@games/core';
import { zeros } from '../../counting/layout-counts.js';
import { coverRound, SIZES, type Hunt } from './hunt.js';
import { isOn, latticesOf, rollout, type Lattice, type Rollout } from './rollout.js';

/** How many features a candidate has. */
export const FEATURES = 31;

/** How many cells are considered while searching, and while a wounded ship is afloat. */
const SEARCHING = 12;
const CHASING = 5;

const COVER_ROUNDS = 4;

/** A cell worth a closer look. */
export interface Candidate {
  readonly cell: number;
  readonly features: readonly number[];
}

/** What the features of all candidates draw on. */
interface Outlook {
  readonly hunt: Hunt;
  readonly chances: readonly number[];
  readonly chasing: boolean;
  readonly bestChance: number;
  readonly bestYield: number;
  readonly twos: readonly Lattice[];
  readonly threes: readonly Lattice[];
  readonly greedy: Rollout;
  /** The two most promising lattices for the shortest ship, and their rollouts. */
  readonly lattices: readonly Lattice[];
  readonly leaning: readonly Rollout[];
  readonly best: Rollout;
  readonly firstRound: readonly number[];
  readonly lastRound: readonly number[];
}

/** The most promising of the open cells, with their features. `chances` is 0 for other cells. */
export function candidatesOf(hunt: Hunt, chances: readonly number[], random: Random): Candidate[] {
  const jitter = zeros(chances.length);
  for (let cell = 0; cell < jitter.length; cell++) jitter[cell] = 1 + 1e-6 * uniformFloat32(random);
  const outlook = outlookOf(hunt, chances, jitter);
  return shortlist(outlook, jitter).map((cell) => ({ cell, features: featuresOf(outlook, cell) }));
}

function outlookOf(hunt: Hunt, chances: readonly number[], jitter: readonly number[]): Outlook {
  const { unhit, unhitAt, yields } = hunt;
  let bestChance = 0;
  let bestYield = 1e-9;
  let chasing = false;
  for (let cell = 0; cell < chances.length; cell++) {
    bestChance = Math.max(bestChance, chances[cell]!);
    bestYield = Math.max(bestYield, yields[cell]!);
    chasing ||= chances[cell]! > 0 && hunt.wounded[cell]! > 0;
  }
  const twos = unhit[0]! > 0 ? latticesOf(hunt, 2, unhitAt[0]!) : [];
  const threes = unhit[1]! > 0 ? latticesOf(hunt, 3, unhitAt[1]!) : [];
  const lattices = (twos.length > 0 ? twos : threes).slice(0, 2);
  const greedy = rollout(hunt, jitter);
  const leaning = lattices.map((lattice) => rollout(hunt, jitter, lattice));
  const best = leaning.reduce((a, b) => (b.cost < a.cost ? b : a), greedy);
  const firstRound = coverRound(hunt, yields);
  let lastRound = firstRound;
  for (let round = 1; round < COVER_ROUNDS; round++) lastRound = coverRound(hunt, lastRound);
  return {
    hunt,
    chances,
    chasing,
    bestChance,
    bestYield,
    twos,
    threes,
    greedy,
    lattices,
    leaning,
    best,
    firstRound,
    lastRound,
  };
}

function shortlist({ hunt, chances, chasing, best }: Outlook, jitter: readonly number[]): number[] {
  const size = chasing ? CHASING : SEARCHING;
  const promise = zeros(chances.length);
  const cells: number[] = [];
  for (let cell = 0; cell < chances.length; cell++) {
    const chance = chances[cell]!;
    if (chance === 0) continue;
    const gain = hunt.yields[cell]! * (best.times[cell]! < Infinity ? 1.1 : 1);
    const value = (promise[cell] =
      (chasing ? chance + 2 * gain * (1 - chance) : gain) * jitter[cell]!);
    let rank = cells.length;
    for (; rank > 0 && promise[cells[rank - 1]!]! < value; rank--) {
      if (rank < size) cells[rank] = cells[rank - 1]!;
    }
    if (rank < size) cells[rank] = cell;
  }
  return cells;
}

function featuresOf(outlook: Outlook, cell: number): number[] {
  const { hunt, chasing, bestChance, bestYield } = outlook;
  const features = [
    chasing ? 1 : 0,
    chasing ? 2 * bestChance - 1 : 0,
    Math.min(2, 10 * bestYield) - 0.7,
    5 * (outlook.chances[cell]! / bestChance - 1),
    2 * hunt.wounded[cell]!,
    5 * (hunt.yields[cell]! / bestYield) - 4,
    4 * (outlook.firstRound[cell]! / bestYield) - 1.5,
    3 * (outlook.lastRound[cell]! / bestYield) - 1.5,
  ];
  for (let size = 0; size < SIZES; size++) {
    features.push(
      Math.min(2, hunt.unhit[size]!) - 0.5,
      Math.min(3, hunt.unhitAt[size]![cell]! / bestYield),
    );
  }
  addPlacementFeatures(features, outlook, cell);
  addLatticeFeatures(features, outlook, cell);
  addNeighbourFeatures(features, hunt, cell);
  return features;
}

/** How soon a hit here would show the ship's direction, and how much waiting a shot here saves. */
function addPlacementFeatures(
  features: number[],
  { hunt, best, greedy }: Outlook,
  cell: number,
): void {
  /** The weight that goes on to the west, east, south and north. */
  const onward = zeros(4);
  let lying = 0;
  let saved = 0;
  for (const { length, step, weights } of hunt.lanes) {
    const side = step === 1 ? 0 : 2;
    for (let i = 0, start = cell; i < length && start >= 0; i++, start -= step) {
      const weight = weights[start]!;
      if (weight === 0) continue;
      if (step === 1) lying += weight;
      if (i > 0) onward[side]! += weight;
      if (i < length - 1) onward[side + 1]! += weight;
      let time = 2 * best.cost + weights.length;
      for (let j = 0; j < length; j++) time = Math.min(time, best.times[start + j * step]!);
      saved += weight * time;
    }
  }
  const all = hunt.yields[cell]! || 1;
  features.push(
    (4 * Math.min(lying, all - lying)) / all - 1,
    (4 * Math.max(onward[0]!, onward[1]!, onward[2]!, onward[3]!)) / all - 2,
    3 * Math.min(1.5, saved) - 2,
    best.times[cell]! < Infinity ? 1 : -1,
    greedy.times[cell]! < Infinity ? 1 : -1,
  );
}

/** Squeezes any number into -1 to 1. Unlike `Math.tanh`, it is the same on every platform. */
function squeeze(value: number): number {
  return value / Math.sqrt(1 + value * value);
}

/** How the lattices through the cell compare with the others. */
function addLatticeFeatures(features: number[], outlook: Outlook, cell: number): void {
  const { hunt, twos, threes, lattices, leaning, greedy } = outlook;
  const x = cell % hunt.width;
  const y = (cell - x) / hunt.width;
  const through = (lattice: Lattice) => isOn(lattice, x, y);
  const two = twos.findIndex(through);
  const three = threes.find(through);
  const own = lattices.findIndex(through);
  const cost = own < 0 ? greedy.cost : leaning[own]!.cost;
  features.push(
    two < 0 ? 0 : squeeze((twos[1 - two]!.cells - twos[two]!.cells) / 3),
    three ? 2 * squeeze((three.cells - threes[0]!.cells) / 3) - 1 : 0,
    own < 0 ? 0 : squeeze(2 * (leaning[1 - own]!.cost - cost)),
    squeeze(2 * (cost - greedy.cost)),
    squeeze(2 * (cost - outlook.best.cost)),
  );
}

/** The cells that are a diagonal step, two straight steps and a knight's move away. */
const RINGS = [
  [1, 1, 1, -1, -1, 1, -1, -1],
  [2, 0, 0, 2, -2, 0, 0, -2],
  [2, 1, 1, 2, -2, 1, -1, 2, 2, -1, 1, -2, -2, -1, -1, -2],
];

/** The pattern of searched cells nearby, and the edges of the board. */
function addNeighbourFeatures(features: number[], hunt: Hunt, cell: number): void {
  const { width, height, yields } = hunt;
  const x = cell % width;
  const y = (cell - x) / width;
  for (const ring of RINGS) {
    let searched = 0;
    for (let i = 0; i < ring.length; i += 2) {
      const column = x + ring[i]!;
      const row = y + ring[i + 1]!;
      const isOnBoard = column >= 0 && column < width && row >= 0 && row < height;
      if (isOnBoard && yields[row * width + column] === 0) searched++;
    }
    features.push(0.6 * searched - 0.8);
  }
  const fromSide = Math.min(x, width - 1 - x);
  const fromEnd = Math.min(y, height - 1 - y);
  for (const inset of [0, 1]) features.push(Number(fromSide === inset) + Number(fromEnd === inset));
}
