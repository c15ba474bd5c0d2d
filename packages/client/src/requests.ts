import { v4 as uuid } from 'uuid';
import type { Link } from './links.js';
import type { Created, Failure, Health, Joined, NewGame, Snapshot } from './protocol.js';

/** The server's refusal, or with the code `unreachable` the want of an answer. */
export class OnlineError extends Error {
  override readonly name = 'OnlineError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

interface RequestOptions {
  /** Makes the request a POST. */
  readonly body?: object;
  readonly token?: string | undefined;
  /** How often to ask before giving up. Only a request that is safe to repeat has more than 1. */
  readonly tries: number;
  readonly signal?: AbortSignal;
}

const TIMEOUT_MS = 10_000;
const LONGEST_WAIT_MS = 3_000;
/** About ten seconds' worth, which outlasts a restart of the server. */
export const SOME_TRIES = 7;

/** Waits for a time, or until one of the signals is aborted. */
function pause(ms: number, ...signals: (AbortSignal | undefined)[]): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signals.some((signal) => signal?.aborted) ? 0 : ms);
    function end() {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener('abort', end);
      resolve();
    }
    for (const signal of signals) signal?.addEventListener('abort', end);
  });
}

/** The answer to one try, or `undefined` if neither a result nor a refusal came. */
async function tryOnce(url: URL, options: RequestOptions): Promise<object | undefined> {
  const { body, token, signal } = options;
  const patience = new AbortController();
  void pause(TIMEOUT_MS, signal, patience.signal).then(() => patience.abort());
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    return response.status < 500 ? ((await response.json()) as object) : undefined;
  } catch {
    return undefined;
  } finally {
    patience.abort();
  }
}

/** Asks the server at `site`. Throws an `OnlineError` if it refuses or cannot be reached. */
export async function request<Answer>(
  site: string,
  path: string,
  options: RequestOptions,
): Promise<Answer> {
  const url = new URL(`api/${path}`, site);
  for (let tried = 1; !options.signal?.aborted; tried++) {
    const answer = await tryOnce(url, options);
    const isLast = tried >= options.tries;
    if (answer && !('error' in answer)) return answer as Answer;
    const error = (answer as Failure | undefined)?.error;
    if (error && (isLast || error.code !== 'rate-limited')) {
      throw new OnlineError(error.code, error.message);
    }
    if (isLast) break;
    await pause(Math.min(100 * 2 ** tried, LONGEST_WAIT_MS), options.signal);
  }
  throw new OnlineError('unreachable', `No games server answers at ${url.host}.`);
}

/** The address to put in links, which is not `site` for someone who has opened localhost. */
export async function siteForOthers(site: string): Promise<string> {
  const { address } = await request<Health>(site, 'health', { tries: SOME_TRIES });
  return address ? `${address}/` : site;
}

/** Starts a game. The caller holds its first seat. */
export function startGame(site: string, game: NewGame): Promise<Created> {
  return request(site, 'games', { body: game, tries: 1 });
}

/** A game as a spectator sees it just now. */
export function peekAt({ site, id }: Link): Promise<Snapshot> {
  return request(site, `games/${id}`, { tries: SOME_TRIES });
}

/** A token to join with. Store it before joining, and an interrupted join loses no seat. */
export const newToken = (): string => uuid();

/** Takes the next free seat. The same token again gets the same seat. */
export function joinGame({ site, id, invite }: Link, name: string, token: string): Promise<Joined> {
  return request(site, `games/${id}/join`, { body: { invite, name, token }, tries: SOME_TRIES });
}
