/** What a seat that plays for its place, among three or four, thinks of everybody's fish. */
import { finalMargin, FISH } from '../board/score.js';

/** A margin over a rival begins to be safe when it is this part of what is at stake. */
const SAFE_MARGIN = 0.5;

/** What a fish counts for in any margin, and what more in a close one. */
const FAR_SLOPE = 0.25;
const NEAR_SLOPE = 1.25;

/** How much a seat likes some estimates: its mean margin, with close ones counting for more. */
export function likelyMerit(estimates: Int32Array, seat: number, stake: number): number {
  const safe = SAFE_MARGIN * stake;
  let sum = 0;
  for (let rival = 0; rival < estimates.length; rival++) {
    const margin = estimates[seat]! - estimates[rival]!;
    sum += margin * (FAR_SLOPE + (NEAR_SLOPE * safe) / (safe + Math.abs(margin)));
  }
  return (sum / (estimates.length - 1)) | 0;
}

/** How much a seat likes some final scores: first by the rivals beaten, and then by its margins. */
export function finalMerit(scores: Int32Array, seat: number): number {
  let merit = 0;
  for (let rival = 0; rival < scores.length; rival++) {
    const margin = finalMargin(scores[seat]! - scores[rival]!);
    merit += Math.sign(margin) * 2 ** 26 + margin / (FISH / 2);
  }
  return merit;
}
