/*
 * How ships that are spread over the board get in each other's way. On a crowded board that pushes
 * them to the edges, where they take less room from the rest.
 *
 * A placement's room is the chance that no other ship clashes with it. Ships are boxes, with the
 * water to their north and east if they may not touch. Two boxes overlap in a box, and every box
 * has one more cell and inner corner than it has inner borders:
 *
 *   + - + - +      6 cells (+), 7 borders (-), 2 corners (+)
 *   - + - + -
 *   + - + - +
 *
 * So the product of the chances that each cell and corner is free, divided by those of the borders,
 * counts each ship in the way once. This is the fundamental measure theory of hard boxes on a lattice.
 */
import type { Constraints } from './constraints.js';
import { zeros } from './layout-counts.js';
import { hullAt } from './placement.js';

/** Ships are crowded if they, with the water that each must have, take this share of the board. */
const CROWDED = 0.25;

/** A round moves the chances this share of the way, since whole steps overshoot. */
const STEP = 0.7;
const ROUNDS = 3;

/** No spot counts as surer to be taken than this. */
const FULLEST = 0.9;

/** The share of the board that some ships take, with the water that each must have. */
export function crowdingOf(
  { width, height, touching }: Pick<Constraints, 'width' | 'height' | 'touching'>,
  groups: readonly { readonly ships: number; readonly length: number }[],
): number {
  const gap = touching ? 0 : 1;
  const area = groups.reduce(
    (sum, { ships, length }) => sum + ships * (length + gap) * (1 + gap),
    0,
  );
  return area / ((width + gap) * (height + gap));
}

/** Whether the ships at large take so much of the board that they bear on each other's places. */
export const isCrowded = (constraints: Constraints): boolean =>
  crowdingOf(constraints, constraints.groups) > CROWDED;

/**
 * Moves the `chances` of each group's `placements`, which take no account of the other ships, to
 * where each is in proportion to its room too. A group's chances keep their sum.
 */
export function crowd(
  { width, height, touching, groups }: Constraints,
  placements: readonly (readonly number[])[],
  chances: readonly Float64Array[],
): void {
  const gap = touching ? 0 : 1;
  // Cells, borders and corners are spots of a grid twice as fine, which has a margin all round.
  const stride = 2 * (width + gap) + 1;
  const spots = stride * (2 * (height + gap) + 1);
  const crowds = groups.map(({ length, ships }, group) => {
    /** For each placement, the spot before its box's first, and the steps across and up from there. */
    const boxes: number[] = [];
    const alone = placements[group]!.map((placement) => {
      const { west, east, south, north } = hullAt(placement, length);
      const [across, up] = [2 * (east + gap - west) + 1, 2 * (north + gap - south) + 1];
      boxes.push(2 * (south * stride + west), across, up * stride);
      return chances[group]![placement]!;
    });
    const own = { ships, boxes, alone, now: alone.slice(), taken: zeros(spots) };
    spread(own, stride);
    return own;
  });
  const taken = zeros(spots);
  for (const own of crowds)
    for (let spot = 0; spot < spots; spot++) taken[spot]! += own.taken[spot]!;

  const logs = zeros(spots);
  for (let round = 0; round < ROUNDS; round++) {
    for (const own of crowds) {
      for (let spot = 0; spot < spots; spot++) {
        // A ship is not in its own way.
        const others = Math.min(FULLEST, taken[spot]! - own.taken[spot]! / own.ships);
        // The stride is odd, so the borders are the odd spots.
        logs[spot] = others > 1e-9 ? (spot & 1 ? -1 : 1) * Math.log(1 - others) : 0;
        taken[spot]! -= own.taken[spot]!;
      }
      accumulate(logs, stride);
      makeRoom(own, logs);
      spread(own, stride);
      for (let spot = 0; spot < spots; spot++) taken[spot]! += own.taken[spot]!;
    }
  }
  crowds.forEach(({ now }, group) => {
    placements[group]!.forEach((placement, i) => (chances[group]![placement] = now[i]!));
  });
}

/** One group's placements, with their chances if its ships were alone and as they are now. */
interface Crowd {
  readonly boxes: readonly number[];
  readonly alone: readonly number[];
  readonly now: number[];
  /** For each spot, the chance that one of these ships is on it. */
  readonly taken: number[];
}

/** Turns each value into the sum of those to its south-west. The margin stays as it is. */
function accumulate(values: number[], stride: number): void {
  for (let row = stride; row < values.length; row += stride) {
    for (let spot = row + 1, sum = 0; spot < row + stride; spot++) {
      values[spot] = (sum += values[spot]!) + values[spot - stride]!;
    }
  }
}

function spread({ boxes, now, taken }: Crowd, stride: number): void {
  taken.fill(0);
  for (let i = 0; i < now.length; i++) {
    const first = boxes[3 * i]! + stride + 1;
    const across = boxes[3 * i + 1]!;
    const up = boxes[3 * i + 2]!;
    taken[first]! += now[i]!;
    taken[first + across]! -= now[i]!;
    taken[first + up]! -= now[i]!;
    taken[first + across + up]! += now[i]!;
  }
  accumulate(taken, stride);
}

function makeRoom({ boxes, alone, now }: Crowd, sums: readonly number[]): void {
  let ships = 0;
  let total = 0;
  const wanted = alone.map((chance, i) => {
    const before = boxes[3 * i]!;
    const across = boxes[3 * i + 1]!;
    const up = boxes[3 * i + 2]!;
    const log =
      sums[before + across + up]! - sums[before + across]! - sums[before + up]! + sums[before]!;
    const weight = chance * Math.exp(Math.min(0, log));
    ships += chance;
    total += weight;
    return weight;
  });
  for (let i = 0; i < now.length; i++) now[i]! += STEP * ((wanted[i]! * ships) / total - now[i]!);
}
