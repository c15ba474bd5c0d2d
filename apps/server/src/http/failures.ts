import type { Failure } from '@games/client/protocol';
import { GameError } from '@games/core';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { limits } from '../limits.js';
import { logFailure } from '../log.js';
import { Refused } from '../refusal.js';

/** The framework's own refusals, by status. Its sentences may quote the request, so none is kept. */
const FRAMEWORK = new Map<unknown, readonly [code: string, message: string]>([
  [400, ['invalid-request', 'The address is malformed, or the body is not JSON.']],
  [404, ['not-found', 'There is nothing at this address.']],
  [413, ['limit-exceeded', `A body has at most ${limits.bodyBytes} bytes.`]],
  [415, ['invalid-request', 'A body must be sent with Content-Type: application/json.']],
  [429, ['rate-limited', 'This address has sent too many requests. Try again in a while.']],
]);

function refusalFor(error: unknown, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof GameError) return new Refused(error.code as string, error.message);
  const { statusCode = 500 } = error as Partial<FastifyError>;
  if (statusCode < 500) {
    const [code, message] = FRAMEWORK.get(statusCode) ?? ['invalid-request', 'That is refused.'];
    return new Refused(code, message, statusCode);
  }
  logFailure(`${request.method} ${request.routeOptions.url ?? ''} failed`, error);
  return new Refused('unavailable', 'The server cannot do that just now. Try again.', 503);
}

/** Answers whatever was thrown in the one form that clients know. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message } = refusalFor(error, request);
  const failure: Failure = { error: { code, message } };
  void reply.status(status).send(failure);
}
