import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { prepareToEndThreads } from '@games/core/threads';
import workerpool from 'workerpool';

/** How long a worker may take to stop by itself. One that is searching never does. */
const PARTING_MS = 20;

/** In a `*.worker.ts` file: does each job that the pool sends. `emit` reports on the way. */
export function serveJobs(work: (job: never, emit: (event: unknown) => void) => unknown): void {
  // A worker process hears here that its pool has gone, when it next reports.
  process.on('error', () => process.exit(1));
  workerpool.worker({ work: (job: never) => work(job, workerpool.workerEmit) });
}

const PARENT = process.ppid;

/** A busy worker process cannot hear that its pool has gone, so a long job calls this on the way. */
export function exitIfOrphaned(): void {
  if (process.ppid !== PARENT) process.exit(1);
}

interface PoolRun<Job, Result, Event> {
  /** The worker's file as built: `fish.worker.js` for `fish.worker.ts`. */
  readonly script: string;
  readonly jobs: Iterable<Job>;
  readonly workers?: number | undefined;
  /** Processes cost more to start than threads, but each has its own CPU clock. */
  readonly workerType?: 'thread' | 'process';
  /** Called in the order that jobs finish. */
  readonly onResult?: (result: Result, job: Job) => void;
  readonly onEvent?: (event: Event, job: Job) => void;
  /** Ends the run at once, and without an error. */
  readonly signal?: AbortSignal;
  /** The chance to end what workers have started, before they are cut off in mid-job. */
  readonly beforeCut?: () => Promise<unknown>;
}

/** Does jobs on workers, drawing each only when a worker is free. A failure ends the run at once. */
export async function runJobs<Job, Result, Event = never>(
  run: PoolRun<Job, Result, Event>,
): Promise<void> {
  const { script, jobs, workers = availableParallelism(), workerType = 'thread', signal } = run;
  if (signal?.aborted) return;
  const pool = workerpool.pool(fileURLToPath(new URL(script, import.meta.url)), {
    workerType,
    maxWorkers: workers,
    workerTerminateTimeout: PARTING_MS,
  });
  const queue = jobs[Symbol.iterator]();
  let isOver = false;
  let abort!: () => void;
  process.on('exit', prepareToEndThreads);
  try {
    await new Promise<unknown>((resolve, reject) => {
      const end = (settle: (value?: unknown) => void) => (value?: unknown) => {
        isOver = true;
        settle(value);
      };
      const hear = (job: Job) => (event: Event) => {
        try {
          if (!isOver) run.onEvent?.(event, job);
        } catch (error) {
          end(reject)(error);
        }
      };
      async function drain(): Promise<void> {
        for (let next; !isOver && !(next = queue.next()).done;) {
          const job = next.value;
          const result = (await pool.exec('work', [job], { on: hear(job) })) as Result;
          run.onResult?.(result, job);
        }
      }
      signal?.addEventListener('abort', (abort = end(resolve)));
      Promise.all(Array.from({ length: workers }, drain)).then(end(resolve), end(reject));
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    await run.beforeCut?.();
    prepareToEndThreads();
    await pool.terminate(true);
    process.off('exit', prepareToEndThreads);
  }
}
