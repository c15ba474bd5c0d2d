import { fileURLToPath } from 'node:url';
import rateLimit from '@fastify/rate-limit';
import serveStatic from '@fastify/static';
import websocket from '@fastify/websocket';
import { SUBPROTOCOL, type Health } from '@games/client/protocol';
import fastify, { type FastifyInstance } from 'fastify';
import { isLocal, networkUrls } from '../addresses.js';
import { limits } from '../limits.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Store } from '../store/store.js';
import { sendFailure } from './failures.js';
import { liveRoute } from './live.js';
import { gameRoutes } from './routes.js';

export interface AppOptions {
  readonly host: string;
  /** The addresses of the proxies whose X-Forwarded-For is believed. */
  readonly trustProxy?: string | undefined;
  /** Multiplies what one address may do. */
  readonly scaleLimits: number;
}

const SITE = fileURLToPath(new URL('site', import.meta.url));

const PAGE_HEADERS = {
  'content-security-policy': "frame-ancestors 'none'; object-src 'none'; base-uri 'self'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** The site and the games, over HTTP. */
export async function createApp(
  rooms: Rooms,
  store: Store,
  { host, trustProxy, scaleLimits }: AppOptions,
): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30_000,
    trustProxy: trustProxy ?? false,
    frameworkErrors: sendFailure,
  });
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler(sendFailure);
  app.setNotFoundHandler((request, reply) => sendFailure({ statusCode: 404 }, request, reply));

  await app.register(websocket, {
    options: { maxPayload: 1024, handleProtocols: () => SUBPROTOCOL },
    errorHandler: (_, socket) => socket.terminate(),
    // A sleeping phone would never answer a polite goodbye, and clients reconnect anyway.
    preClose() {
      for (const socket of app.websocketServer.clients) socket.terminate();
    },
  });

  await app.register(
    async (api) => {
      await api.register(rateLimit, {
        max: limits.requestsPerMinute * scaleLimits,
        timeWindow: 60_000,
        addHeadersOnExceeding: {
          'x-ratelimit-limit': false,
          'x-ratelimit-remaining': false,
          'x-ratelimit-reset': false,
        },
      });
      api.addHook('onRequest', (_, reply, done) => {
        reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
        done();
      });
      api.get('/health', async ({ hostname, socket }): Promise<Health> => {
        await store.ping();
        const [address] = isLocal(hostname) ? networkUrls(host, socket.localPort!) : [];
        return { ok: true, address };
      });
      gameRoutes(api, rooms, scaleLimits);
      liveRoute(api, rooms, scaleLimits);
    },
    { prefix: '/api' },
  );

  await app.register(async (site) => {
    site.addHook('onSend', (request, reply, _, done) => {
      // A file in assets/ has its content's hash in its name.
      const lasts = request.url.startsWith('/assets/') && reply.statusCode < 400;
      reply.headers(PAGE_HEADERS);
      reply.header('cache-control', lasts ? 'max-age=31536000, immutable' : 'no-cache');
      done();
    });
    await site.register(serveStatic, { root: SITE, wildcard: false });
  });
  return app;
}
