/** One entrant's figures over some games. */
import type { SeatResult } from './leg.js';

/** Standard deviations that hold 95% of a normal distribution. */
export const Z = 1.96;

/** The share of its opponents that an entrant beat in one game, a tie counting half. */
export function scoreOf(own: SeatResult, opponents: readonly SeatResult[]): number {
  const rankOf = ({ rank }: SeatResult) => rank ?? Number.MAX_VALUE;
  const beaten = opponents.map((other) => (1 + Math.sign(rankOf(other) - rankOf(own))) / 2);
  return beaten.reduce((sum, share) => sum + share) / beaten.length;
}

/** One entrant's running totals. */
export class Tally {
  wins = 0;
  /** First places shared with another. */
  draws = 0;
  losses = 0;
  /** The games that it forfeited. They are among its losses. */
  removed = 0;
  /** The sum of its games' scores. */
  scored = 0;
  points = 0;
  slowestMs = 0;

  get games(): number {
    return this.wins + this.draws + this.losses;
  }

  /** Its mean score, from 0 to 1. */
  get score(): number {
    return this.scored / Math.max(1, this.games);
  }

  get meanPoints(): number {
    return this.points / Math.max(1, this.games);
  }

  add(own: SeatResult, opponents: readonly SeatResult[]): void {
    this.scored += scoreOf(own, opponents);
    if (own.rank !== 1) this.losses++;
    else if (opponents.some(({ rank }) => rank === 1)) this.draws++;
    else this.wins++;
    if (own.forfeit) this.removed++;
    this.points += own.points;
    this.slowestMs = Math.max(this.slowestMs, own.slowestMs);
  }

  /** Takes in the same entrant's games of another pairing. */
  absorb(other: Tally): void {
    for (const key of ['wins', 'draws', 'losses', 'removed', 'scored', 'points'] as const) {
      this[key] += other[key];
    }
    this.slowestMs = Math.max(this.slowestMs, other.slowestMs);
  }
}

/** A score as a rating difference, with its 95% interval. A figure is `null` where it is infinite. */
export function eloOf({ score, games }: Pick<Tally, 'score' | 'games'>) {
  const [low, high] = wilsonInterval(score, games);
  return {
    elo: differenceFor(score),
    eloLow: score > 0 ? differenceFor(low) : null,
    eloHigh: score < 1 ? differenceFor(high) : null,
  };
}

/** Unlike the normal approximation, it stays honest near 0% and 100%. Draws only make it cautious. */
function wilsonInterval(score: number, games: number): [number, number] {
  const centre = score + (Z * Z) / (2 * games);
  const spread = Z * Math.sqrt((score * (1 - score) + (Z * Z) / (4 * games)) / games);
  const scale = 1 + (Z * Z) / games;
  return [(centre - spread) / scale, (centre + spread) / scale];
}

function differenceFor(score: number): number | null {
  return score > 0 && score < 1 ? Math.round(400 * Math.log10(score / (1 - score))) + 0 : null;
}
