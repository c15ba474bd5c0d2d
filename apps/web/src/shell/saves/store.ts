// The saved games on this device. Each has a key of its own, `save/<game>/<route>/<id>`, so tabs
// that play different games never write over each other and one damaged entry spoils no other.
import { use } from 'react';
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { findGame, type Catalog } from '../catalog.js';
import { askToPersist } from '../persistence.js';
import { ServedContext } from '../play/offer.js';
import { go, href } from '../route.js';
import { settingsFolder } from '../settings.js';
import { keys, read, remove, useStorageChanges, write } from '../storage.js';
import type { Format, Save } from './format.js';

const isTime = (text: string) => !Number.isNaN(Date.parse(text));

const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    title: v.string(),
    status: v.string(),
    finished: v.boolean(),
    savedAt: v.pipe(v.string(), v.check(isTime)),
    text: v.string(),
  }),
);

/** What a key holds: a document's text, and its line in a list. */
export type Entry = v.InferOutput<typeof entrySchema>;

/** A key of the store. Without an `entry`, what is stored there is damaged. */
export interface StoredSave {
  readonly key: string;
  readonly game: string;
  readonly route: string;
  readonly address: string;
  readonly stored: string;
  readonly entry: Entry | undefined;
}

export function addressOf(format: Format, id: string): string {
  return href(format.game, format.route, id);
}

export function keyOf(format: Format, id: string): string {
  return addressOf(format, id).replace('#', 'save');
}

export function entryOf(stored: string | undefined): Entry | undefined {
  const result = v.safeParse(entrySchema, stored);
  return result.success ? result.output : undefined;
}

/** What each key held when it was last listed. Only an entry that has changed is parsed again. */
const listed = new Map<string, StoredSave>();

function storedAt(key: string): StoredSave {
  const stored = read(key) ?? '';
  if (listed.get(key)?.stored !== stored) {
    const [, game = '', route = ''] = key.split('/');
    const address = key.replace(/^\w+/, '#');
    listed.set(key, { key, game, route, address, stored, entry: entryOf(stored) });
  }
  return listed.get(key)!;
}

const timeOf = ({ entry }: StoredSave) => (entry ? Date.parse(entry.savedAt) : 0);
const latestFirst = (a: StoredSave, b: StoredSave) => timeOf(b) - timeOf(a);

function listFolder(...path: (string | undefined)[]): StoredSave[] {
  return keys([...path, ''].join('/')).map(storedAt);
}

/** This device's seats in games on a server. They hold tokens, and so go in no backup. */
export function listSeats(...path: [game?: string]): StoredSave[] {
  return listFolder('seat', ...path);
}

/** Everything stored, or all of one game or format, the latest first. */
export function listSaves(...path: [game?: string, route?: string]): StoredSave[] {
  return listFolder('save', ...path).sort(latestFirst);
}

/** `listSaves`, drawn again after any write. */
export function useSaves(...path: Parameters<typeof listSaves>): StoredSave[] {
  useStorageChanges();
  return listSaves(...path);
}

/** The games to go on with, here or on the server, the latest first. */
export function useUnfinished(...path: [game?: string]): StoredSave[] {
  const seats = use(ServedContext) ? listSeats(...path) : [];
  return [...useSaves(...path), ...seats]
    .filter(({ entry }) => entry?.finished === false)
    .sort(latestFirst);
}

/** The save in a stored entry. Throws if either is damaged. */
export function unpack<S extends Save>(format: Format<S>, stored: string): S {
  const entry = entryOf(stored);
  if (!entry) throw new Error('What the browser has stored for it is damaged.');
  return format.parse(entry.text);
}

/** A save as it is stored. Throws rather than give what could not be read back. */
export function pack<S extends Save>(format: Format<S>, save: S): string {
  if (!isTime(save.savedAt)) throw new Error(`Its savedAt, ${save.savedAt}, is no time.`);
  const entry = { ...format.summarize(save), savedAt: save.savedAt, text: format.format(save) };
  return JSON.stringify(entry satisfies Entry);
}

/** Stores a save without showing it. */
export function storeSave<S extends Save>(format: Format<S>, save: S): void {
  write(keyOf(format, save.id), pack(format, save));
  askToPersist();
}

/** Deletes what a key holds, damaged or not, and the settings that belong to it. */
export function deleteSave(catalog: Catalog, { key, game, route, address }: StoredSave): void {
  remove(key);
  const { settingsOf = {} } = findGame(catalog, game) ?? {};
  for (const setting of Object.hasOwn(settingsOf, route) ? settingsOf[route]! : []) {
    const folder = `${settingsFolder}${setting}/`;
    for (const one of keys(folder))
      if (href(game, route, one.slice(folder.length)) === address) remove(one);
  }
}

/** Saves a new game and shows it. */
export function startGame<S extends Save>(format: Format<S>, save: S): void {
  storeSave(format, save);
  go(addressOf(format, save.id));
}

/** Whether `later` is `earlier` with nothing but actions added. */
function continues(format: Format, earlier: Save, later: Save): boolean {
  const actions = later.actions.slice(0, earlier.actions.length);
  return format.format({ ...later, actions, savedAt: earlier.savedAt }) === format.format(earlier);
}

/** The save in a stored entry, unless either is damaged. */
export function readable<S extends Save>(format: Format<S>, stored: string): S | undefined {
  try {
    return unpack(format, stored);
  } catch {
    return undefined;
  }
}

/** Leaves room for a copy's suffix in the 200 characters of an id. */
const longestOrigin = 190;

/** The id of the save that `receive` made this one a copy of, or else its own. */
export const originOf = (id: string) => id.replace(/~[\da-f]{8}$/, '');

export interface Receipt {
  readonly outcome: 'added' | 'updated' | 'known' | 'behind' | 'copied';
  /** The id under which the game is now to be found. */
  readonly id: string;
}

/**
 * Takes in a save from a file, a link or a backup, and never loses the one that is here. That is
 * replaced only by its own later continuation; a save that went another way becomes a copy.
 */
export function receive(format: Format, save: Save): Receipt {
  const keep = (outcome: Receipt['outcome'], id: string) => {
    storeSave(format, { ...save, id });
    return { outcome, id };
  };
  const overtakenBy = ({ id, actions }: Save): Receipt => ({
    outcome: actions.length === save.actions.length ? 'known' : 'behind',
    id,
  });
  const stored = read(keyOf(format, save.id));
  if (stored === undefined) return keep('added', save.id);

  const here = readable(format, stored);
  if (here && continues(format, save, here)) return overtakenBy(here);
  if (here && continues(format, here, save) && Date.parse(save.savedAt) >= Date.parse(here.savedAt))
    return keep('updated', save.id);

  // It may have become a copy before, and been played on since.
  const { title } = format.summarize(save);
  for (const { entry, stored } of listSaves(format.game, format.route)) {
    const copy = entry?.title === title && readable(format, stored);
    if (copy && continues(format, { ...save, id: copy.id }, copy)) return overtakenBy(copy);
  }
  return keep('copied', `${originOf(save.id).slice(0, longestOrigin)}~${uuid().slice(0, 8)}`);
}
