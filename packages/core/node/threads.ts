import { setFlagsFromString } from 'node:v8';

/**
 * Call this before worker threads are ended, or the process exits while they run.
 *
 * Node 20 forgets an ending thread while V8 may still be compiling for it. If the compiler then
 * asks for a garbage collection task, the whole process aborts in `NodePlatform::ForIsolate`. This
 * turns those optional tasks off. Threads start slower from then on, so it is not done earlier.
 */
export function prepareToEndThreads(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-incremental-marking-task');
}
