// What Undo and Redo remember. An action needs no memory, since its format can take it off the
// log. Any other change is a step, which holds the document before and after it and applies only
// while the document is exactly as it left it, whatever other tabs have done meanwhile.
import * as v from 'valibot';

const maxSteps = 100;
const storageKey = 'games:trail';

const steps = v.array(v.object({ before: v.string(), after: v.string() }));
const trailSchema = v.object({ key: v.string(), done: steps, undone: steps });

/** The steps of the document stored under `key`, the latest last. */
export type Trail = v.InferOutput<typeof trailSchema>;

const trails = new Map<string, Trail>();
let latest: Trail | undefined;

export function trailOf(key: string): Trail {
  return trails.get(key) ?? { key, done: [], undone: [] };
}

export function setTrail(trail: Trail): void {
  latest = { ...trail, done: trail.done.slice(-maxSteps), undone: trail.undone.slice(-maxSteps) };
  trails.set(trail.key, latest);
}

// The latest trail outlives a reload in the tab's session storage. Without it, only steps are lost.
try {
  setTrail(
    v.parse(v.pipe(v.string(), v.parseJson(), trailSchema), sessionStorage.getItem(storageKey)),
  );
} catch {
  // There is none, or storage is blocked.
}

document.addEventListener('visibilitychange', () => {
  try {
    if (latest && document.hidden) sessionStorage.setItem(storageKey, JSON.stringify(latest));
  } catch {
    // Storage is full or blocked.
  }
});
