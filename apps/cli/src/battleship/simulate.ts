import { randomInt } from 'node:crypto';
import { randomFleet } from '@games/battleship';
import { parseEntrant } from '../arena/entrant.js';
import { UsageError } from '../shell/errors.js';
import { quantity } from '../shell/quantity.js';
import { runJobs } from '../shell/pool.js';
import { withProgress } from '../shell/progress.js';
import type { Terminal } from '../shell/terminal.js';
import { builtIns, levelOf } from './arena.js';
import type { Batch, Outcome } from './batch.js';
import { shootWithProgram } from './external-shooter.js';
import { rulesOf, type RuleOptions } from './rule-options.js';
import { drawHistogram, summarise } from './tally.js';

export interface SimulateOptions extends RuleOptions, Pick<Batch, 'fleets'> {
  readonly level?: Batch['level'];
  readonly time: number;
  readonly grace: number;
  readonly games: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly json?: boolean;
}

/** Enough batches for a smooth bar and evenly loaded workers. */
const BATCHES = 500;

/** Has a built-in shooter play the games on worker threads. */
function shootOnWorkers(
  all: Batch,
  workers: number | undefined,
  onOutcomes: (outcomes: Outcome[]) => void,
): Promise<void> {
  const size = Math.ceil(all.count / BATCHES);
  const jobs = Array.from({ length: Math.ceil(all.count / size) }, (_, i): Batch => {
    const first = i * size;
    return { ...all, first, count: Math.min(size, all.count - first) };
  });
  return runJobs({ script: 'simulate.worker.js', jobs, workers, onResult: onOutcomes });
}

/** `games battleship simulate`: the same seed gives the same figures on any number of workers. */
export async function simulate(
  word: string | undefined,
  options: SimulateOptions,
  terminal: Terminal,
): Promise<void> {
  if (word !== undefined && options.level !== undefined)
    throw new UsageError('Give a shooter or --level, not both.');
  const shooter = parseEntrant(word ?? options.level ?? 'expert', builtIns);
  const { fleets, games, workers, seed = randomInt(2 ** 32) } = options;
  const rules = rulesOf(options);
  // Refuses a fleet that cannot be placed before any thread starts.
  randomFleet(rules, { seed });
  const all = { rules, fleets, seed, first: 0, count: games };

  const histogram = new Map<number, number>();
  let allTurns = 0;
  const [startCpu, startMs] = [process.cpuUsage(), performance.now()];
  await withProgress(games, terminal, (advance) => {
    function count(outcomes: readonly Outcome[]): void {
      for (const { shots, turns } of outcomes) {
        histogram.set(shots, (histogram.get(shots) ?? 0) + 1);
        allTurns += turns;
      }
      const { games: done, mean } = summarise(histogram);
      advance(done, `${done}/${games} games, mean ${mean.toFixed(2)}`);
    }
    return shooter.command === undefined
      ? shootOnWorkers({ ...all, level: levelOf(shooter.builtIn)! }, workers, count)
      : shootWithProgram(shooter, all, options, (outcome) => count([outcome]));
  });
  const { user, system } = process.cpuUsage(startCpu);
  // A program's CPU time is its own, and cannot be read from here.
  const cost =
    shooter.command === undefined
      ? { label: 'CPU ', key: 'cpuMsPerGame', ms: (user + system) / 1000 / games }
      : { label: 'Time', key: 'msPerGame', ms: (performance.now() - startMs) / games };
  const meanTurns = allTurns / games;
  const figures = summarise(histogram);

  const { out } = terminal;
  if (options.json) {
    const counts = Object.fromEntries(histogram);
    out.json({
      level: shooter.name,
      fleets,
      seed,
      ...figures,
      meanTurns,
      [cost.key]: cost.ms,
      histogram: counts,
    });
    return;
  }
  const { mean, error, median, min, max } = figures;
  const lines = [
    `The ${shooter.name} shooter against ${quantity(games, `${fleets} fleet`)}, seed ${seed}`,
    '',
    `Mean    ${out.colors.bold(mean.toFixed(2))}${error === null ? '' : ` ± ${error.toFixed(2)}`} shots`,
    `Median  ${median} (from ${min} to ${max})`,
    ...(rules.turn === 'single' ? [] : [`Turns   ${meanTurns.toFixed(2)} a game`]),
    `${cost.label}    ${cost.ms.toFixed(cost.ms < 10 ? 2 : 0)} ms a game`,
    '',
    ...drawHistogram(histogram, out.colors),
  ];
  out.line(lines.join('\n'));
}
