// This device's seats, each under `seat/<game>/online/<id>` with its line for the Continue lists.
import * as v from 'valibot';
import { askToPersist } from '../shell/persistence.js';
import { href } from '../shell/route.js';
import { entryOf, listSeats, type Entry } from '../shell/saves/store.js';
import { read, remove, write } from '../shell/storage.js';

/** A finished game's ticket is kept for its rematch. */
const keepFinishedMs = 30 * 24 * 3_600_000;

const ticketSchema = v.object({
  token: v.string(),
  invite: v.string(),
  /** Whether this device has started the game, and has yet to be shown its links. */
  isNew: v.optional(v.boolean()),
  /** When the game's save was stored here, to tell that save from one changed since. */
  keptAt: v.optional(v.string()),
});

/** What lets this device act in a game, and invite others to it. */
export type Ticket = v.InferOutput<typeof ticketSchema>;

const keyOf = (game: string, id: string) => href(game, 'online', id).replace('#', 'seat');

export function readTicket(game: string, id: string): Ticket | undefined {
  const text = entryOf(read(keyOf(game, id)))?.text;
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), ticketSchema), text);
  return result.success ? result.output : undefined;
}

export function writeTicket(
  game: string,
  id: string,
  ticket: Ticket,
  line: { title: string; finished: boolean },
): void {
  const savedAt = new Date().toISOString();
  const entry: Entry = { ...line, status: 'Online', savedAt, text: JSON.stringify(ticket) };
  write(keyOf(game, id), JSON.stringify(entry));
}

/** Stores the ticket of a game that has just been started or joined, and clears out old ones. */
export function takeSeat(game: string, id: string, ticket: Ticket, title: string): void {
  for (const { key, entry } of listSeats()) {
    if (entry?.finished && Date.now() - Date.parse(entry.savedAt) > keepFinishedMs) remove(key);
  }
  writeTicket(game, id, ticket, { title, finished: false });
  askToPersist();
}
