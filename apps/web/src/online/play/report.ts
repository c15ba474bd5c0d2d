import { OnlineError } from '@games/client';
import { messageOf, notify } from '../../shell/ui/messages.js';

/** Whether a request was given up. A connection does that only once its page has been left. */
export function isAbandoned(error: unknown): boolean {
  return error instanceof OnlineError && error.code === 'unreachable';
}

/** Resolves to whether the server took a request, and shows its refusal if not. */
export function report(request: Promise<unknown>): Promise<boolean> {
  return request.then(
    () => true,
    (error: unknown) => {
      if (!isAbandoned(error)) notify(messageOf(error), 'error');
      return false;
    },
  );
}
