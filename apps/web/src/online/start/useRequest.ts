import { useState } from 'react';
import { messageOf } from '../../shell/ui/messages.js';

/** Sends one request at a time, so that a second tap starts no second game, and keeps its error. */
export function useRequest() {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  function send(request: () => Promise<void>) {
    if (state.busy) return;
    setState({ busy: true });
    request().catch((error: unknown) => setState({ error: messageOf(error) }));
  }
  return { ...state, send };
}
