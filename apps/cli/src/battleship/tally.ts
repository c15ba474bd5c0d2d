import type { Colors } from '../shell/terminal.js';

/** How many games took each number of shots. */
export type Histogram = ReadonlyMap<number, number>;

const MAX_BARS = 16;
const BAR_WIDTH = 50;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** The figures of a histogram. One game alone has no `deviation` and no standard `error`. */
export function summarise(histogram: Histogram) {
  const counts = [...histogram].sort(([a], [b]) => a - b);
  const sum = (term: (shots: number) => number) =>
    counts.reduce((total, [shots, n]) => total + n * term(shots), 0);
  const games = sum(() => 1);
  const mean = sum((shots) => shots) / games;
  const deviation = games > 1 ? Math.sqrt(sum((shots) => (shots - mean) ** 2) / (games - 1)) : null;
  const ranked = (rank: number): number => {
    let seen = 0;
    return counts.find(([, n]) => (seen += n) > rank)![0];
  };
  return {
    games,
    mean,
    error: deviation === null ? null : deviation / Math.sqrt(games),
    deviation,
    median: (ranked((games - 1) >> 1) + ranked(games >> 1)) / 2,
    min: ranked(0),
    max: ranked(games - 1),
  };
}

/** One bar for each range of shots. */
export function drawHistogram(histogram: Histogram, colors: Colors): string[] {
  const { min, max } = summarise(histogram);
  const barOf = (shots: number, step: number) => Math.floor(shots / step) - Math.floor(min / step);
  const step = [1, 2, 5, 10, 20].find((size) => barOf(max, size) < MAX_BARS) ?? 50;
  const bars = new Array<number>(barOf(max, step) + 1).fill(0);
  for (const [shots, games] of histogram) bars[barOf(shots, step)]! += games;
  const tallest = Math.max(...bars);
  return bars.map((games, i) => {
    const from = min - (min % step) + i * step;
    const range = step === 1 ? String(from) : `${from}-${from + step - 1}`;
    const eighths = Math.ceil((8 * BAR_WIDTH * games) / tallest);
    return `${range.padStart(7)} ${colors.cyan('█'.repeat(eighths >> 3) + EIGHTHS[eighths % 8]!)} ${games}`;
  });
}
