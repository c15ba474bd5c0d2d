import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import workerpool from 'workerpool';

/** In a `*.worker.ts` file: does each job that the pool sends. */
export function serveJobs(work: (job: never) => unknown): void {
  workerpool.worker({ work });
}

interface PoolRun<Job, Result> {
  /** The worker's file as built: `match.worker.js` for `match.worker.ts`. */
  readonly script: string;
  readonly jobs: Iterable<Job>;
  readonly workers?: number | undefined;
  /** Processes cost more to start than threads, but each has its own CPU clock and signals. */
  readonly workerType?: 'thread' | 'process';
  /** Called in the order that jobs finish. */
  readonly onResult: (result: Result, job: Job) => void;
}

/** Does jobs on workers, drawing each only when a worker is free. */
export async function runJobs<Job, Result>(run: PoolRun<Job, Result>): Promise<void> {
  const { script, jobs, workers = availableParallelism(), workerType = 'thread', onResult } = run;
  const pool = workerpool.pool(fileURLToPath(new URL(script, import.meta.url)), {
    workerType,
    maxWorkers: workers,
  });
  const queue = (function* () {
    yield* jobs;
  })();
  const drain = async (): Promise<void> => {
    for (const job of queue) onResult((await pool.exec('work', [job])) as Result, job);
  };
  try {
    // After a failure the queue is closed, and jobs under way get to clean up after themselves.
    const outcomes = await Promise.allSettled(Array.from({ length: workers }, drain));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  } finally {
    await pool.terminate();
  }
}
