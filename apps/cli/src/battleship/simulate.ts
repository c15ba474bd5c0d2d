import { randomInt } from 'node:crypto';
import { randomFleet } from '@games/battleship';
import { quantity } from '../shell/quantity.js';
import { runJobs } from '../shell/pool.js';
import { withProgress } from '../shell/progress.js';
import type { Terminal } from '../shell/terminal.js';
import type { Batch, Outcome } from './batch.js';
import { rulesOf, type RuleOptions } from './rule-options.js';
import { drawHistogram, summarise } from './tally.js';

export interface SimulateOptions extends RuleOptions, Pick<Batch, 'level' | 'fleets'> {
  readonly games: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly json?: boolean;
}

/** Enough batches for a smooth bar and evenly loaded workers. */
const BATCHES = 500;

/** `games battleship simulate`: the same seed gives the same figures on any number of workers. */
export async function simulate(options: SimulateOptions, terminal: Terminal): Promise<void> {
  const { level, fleets, games, workers, seed = randomInt(2 ** 32) } = options;
  const rules = rulesOf(options);
  // Refuses a fleet that cannot be placed before any thread starts.
  randomFleet(rules, { seed });
  const size = Math.ceil(games / BATCHES);
  const jobs = Array.from({ length: Math.ceil(games / size) }, (_, i): Batch => {
    const first = i * size;
    return { rules, level, fleets, seed, first, count: Math.min(size, games - first) };
  });

  const histogram = new Map<number, number>();
  let allTurns = 0;
  const start = process.cpuUsage();
  await withProgress(games, terminal, (advance) =>
    runJobs({
      script: 'simulate.worker.js',
      jobs,
      workers,
      onResult(outcomes: Outcome[]) {
        for (const { shots, turns } of outcomes) {
          histogram.set(shots, (histogram.get(shots) ?? 0) + 1);
          allTurns += turns;
        }
        const { games: done, mean } = summarise(histogram);
        advance(done, `${done}/${games} games, mean ${mean.toFixed(2)}`);
      },
    }),
  );
  const { user, system } = process.cpuUsage(start);
  const cpuMsPerGame = (user + system) / 1000 / games;
  const meanTurns = allTurns / games;
  const figures = summarise(histogram);

  const { out } = terminal;
  if (options.json) {
    const counts = Object.fromEntries(histogram);
    out.json({ level, fleets, seed, ...figures, meanTurns, cpuMsPerGame, histogram: counts });
    return;
  }
  const { mean, error, median, min, max } = figures;
  const lines = [
    `The ${level} shooter against ${quantity(games, `${fleets} fleet`)}, seed ${seed}`,
    '',
    `Mean    ${out.colors.bold(mean.toFixed(2))}${error === null ? '' : ` ± ${error.toFixed(2)}`} shots`,
    `Median  ${median} (from ${min} to ${max})`,
    ...(rules.turn === 'single' ? [] : [`Turns   ${meanTurns.toFixed(2)} a game`]),
    `CPU     ${cpuMsPerGame.toFixed(cpuMsPerGame < 10 ? 2 : 0)} ms a game`,
    '',
    ...drawHistogram(histogram, out.colors),
  ];
  out.line(lines.join('\n'));
}
