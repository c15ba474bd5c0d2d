import { presets, type Rules } from '@games/battleship';

const { classic, seaBattle } = presets;

/** A fleet of ships with these lengths. */
export function shipsOf(lengths: readonly number[]): Rules['fleet'] {
  return lengths.map((length, i) => ({ name: `ship ${i + 1}`, length }));
}

/** The boards and fleets that shooters are measured on. */
export const boards: Record<string, Rules> = {
  classic,
  seaBattle,
  small: { ...classic, width: 7, height: 6, fleet: shipsOf([3, 2, 2, 1]) },
  crowded: { ...classic, fleet: shipsOf([5, 4, 4, 3, 3, 3, 2, 2]) },
  large: { ...classic, width: 16, height: 12, fleet: shipsOf([6, 5, 4, 3, 3, 2, 2]) },
};

/** The mean of some games, and its standard error. */
export function meanOf(games: readonly number[]): { mean: number; error: number } {
  const mean = games.reduce((a, b) => a + b) / games.length;
  const squares = games.reduce((sum, shots) => sum + (shots - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / games.length / (games.length - 1)) };
}

export function formatMean(games: readonly number[]): string {
  const { mean, error } = meanOf(games);
  return `${mean.toFixed(2)} ± ${error.toFixed(2)}`.padStart(15);
}

/** How many shots `after` saves on each fleet that both met. */
export function savings(before: readonly number[], after: readonly number[]): number[] {
  return before.slice(0, after.length).map((shots, game) => shots - after[game]!);
}
