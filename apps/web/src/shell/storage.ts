// Local storage, which is written before a tap's handler returns and is shared by all tabs.
// What it refuses to take stays in memory, so that play goes on, and is offered again later.
import { useSyncExternalStore } from 'react';

const prefix = 'games:';

export type StorageTrouble = 'full' | 'blocked';

const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();
let trouble: StorageTrouble | undefined;
let revision = 0;

function changed(): void {
  revision++;
  for (const listener of listeners) listener();
}

/** Runs `task` on the storage, the mere mention of which throws where it is blocked. */
function attempt<T>(task: (storage: Storage) => T): T | undefined {
  try {
    return task(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    trouble = full ? 'full' : 'blocked';
    return undefined;
  }
}

function store(key: string, text: string): void {
  attempt((storage) => {
    storage.setItem(prefix + key, text);
    unsaved.delete(key);
  });
}

/** Offers the storage all that it has refused so far. */
function flush(): void {
  trouble = undefined;
  for (const [key, text] of unsaved) store(key, text);
  changed();
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(prefix + key)) ?? undefined;
}

export function write(key: string, text: string): void {
  unsaved.set(key, text);
  store(key, text);
  if (unsaved.has(key)) changed();
  else flush();
}

/** Whether the storage has refused what `key` holds, which then lasts only as long as this tab. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(prefix + key));
  flush();
}

/** This site's keys that start with `start`. Other sites on the same host share the storage. */
export function keys(start: string): string[] {
  const stored = (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The text under `key`, following writes from this tab and others. */
export function useStored(key: string): string | undefined {
  return useSyncExternalStore(subscribe, () => read(key));
}

/** Draws the component again after any write. */
export function useStorageChanges(): void {
  useSyncExternalStore(subscribe, () => revision);
}

export function useStorageTrouble(): StorageTrouble | undefined {
  return useSyncExternalStore(subscribe, () => trouble);
}

addEventListener('storage', ({ key }) => {
  // Another tab has played on and could save: an older unsaved copy must not overwrite that.
  if (key?.startsWith(prefix)) unsaved.delete(key.slice(prefix.length));
  flush();
});

addEventListener('beforeunload', (event) => {
  // Games, and what has yet to be sent to a server, are nowhere else.
  if ([...unsaved.keys()].some((key) => /^(save|outbox|moves)\//.test(key))) event.preventDefault();
});
