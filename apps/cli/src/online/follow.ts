// Keeping up with a game as it changes on the server.
import { OnlineError, type Connection } from '@games/client';
import type { Saved, SavedKind } from '../shell/saves.js';
import type { Table } from './online-game.js';

/** The game as an ordinary save, checked by its engine. It waits out a lost connection. */
export async function fetchSave(connection: Connection, kind: SavedKind): Promise<Saved> {
  return kind.parse(JSON.stringify(await connection.save(Infinity)));
}

/** The game as it stands now. One more step extends the last save, and anything else fetches it. */
export async function look(
  connection: Connection,
  kind: SavedKind,
  before: Table<unknown, Saved | undefined> | undefined,
): Promise<Table<unknown, Saved | undefined>> {
  const { snapshot } = connection.current();
  const { version, steps } = snapshot;
  if (!steps) return { ...snapshot, save: undefined };
  if (before?.save) {
    const { save } = before;
    if (version === before.version) return before;
    const isNext = version === before.version + 1 && steps.count === save.actions.length + 1;
    if (isNext && steps.last && 'action' in steps.last) {
      return { ...snapshot, save: { ...save, actions: [...save.actions, steps.last.action] } };
    }
  }
  // The save may be newer than the snapshot, whose successor is then on its way.
  const save = await fetchSave(connection, kind);
  return { ...snapshot, save: { ...save, actions: save.actions.slice(0, steps.count) } };
}

/** Runs `work` with a signal that is aborted once the game has moved on from a version. */
export async function whileAt<T>(
  connection: Connection,
  version: number,
  work: (movedOn: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController();
  const check = () => {
    if (connection.current().snapshot.version !== version) controller.abort();
  };
  const unsubscribe = connection.subscribe(check);
  check();
  try {
    controller.signal.throwIfAborted();
    return await work(controller.signal);
  } catch (error) {
    if (error !== controller.signal.reason) throw error;
    return undefined;
  } finally {
    unsubscribe();
  }
}

/** Why the server refused a request, or `undefined` once it has stored the change. */
export async function refusalOf(request: Promise<void>): Promise<string | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (error instanceof OnlineError) return error.message;
    throw error;
  }
}

/** What two saves of one game differ by, given the note on each step. */
export function newsBetween<Save extends Saved>(
  before: Save,
  now: Save,
  noteOn: (save: Save, count: number) => string,
): string[] {
  const textOf = (save: Save, index: number) => JSON.stringify(save.actions[index]);
  let same = 0;
  while (same < before.actions.length && textOf(before, same) === textOf(now, same)) same++;
  const notes = (save: Save) => save.actions.slice(same).map((_, i) => noteOn(save, same + i + 1));
  return [
    ...notes(before)
      .reverse()
      .map((note) => `Undone: ${note}`),
    ...notes(now),
  ];
}
