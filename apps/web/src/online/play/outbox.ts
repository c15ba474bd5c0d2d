// A seat's moves wait here until the server has answered, so they outlive their page. Each has a
// key, by which the server knows one that had reached it after all. So the tabs of a browser share
// one list, to which each only adds, and any of them may send all of it.
import type { Connection } from '@games/client';
import { useEffect, useRef, useSyncExternalStore } from 'react';
import { v4 as uuid } from 'uuid';
import * as v from 'valibot';
import { read, remove, useStored, write } from '../../shell/storage.js';
import { messageOf, notify } from '../../shell/ui/messages.js';
import { counted } from '../../shell/words.js';
import { isAbandoned } from './report.js';

const moveSchema = v.object({ key: v.string(), action: v.unknown() });
const movesSchema = v.pipe(v.string(), v.parseJson(), v.array(moveSchema));

type Move = v.InferOutput<typeof moveSchema>;

function movesIn(text: string | undefined): Move[] {
  const result = v.safeParse(movesSchema, text);
  return result.success ? result.output : [];
}

function takeOut(box: string, moves: readonly Move[]): void {
  const rest = movesIn(read(box)).filter(({ key }) => moves.every((move) => move.key !== key));
  if (rest.length > 0) write(box, JSON.stringify(rest));
  else remove(box);
}

/** Resolves to whether the server has made them all. A refusal drops those that follow it. */
async function deliver(box: string, connection: Connection, moves: readonly Move[], late = false) {
  for (const move of moves) {
    try {
      await connection.act(move.action, move.key);
      takeOut(box, [move]);
    } catch (error) {
      if (isAbandoned(error)) return false;
      // Some may have been answered meanwhile, through another delivery.
      const waiting = new Set(movesIn(read(box)).map(({ key }) => key));
      const { length } = moves.filter(({ key }) => waiting.has(key));
      takeOut(box, moves);
      const loss = ` ${counted(length, 'waiting move')} ${length === 1 ? 'was' : 'were'} not made.`;
      notify(messageOf(error) + (late && length > 0 ? loss : ''), 'error');
      return false;
    }
  }
  return true;
}

/** Sends a seat's moves, and those that any page left whenever the server is there. A spectator has none. */
export function useOutbox(id: string, connection: Connection, seat: number | null) {
  const box = `moves/${id}/${String(seat)}`;
  const connected = useSyncExternalStore(
    connection.subscribe,
    () => connection.current().connected,
  );
  useEffect(() => {
    if (connected) void deliver(box, connection, movesIn(read(box)), true);
  }, [box, connection, connected]);

  const ownKeys = useRef(new Set<string>());

  async function send(...actions: unknown[]): Promise<boolean> {
    const waiting = movesIn(read(box));
    // This page does not show another's move, so a second one would be meant for the same turn.
    if (waiting.some(({ key }) => !ownKeys.current.has(key))) {
      notify('A move of yours is already waiting to be sent.', 'error');
      return false;
    }
    const moves = actions.map((action) => ({ key: uuid(), action }));
    for (const { key } of moves) ownKeys.current.add(key);
    write(box, JSON.stringify([...waiting, ...moves]));
    return deliver(box, connection, moves);
  }

  return { send, unsent: movesIn(useStored(box)).length };
}
