/*
 * Elo ratings for a round robin: the Bradley-Terry model, fitted to all pairings at once by Newton's
 * method. Each entrant is given one drawn game, spread over all its opponents, which keeps a rating
 * finite after a clean sweep.
 */
import { Z } from './tally.js';

const ELO_PER_LOGIT = 400 / Math.LN10;
const MOST_STEPS = 100;

/** A rating, where the field's mean is 0, and the half-width of its 95% interval. */
export interface Rating {
  readonly elo: number;
  readonly eloError: number;
}

type Matrix = readonly (readonly number[])[];

/** The inverse of a positive definite matrix, by Gauss-Jordan elimination. */
function inverse(matrix: Matrix): Matrix {
  const rows = matrix.map((row) => [...row]);
  rows.forEach((pivotRow, k) => {
    const pivot = pivotRow[k]!;
    pivotRow[k] = 1;
    for (let j = 0; j < rows.length; j++) pivotRow[j]! /= pivot;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[k]!;
      row[k] = 0;
      for (let j = 0; j < rows.length; j++) row[j]! -= factor * pivotRow[j]!;
    }
  });
  return rows;
}

/** `scored[i][j]` is the points that entrant `i` took from entrant `j`, a game being worth one. */
export function rate(scored: Matrix): Rating[] {
  const count = scored.length;
  const prior = 0.5 / (count - 1);
  let strengths = scored.map(() => 0);
  let covariance: Matrix = [];
  for (let steps = 0, change = 1; steps < MOST_STEPS && change > 1e-6; steps++) {
    const slope = scored.map(() => 0);
    // Ratings say only how far apart entrants are. The constant pins their mean, and is undone below.
    const information = scored.map(() => scored.map(() => 1 / count));
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < count; j++) {
        if (i === j) continue;
        const games = scored[i]![j]! + scored[j]![i]! + 2 * prior;
        const expected = 1 / (1 + Math.exp(strengths[j]! - strengths[i]!));
        slope[i]! += scored[i]![j]! + prior - games * expected;
        information[i]![i]! += games * expected * (1 - expected);
        information[i]![j]! -= games * expected * (1 - expected);
      }
    }
    covariance = inverse(information);
    const step = covariance.map((row) => row.reduce((sum, cell, j) => sum + cell * slope[j]!, 0));
    change = Math.max(...step.map(Math.abs));
    const damping = Math.max(1, change);
    strengths = strengths.map((strength, i) => strength + step[i]! / damping);
  }
  return strengths.map((strength, i) => ({
    elo: Math.round(ELO_PER_LOGIT * strength) + 0,
    eloError: Math.round(Z * ELO_PER_LOGIT * Math.sqrt(covariance[i]![i]! - 1 / count)),
  }));
}
