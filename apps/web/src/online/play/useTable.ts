import type { Connection, Snapshot } from '@games/client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { GameScreens } from '../../shell/catalog.js';
import type { Table } from '../../shell/play/table.js';
import { useOutbox } from './outbox.js';
import { report } from './report.js';
import { Scorer } from './scorer.js';
import { useRecord } from './useRecord.js';

const noScorer = { subscribe: () => () => undefined, current: () => undefined };

/** The snapshot's view, as the same object for as long as the game has not changed. */
function useView(snapshot: Snapshot): unknown {
  const [held, hold] = useState(snapshot);
  if (held.version !== snapshot.version) hold(snapshot);
  return held.view;
}

/** A game on the server, as a game's screens take it. */
export function useTable(
  id: string,
  connection: Connection,
  snapshot: Snapshot,
  offer: GameScreens['online'],
): { table: Table; unsent: number } {
  const { seat, seats, shared } = snapshot;
  const view = useView(snapshot);
  const save = useRecord(connection, snapshot);
  const [scorer] = useState(() =>
    shared && seat !== null && 'predict' in offer ? new Scorer(id, connection, offer) : undefined,
  );
  useEffect(() => scorer?.start(), [scorer]);
  const sheet = useSyncExternalStore((scorer ?? noScorer).subscribe, (scorer ?? noScorer).current);

  const outbox = useOutbox(id, connection, seat);

  async function dispatch(...actions: unknown[]) {
    if (!scorer) return outbox.send(...actions);
    for (const action of actions) if (!(await scorer.enter(action))) return false;
    return true;
  }

  const table: Table = {
    view: sheet?.view ?? view,
    names: seats.map(({ name }) => name),
    seats: seat === null ? [] : shared ? [...seats.keys()] : [seat],
    dispatch,
    save,
    history: sheet?.history,
    rematch: seat === null ? undefined : () => void report(connection.rematch()),
  };
  return { table, unsent: sheet?.unsent ?? outbox.unsent };
}
