import type { Connection, Snapshot } from '@games/client';
import { useEffect, useState } from 'react';
import type { Save } from '../../shell/saves/format.js';

/** `known` brought to the snapshot's step, if that takes nothing but the snapshot. */
function atStep(known: Save | undefined, steps: Snapshot['steps']): Save | undefined {
  if (!known || !steps) return undefined;
  const { count, last } = steps;
  if (known.actions.length === count) return known;
  if (known.actions.length > count) return { ...known, actions: known.actions.slice(0, count) };
  const isNext = known.actions.length === count - 1 && last && 'action' in last;
  return isNext ? { ...known, actions: [...known.actions, last.action] } : undefined;
}

/**
 * The record of a seated game without secrets, up to exactly the snapshot's view. It grows with
 * each push, and is fetched afresh only after a gap.
 */
export function useRecord(connection: Connection, { steps, shared }: Snapshot): Save | undefined {
  const [known, setKnown] = useState<Save>();
  const record = atStep(known, steps);
  if (record && record.actions.length > known!.actions.length) setKnown(record);

  const missing = record || shared ? undefined : steps?.count;
  useEffect(() => {
    // The screens work without it, and the next move asks again.
    if (missing !== undefined)
      connection.save().then(
        (save) => setKnown(save as Save),
        () => undefined,
      );
  }, [connection, missing]);
  return record;
}
