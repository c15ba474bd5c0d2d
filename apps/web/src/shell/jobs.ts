// Long computations run in workers. A search cannot be interrupted from outside, so cancelling
// one ends its worker; a worker that finishes is kept, with its caches, for the next job.
import { wrap } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from './ui/messages.js';

/** What a worker file passes to Comlink's `expose`. */
type Task<Input, Output> = (input: Input) => Output;

interface Workers<Input, Output> {
  /** Starts a job, and returns the function that cancels it. */
  start(input: Input, onEnd: (job: Job<Output>) => void): () => void;
}

interface Job<Output> {
  readonly running: boolean;
  readonly value?: Output;
  readonly error?: string;
}

/** The workers of one worker file. Call it once, outside any component. */
export function createWorkers<Input, Output>(spawn: () => Worker): Workers<Input, Output> {
  const connect = () => {
    const worker = spawn();
    return { worker, task: wrap<Task<Input, Output>>(worker) };
  };
  const idle: ReturnType<typeof connect>[] = [];

  return {
    start(input, onEnd) {
      const connection = idle.pop() ?? connect();
      let running = true;
      const cancel = () => {
        if (running) connection.worker.terminate();
        running = false;
      };
      const fail = (error: string) => {
        if (running) onEnd({ running: false, error });
        cancel();
      };
      const finish = (value: Output) => {
        if (!running) return;
        running = false;
        idle.push(connection);
        onEnd({ running, value });
      };
      connection.worker.onerror = () => fail('The computer could not start. Reload the page.');
      const task = connection.task as (input: Input) => Promise<Output>;
      task(input).then(finish, (error: unknown) => fail(messageOf(error)));
      return cancel;
    },
  };
}

/**
 * Runs a job for as long as `input` stays the same object (so memoise it), and none while it is
 * undefined. A new input, or leaving the screen, cancels the job: its result is never seen.
 */
export function useJob<Input, Output>(
  workers: Workers<Input, Output>,
  input: Input | undefined,
  onDone?: (value: Output) => void,
): Job<Output> {
  const [latest, setLatest] = useState<{ input: Input; job: Job<Output> }>();
  const done = useEffectEvent((value: Output) => onDone?.(value));

  useEffect(() => {
    if (input === undefined) return undefined;
    return workers.start(input, (job) => {
      setLatest({ input, job });
      if (job.error === undefined) done(job.value as Output);
    });
  }, [workers, input]);

  if (input === undefined) return { running: false };
  return latest?.input === input ? latest.job : { running: true };
}
