import * as v from 'valibot';
import type { Catalog } from '../catalog.js';
import { download } from '../files.js';
import { settingsFolder } from '../settings.js';
import { isUnsaved, keys, read, write } from '../storage.js';
import { messageOf } from '../ui/messages.js';
import { parseAny } from './open.js';
import { keyOf, listSaves, receive, type Receipt } from './store.js';

/** More than a browser's storage holds of the smallest game. */
const maxSaves = 20_000;

const header = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal('games/backup'), version: v.number() }),
);
const contents = v.object({
  saves: v.pipe(v.array(v.string()), v.maxLength(maxSaves)),
  settings: v.record(v.string(), v.string()),
});

/** Everything on this device as JSON. Damaged entries go in as they are. */
export function formatBackup(): string {
  const settings = keys(settingsFolder).map(
    (key) => [key.slice(settingsFolder.length), read(key)] as const,
  );
  const backup = {
    format: 'games/backup',
    version: 1,
    savedAt: new Date().toISOString(),
    saves: listSaves().map(({ entry, stored }) => entry?.text ?? stored),
    settings: Object.fromEntries(settings),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

export function downloadBackup(): void {
  download(`games-backup-${new Date().toISOString().slice(0, 10)}.json`, formatBackup());
}

function parseBackup(text: string): v.InferOutput<typeof contents> {
  const head = v.safeParse(header, text);
  if (!head.success) {
    const cause =
      head.issues[0].type === 'parse_json'
        ? 'it is not JSON, or was cut short'
        : 'its format or version is another. For a single game, choose “Open a saved game”';
    throw new Error(`This is not a whole backup from this site: ${cause}.`);
  }
  if (head.output.version !== 1) {
    throw new Error(`This backup is version ${head.output.version}; this site reads version 1.`);
  }
  const body = v.safeParse(contents, head.output, { abortEarly: true });
  if (!body.success) throw new Error(`This backup is damaged at ${v.getDotPath(body.issues[0])!}.`);
  return body.output;
}

export interface Restored {
  readonly counts: Record<Receipt['outcome'], number>;
  /** How many the storage would not take. They are in none of the other counts. */
  readonly unsaved: number;
  /** Why each save that was left out could not be read. */
  readonly failures: string[];
}

/** Adds a backup to what is on this device, and removes nothing. */
export async function restoreBackup(catalog: Catalog, text: string): Promise<Restored> {
  const { saves, settings } = parseBackup(text);
  const counts = { added: 0, updated: 0, known: 0, behind: 0, copied: 0 };
  const failures: string[] = [];
  let unsaved = 0;
  // All are read before any is written, so that the page is drawn again only once.
  const readings = await Promise.allSettled(saves.map((save) => parseAny(catalog, save)));
  for (const [index, reading] of readings.entries()) {
    try {
      if (reading.status === 'rejected') throw reading.reason;
      const [format, save] = reading.value;
      const { outcome, id } = receive(format, save);
      if (isUnsaved(keyOf(format, id))) unsaved++;
      else counts[outcome]++;
    } catch (error) {
      failures.push(`Save ${index + 1}: ${messageOf(error)}`);
    }
  }
  for (const [name, value] of Object.entries(settings)) {
    if (read(settingsFolder + name) === undefined) write(settingsFolder + name, value);
  }
  return { counts, unsaved, failures };
}
