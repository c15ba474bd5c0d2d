import type { Odds } from '@games/battleship/ai';
import { useMemo, useState } from 'react';
import { createWorkers, useJob } from '../../shell/index.js';
import type { Tasks } from './tasks.js';

type Input<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
type Output<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

const workers = createWorkers<object, unknown>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);

/** Runs one of the worker's tasks for as long as `input` stays the same object. */
export function useSolver<Task extends keyof Tasks>(
  task: Task,
  input: Input<Task> | undefined,
  onDone?: (value: Output<Task>) => void,
) {
  const job = useMemo(() => input && { ...input, task }, [input, task]);
  const { running, value, error } = useJob(workers, job, (result) =>
    onDone?.(result as Output<Task>),
  );
  return { running, error, value: value as Output<Task> | undefined };
}

/**
 * The odds that a question asks for, if there is one. The last ones stay on show until the next are
 * ready, so the map never blinks.
 */
export function useOdds(question: Input<'odds'> | undefined): {
  cells?: Odds['cells'];
  error?: string;
} {
  const [latest, setLatest] = useState<Odds>();
  // The other player's shot rebuilds the view without changing it.
  const text = question && JSON.stringify(question);
  const input = useMemo(
    () => (text === undefined ? undefined : (JSON.parse(text) as Input<'odds'>)),
    [text],
  );
  const { error } = useSolver('odds', input, setLatest);
  return { cells: question && !error ? latest?.cells : undefined, error };
}
