import type { History } from '../play/table.js';
import { read, write } from '../storage.js';
import { messageOf, notify } from '../ui/messages.js';
import type { Format, Save } from './format.js';
import { keyOf, pack, unpack } from './store.js';
import { setTrail, trailOf, type Trail } from './trail.js';

type Actions<S extends Save> = S['actions'][number][];

/**
 * A game on this device. Each change is stored at once and says whether it was made. It is not if
 * it is illegal, or if `save` is no longer the latest, so make one call for each event.
 */
export interface OpenGame<S extends Save> {
  readonly format: Format<S>;
  readonly save: S;
  /** Whether the latest change was made on this page, and not in another tab or before a reload. */
  readonly changedHere: boolean;
  /** Adds actions to the log, from which `Format.undo` takes them back. */
  readonly act: (...actions: Actions<S>) => boolean;
  /** `act`, as a `Table` has it. */
  readonly dispatch: (...actions: Actions<S>) => Promise<boolean>;
  /** Makes any other change, which Undo reverses as one step. */
  readonly change: (fields: Partial<S>) => boolean;
  readonly history: History;
}

/** This tab's last write, which needs no parsing and checking when it comes back. */
let written: { stored: string; save: Save } | undefined;

/** Opens the entry `stored`. Throws if it is damaged. */
export function openGame<S extends Save>(
  format: Format<S>,
  id: string,
  stored: string,
): OpenGame<S> {
  const key = keyOf(format, id);
  const changedHere = written?.stored === stored;
  const save = changedHere ? (written!.save as S) : unpack(format, stored);
  const trail = trailOf(key);

  /** A save's text without its time, so that the same content is always the same text. */
  const textOf = (save: S) => format.format({ ...save, savedAt: new Date(0).toISOString() });
  const text = trail.done.length + trail.undone.length > 0 ? textOf(save) : undefined;

  function commit(make: () => S, remember: (after: S) => Partial<Trail>): boolean {
    if (read(key) !== stored) return false;
    try {
      const next = { ...make(), savedAt: new Date().toISOString() };
      written = { stored: pack(format, next), save: next };
      setTrail({ ...trail, ...remember(next) });
      write(key, written.stored);
      return true;
    } catch (error) {
      notify(messageOf(error), 'error');
      return false;
    }
  }

  const act = (...actions: Actions<S>) =>
    commit(
      () => ({ ...save, actions: [...save.actions, ...actions] }),
      () => ({ undone: [] }),
    );

  const change = (fields: Partial<S>) =>
    commit(
      () => ({ ...save, ...fields }),
      (next) => {
        const step = { before: textOf(save), after: textOf(next) };
        return step.before === step.after ? {} : { done: [...trail.done, step], undone: [] };
      },
    );

  const lastDone = trail.done.at(-1);
  const isStep = lastDone !== undefined && lastDone.after === text;
  const earlier = isStep ? undefined : format.undo?.(save);
  const undo = () =>
    commit(
      () => earlier ?? format.parse(lastDone!.before),
      (next) => ({
        done: earlier ? trail.done : trail.done.slice(0, -1),
        undone: [...trail.undone, { before: textOf(next), after: textOf(save) }],
      }),
    );

  const lastUndone = trail.undone.at(-1);
  const redo = () =>
    commit(
      () => format.parse(lastUndone!.after),
      () => ({ done: [...trail.done, lastUndone!], undone: trail.undone.slice(0, -1) }),
    );

  return {
    format,
    save,
    changedHere,
    act,
    dispatch: (...actions) => Promise.resolve(act(...actions)),
    change,
    history: {
      undo: earlier || isStep ? undo : undefined,
      redo: lastUndone && lastUndone.before === text ? redo : undefined,
    },
  };
}
