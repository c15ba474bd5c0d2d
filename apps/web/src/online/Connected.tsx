import { Connection, OnlineError, type Live } from '@games/client';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { messageOf } from '../shell/ui/messages.js';
import { Loading, Problem } from '../shell/ui/Page.js';
import { site } from './site.js';

type Child = (connection: Connection, live: Live<unknown, unknown>) => ReactNode;

interface Props {
  id: string;
  /** Without one, the game is watched. */
  token?: string | undefined;
  children: Child;
}

const isUnreachable = (error: unknown) =>
  error instanceof OnlineError && error.code === 'unreachable';

/** Follows a game for as long as it is on show, or says why it cannot. */
export function Connected({ id, token, children }: Props) {
  const [result, setResult] = useState<{ connection?: Connection; error?: unknown }>({});

  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;

    function follow(connection: Connection) {
      if (signal.aborted) {
        connection.close();
        return;
      }
      signal.addEventListener('abort', () => connection.close());
      // A phone that has slept may hold a socket that is dead without knowing it.
      const wake = () => !document.hidden && connection.wake();
      document.addEventListener('visibilitychange', wake, { signal });
      addEventListener('online', wake, { signal });
      setResult({ connection });
    }

    function open() {
      Connection.open({ site: site(), id: encodeURIComponent(id), token }).then(
        follow,
        (error: unknown) => {
          if (signal.aborted) return;
          setResult({ error });
          if (isUnreachable(error)) open();
        },
      );
    }

    open();
    return () => left.abort();
  }, [id, token]);

  const { connection, error } = result;
  if (connection) return <Following connection={connection}>{children}</Following>;
  if (!error) return <Loading />;
  return isUnreachable(error) ? (
    <Problem title="The server does not answer">
      The game will open by itself when the server is back.
    </Problem>
  ) : (
    <Problem title="This game cannot be opened">{messageOf(error)}</Problem>
  );
}

function Following({ connection, children }: { connection: Connection; children: Child }) {
  return children(connection, useSyncExternalStore(connection.subscribe, connection.current));
}
