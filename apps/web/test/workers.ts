// jsdom has no workers. Importing this file first runs their tasks in the test's own thread, on
// copies of their inputs, so that a screen's tests meet the real bots and solvers.
import { beforeEach, vi } from 'vitest';

const exposed = vi.hoisted(() => []);

vi.mock('comlink', () => ({
  expose: (task) => exposed.push(task),
  wrap: (worker) => async (input) => (await worker.task)(structuredClone(input)),
}));

const files = Object.entries(import.meta.glob('../src/**/*.worker.ts'));
const tasks = new Map();
let loading = Promise.resolve();

/** Files are loaded one at a time, so that the last task to be exposed is this one's. */
function taskAt(url) {
  const [path, load] = files.find(([path]) => String(url).includes(path.slice('..'.length)));
  if (!tasks.has(path)) tasks.set(path, (loading = loading.then(load).then(() => exposed.pop())));
  return tasks.get(path);
}

beforeEach(() => {
  vi.stubGlobal(
    'Worker',
    class {
      constructor(url) {
        this.task = taskAt(url);
      }

      terminate() {
        // A task cannot be stopped here. Its result is dropped all the same.
      }
    },
  );
});
