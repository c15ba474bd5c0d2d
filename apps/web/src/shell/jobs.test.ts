import { renderHook, waitFor } from '@testing-library/react';
import { expose } from 'comlink';
import { expect, it, vi } from 'vitest';
import { createWorkers, useJob } from './jobs.js';

/** Runs `task` behind message channels, which stand in for workers. */
function setUp(task, input) {
  const spawned = [];
  const workers = createWorkers(() => {
    const { port1, port2 } = new MessageChannel();
    expose(task, port2);
    spawned.push(Object.assign(port1, { terminate: vi.fn() }));
    return port1;
  });
  const onDone = vi.fn();
  const hook = renderHook((input) => useJob(workers, input, onDone), { initialProps: input });
  return { ...hook, spawned, onDone };
}

it('gives each result once, from one worker', async () => {
  const { result, rerender, spawned, onDone } = setUp((n) => 2 * n, 1);
  expect(result.current).toEqual({ running: true });
  await waitFor(() => expect(result.current).toEqual({ running: false, value: 2 }));
  rerender(5);
  expect(result.current).toEqual({ running: true });
  await waitFor(() => expect(onDone.mock.calls).toEqual([[2], [10]]));
  expect(spawned).toHaveLength(1);
});

it('ends the worker of a job that is no longer wanted, and drops its result', async () => {
  const { rerender, spawned, onDone } = setUp((n) => 2 * n, 1);
  rerender(5);
  expect(spawned[0].terminate).toHaveBeenCalled();
  await waitFor(() => expect(onDone).toHaveBeenCalled());
  expect(onDone.mock.calls).toEqual([[10]]);
});

it('gives the message of a job that throws', async () => {
  const { result, onDone } = setUp(() => Promise.reject(new Error('No fleet fits.')), 1);
  await waitFor(() => expect(result.current).toEqual({ running: false, error: 'No fleet fits.' }));
  expect(onDone).not.toHaveBeenCalled();
});
