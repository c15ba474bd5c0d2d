// The unsent entries of a shared sheet, as they are stored. Each page shows a sheet of its own while
// it is offline, so each has a box of its own, `outbox/<game's id>/<time>-<uuid>`, which no other
// page writes. A page may take over another's box, since that page may have been closed.
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { isEqual } from '../../shell/memo.js';
import { keys, read, remove, write } from '../../shell/storage.js';

const entrySchema = v.object({
  action: v.unknown(),
  /** How many steps the sheet had when it was made. */
  step: v.number(),
  /** The view that it leads to. */
  view: v.unknown(),
});
const boxSchema = v.pipe(v.string(), v.parseJson(), v.array(entrySchema));

export type UnsentEntry = v.InferOutput<typeof entrySchema>;

function entriesIn(box: string): UnsentEntry[] {
  const result = v.safeParse(boxSchema, read(box));
  return result.success ? result.output : [];
}

export class UnsentEntries {
  readonly #folder: string;
  #own: string | undefined;

  constructor(id: string) {
    this.#folder = `outbox/${id}`;
  }

  /** Stores this page's entries, in place of those that it had. */
  keep(entries: readonly UnsentEntry[]): void {
    if (entries.length > 0) {
      this.#own ??= `${this.#folder}/${Date.now()}-${uuid()}`;
      write(this.#own, JSON.stringify(entries));
    } else if (this.#own) {
      remove(this.#own);
      this.#own = undefined;
    }
  }

  /** The boxes of other pages, the oldest first. An earlier version's has the folder's own name. */
  others(): string[] {
    return keys(this.#folder)
      .filter((box) => box !== this.#own && `${box}/`.startsWith(`${this.#folder}/`))
      .sort();
  }

  /** Makes a box's entries those of this page, which has none. Boxes that only repeat them go too. */
  takeOver(box: string): UnsentEntry[] {
    const entries = entriesIn(box);
    this.keep(entries);
    const isTaken = (entry: UnsentEntry) => entries.some((taken) => isEqual(taken, entry));
    for (const other of this.others()) {
      const theirs = entriesIn(other);
      if (theirs.length > 0 && theirs.every(isTaken)) remove(other);
    }
    return entries;
  }
}
