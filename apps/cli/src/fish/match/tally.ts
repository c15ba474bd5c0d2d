/** The figures of a match. */
import type { SeatResult } from './game.js';

/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

/** An entrant's results. An Elo figure is `null` where it is infinite. */
export interface Summary {
  readonly name: string;
  readonly wins: number;
  /** First places shared with another. */
  readonly draws: number;
  readonly losses: number;
  readonly removed: number;
  /** The share of opponents beaten, a tie counting half. */
  readonly score: number;
  readonly elo: number | null;
  /** The ends of the 95% interval of `elo`. */
  readonly eloLow: number | null;
  readonly eloHigh: number | null;
  readonly meanFish: number;
  readonly slowestMs: number;
}

/** One entrant's running totals. */
export class Tally {
  readonly #name: string;
  readonly #counts = { wins: 0, draws: 0, losses: 0, removed: 0 };
  #points = 0;
  #fish = 0;
  #slowestMs = 0;

  constructor(name: string) {
    this.#name = name;
  }

  add(own: SeatResult, opponents: readonly SeatResult[]): void {
    const rankOf = ({ rank }: SeatResult) => rank ?? Number.MAX_VALUE;
    const outcomes = opponents.map((other) => (1 + Math.sign(rankOf(other) - rankOf(own))) / 2);
    this.#points += outcomes.reduce((sum, outcome) => sum + outcome) / outcomes.length;
    this.#counts[own.rank !== 1 ? 'losses' : outcomes.includes(0.5) ? 'draws' : 'wins']++;
    if (own.removal) this.#counts.removed++;
    this.#fish += own.fish;
    this.#slowestMs = Math.max(this.#slowestMs, own.slowestMs);
  }

  summary(): Summary {
    const { wins, draws, losses } = this.#counts;
    const games = wins + draws + losses;
    const score = this.#points / games;
    const [low, high] = wilsonInterval(score, games);
    return {
      name: this.#name,
      ...this.#counts,
      score,
      elo: eloOf(score),
      eloLow: score > 0 ? eloOf(low) : null,
      eloHigh: score < 1 ? eloOf(high) : null,
      meanFish: this.#fish / games,
      slowestMs: Math.round(this.#slowestMs),
    };
  }
}

/** Unlike the normal approximation, it stays honest near 0% and 100%. Draws only make it cautious. */
function wilsonInterval(score: number, games: number): [number, number] {
  const centre = score + (Z * Z) / (2 * games);
  const spread = Z * Math.sqrt((score * (1 - score) + (Z * Z) / (4 * games)) / games);
  const scale = 1 + (Z * Z) / games;
  return [(centre - spread) / scale, (centre + spread) / scale];
}

function eloOf(score: number): number | null {
  return score > 0 && score < 1 ? Math.round(400 * Math.log10(score / (1 - score))) + 0 : null;
}
