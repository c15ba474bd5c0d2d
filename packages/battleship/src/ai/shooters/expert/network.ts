/*
 * The expert's judgement: a neural network with one hidden layer that scores a candidate from its
 * features. Its weights are one list:
 *
 *   a direct weight for each feature
 *   for each hidden unit: a weight for each feature, its bias, and its weight in the score
 */
import { FEATURES } from './features.js';

/** How many weights a hidden unit has. */
export const UNIT_SIZE = FEATURES + 2;

function dot(weights: readonly number[], from: number, features: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < FEATURES; i++) sum += weights[from + i]! * features[i]!;
  return sum;
}

/** The output of the hidden unit whose weights start at `unit`. */
export function activity(
  weights: readonly number[],
  unit: number,
  features: readonly number[],
): number {
  return Math.max(0, dot(weights, unit, features) + weights[unit + FEATURES]!);
}

/** How good a candidate is, compared with the others of its position. */
export function score(weights: readonly number[], features: readonly number[]): number {
  let sum = dot(weights, 0, features);
  for (let unit = FEATURES; unit < weights.length; unit += UNIT_SIZE) {
    sum += activity(weights, unit, features) * weights[unit + FEATURES + 1]!;
  }
  return sum;
}
