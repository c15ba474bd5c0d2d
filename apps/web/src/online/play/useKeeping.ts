import type { Connection, Snapshot } from '@games/client';
import { useEffect, useEffectEvent } from 'react';
import { go, href } from '../../shell/route.js';
import type { Format } from '../../shell/saves/format.js';
import { entryOf, keyOf, receive, storeSave } from '../../shell/saves/store.js';
import { read } from '../../shell/storage.js';
import { readTicket, takeSeat, writeTicket, type Ticket } from '../tickets.js';
import { titleOf } from '../wording.js';
import { report } from './report.js';

/** Stores a finished game as an ordinary save, and returns the time that it bears. */
function keep(format: Format, json: unknown, keptAt: string | undefined): string {
  const save = format.parse(JSON.stringify(json));
  // A sheet can be corrected after its end. Its earlier save gives way, unless that was edited here.
  const isUntouched =
    keptAt !== undefined && entryOf(read(keyOf(format, save.id)))?.savedAt === keptAt;
  if (isUntouched) storeSave(format, save);
  else receive(format, save);
  return save.savedAt;
}

/** Keeps this device up with a game: its line under Continue, then its save, then its rematch. */
export function useKeeping(
  id: string,
  ticket: Ticket | undefined,
  connection: Connection,
  snapshot: Snapshot,
  format: Format,
): void {
  const catchUp = useEffectEvent(async (signal: AbortSignal) => {
    const { game, over, rematch } = snapshot;
    if (ticket) {
      const { token, invite } = ticket;
      const title = titleOf(snapshot);
      const save = over ? await connection.save() : undefined;
      if (signal.aborted) return;
      const earlier = readTicket(game, id)?.keptAt;
      const keptAt = over ? keep(format, save, earlier) : earlier;
      writeTicket(game, id, { token, invite, keptAt }, { title, finished: over });
      if (rematch.id && !readTicket(game, rematch.id))
        takeSeat(game, rematch.id, { token, invite }, title);
    }
    if (rematch.id) go(href(game, ticket ? 'online' : 'watch', rematch.id), { replace: true });
  });

  useEffect(() => {
    const left = new AbortController();
    void report(catchUp(left.signal));
    return () => left.abort();
  }, [snapshot.version]);
}
