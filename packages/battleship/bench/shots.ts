import type { Fleet, Rules } from '@games/battleship';
import { sinkFleet, type ShotOptions } from '@games/battleship/ai';

/** The shots that a shooter needs for each fleet. */
export function shotsAt(
  rules: Rules,
  fleets: readonly Fleet[],
  options: ShotOptions = {},
): number[] {
  return fleets.map(
    (fleet, game) =>
      sinkFleet(rules, fleet, { ...options, seed: (options.seed ?? 0) + game }).shots.length,
  );
}

/** The mean of some games, and its standard error. */
export function meanOf(games: readonly number[]): { mean: number; error: number } {
  const mean = games.reduce((a, b) => a + b) / games.length;
  const squares = games.reduce((sum, shots) => sum + (shots - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / games.length / (games.length - 1)) };
}

export function formatMean(games: readonly number[]): string {
  const { mean, error } = meanOf(games);
  return `${mean.toFixed(1)} ± ${error.toFixed(1)}`.padStart(12);
}

/** How many shots `after` saves on each fleet that both met. */
export function savings(before: readonly number[], after: readonly number[]): number[] {
  return before.slice(0, after.length).map((shots, game) => shots - after[game]!);
}

/** A fleet of ships with these lengths. */
export function shipsOf(lengths: readonly number[]): Rules['fleet'] {
  return lengths.map((length, i) => ({ name: `ship ${i + 1}`, length }));
}
