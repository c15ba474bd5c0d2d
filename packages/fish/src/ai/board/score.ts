/** Scores as the searches count them. */
import type { Kernel } from '../../kernel/kernel.js';

/** One fish, in whole units. */
export const FISH = 256;

/** A seat's estimate less the highest of its rivals'. */
export function leadOf(estimates: Int32Array, me: number): number {
  let rival = estimates.length > 1 ? -(2 ** 30) : 0;
  for (let seat = 0; seat < estimates.length; seat++) {
    if (seat !== me) rival = Math.max(rival, estimates[seat]!);
  }
  return estimates[me]! - rival;
}

/**
 * The margin between two final scores, from their difference. A final score is whole fish, plus a
 * unit for each rival beaten on tiles alone. Such a win counts as half a fish.
 */
export function finalMargin(difference: number): number {
  const fish = (difference + FISH / 2) & -FISH;
  return fish !== 0 ? fish : Math.sign(difference) * (FISH / 2);
}

/**
 * Estimates as people are shown them: in tenths of a fish, no less than a seat has already, and
 * together no more than the board has left.
 */
export function likelyFish(kernel: Kernel, estimates: Int32Array): number[] {
  const gains = Array.from(estimates, (estimate, seat) =>
    Math.max(estimate / FISH - kernel.finalScore(seat), 0),
  );
  const isLeft = (cell: number) =>
    kernel.isFree(cell) || (!kernel.rules.scoreLastTiles && kernel.penguins.includes(cell));
  const left = kernel.fish.reduce((sum, fish, cell) => (isLeft(cell) ? sum + fish : sum), 0);
  const claimed = gains.reduce((sum, gain) => sum + gain, 0);
  const part = claimed > left ? left / claimed : 1;
  return gains.map((gain, seat) => Math.round(10 * (kernel.finalScore(seat) + part * gain)) / 10);
}
