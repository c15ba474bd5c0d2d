import { MAIN, measureSuccess, scratchFile } from './measure.js';

/** `games fish xboard` on streams of three sizes. */
export function benchThroughput(): void {
  const board = JSON.stringify(Array.from({ length: 5 }, () => [1, 2, 3, 4, 5]));
  const line = (i: number) => `{"position":[${i % 5},${i % 3}],"board":${board}}`;
  console.log('games fish xboard');
  console.table(
    [100, 10_000, 100_000].map((lines) => {
      const text = Array.from({ length: lines }, (_, i) => line(i)).join('\n');
      const run = measureSuccess([MAIN, 'fish', 'xboard'], scratchFile('stream', text));
      return { lines, 'CPU ms': Math.round(run.cpuMs), MB: Math.round(run.megabytes) };
    }),
  );
}
