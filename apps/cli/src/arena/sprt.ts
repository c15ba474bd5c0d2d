/*
 * The sequential probability ratio test of "the first player is `elo1` stronger" (H1) against "it
 * is `elo0` stronger" (H0). One observation is a board, played from both seats, since a lopsided
 * board makes its two games anything but independent. A board gives one of five scores, and each
 * hypothesis is the likeliest distribution over those five that has its mean: the generalised,
 * pentanomial test of chess engines.
 */

/** The chance of accepting H1 where H0 is true, and the chance of the reverse. */
export const ERROR_RATE = 0.05;

const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
const SCORES = [0, 0.25, 0.5, 0.75, 1];
/** Stands in for the count of a score not yet seen, so that every mean stays possible. */
const UNSEEN = 1e-3;
/** λ maximises a smooth function, so an error of 2⁻³⁰ in it is lost in the rounding of the result. */
const HALVINGS = 30;

const expectedScore = (elo: number) => 1 / (1 + 10 ** (-elo / 400));

/**
 * The log-likelihood of the counts under the likeliest distribution with this mean, less that under
 * their own frequencies. That distribution is frequency / (1 + λ(score − mean)), for one λ.
 */
function logLikelihood(counts: readonly number[], mean: number): number {
  const sum = (term: (gap: number) => number) =>
    counts.reduce((total, count, i) => total + count * term(SCORES[i]! - mean), 0);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let halvings = 0; halvings < HALVINGS; halvings++) {
    const middle = (low + high) / 2;
    if (sum((gap) => gap / (1 + middle * gap)) > 0) low = middle;
    else high = middle;
  }
  return -sum((gap) => Math.log(1 + ((low + high) / 2) * gap));
}

export class Sprt {
  readonly elo0: number;
  readonly elo1: number;
  /** The log-likelihood ratio of H1 to H0. */
  llr = 0;
  readonly bounds = [-BOUND, BOUND] as const;
  /** How many boards gave the first player 0, ½, 1, 1½ and 2 points. */
  readonly boards = SCORES.map(() => 0);
  /** The hypothesis that is accepted, once one is. */
  verdict: 'H0' | 'H1' | null = null;

  constructor(elo0: number, elo1: number) {
    this.elo0 = elo0;
    this.elo1 = elo1;
  }

  /** Counts a board, on whose two games the first player scored so many points. */
  add(points: number): void {
    this.boards[2 * points]!++;
    const counts = this.boards.map((count) => count || UNSEEN);
    const [h0, h1] = [this.elo0, this.elo1].map((elo) => logLikelihood(counts, expectedScore(elo)));
    this.llr = h1! - h0!;
    if (Math.abs(this.llr) >= BOUND) this.verdict = this.llr > 0 ? 'H1' : 'H0';
  }
}
