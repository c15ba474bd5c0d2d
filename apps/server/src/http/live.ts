import { HEARTBEAT_MS } from '@games/client/protocol';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { limits } from '../limits.js';
import { Refused, tooMany } from '../refusal.js';
import type { Watcher } from '../rooms/audience.js';
import type { Rooms } from '../rooms/rooms.js';
import { visitorOf, type GameRequest, type Visitor } from './visitor.js';

/** A client has nothing to say on its socket, so one that keeps talking is dropped. */
const MOST_MESSAGES = 100;

/** Drops a socket that stops answering pings, or that floods. */
function supervise(socket: WebSocket): void {
  let answered = true;
  let heard = 0;
  const pings = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
    heard = 0;
  }, 2 * HEARTBEAT_MS);
  const hear = () => {
    if (++heard > MOST_MESSAGES) socket.terminate();
  };
  socket.on('message', hear).on('ping', hear).on('pong', hear);
  socket.on('pong', () => (answered = true));
  socket.on('close', () => clearInterval(pings));
}

function follow(socket: WebSocket, { room, seat }: Visitor, wantsPresence: boolean): void {
  const watcher: Watcher = {
    seat,
    wantsPresence,
    send(text) {
      if (socket.bufferedAmount > limits.unreadBytes) socket.terminate();
      else socket.send(text);
    },
  };
  watcher.send(room.textFor(seat));
  room.audience.add(watcher);
  socket.on('close', () => room.audience.remove(watcher));
}

/** The socket that pushes a game's changes. `scale` multiplies what one address may open. */
export function liveRoute(api: FastifyInstance, rooms: Rooms, scale: number): void {
  const admitted = new WeakMap<FastifyRequest, Visitor>();
  const openByAddress = new Map<string, number>();

  function count(address: string, change: number): void {
    const open = (openByAddress.get(address) ?? 0) + change;
    if (open > 0) openByAddress.set(address, open);
    else openByAddress.delete(address);
  }

  api.route({
    method: 'GET',
    url: '/games/:id/live',
    // Refusing before the upgrade gives the client a status and a sentence.
    async preHandler(request: GameRequest) {
      const visitor = await visitorOf(rooms, request);
      visitor.room.audience.checkRoomFor(visitor.seat);
      if ((openByAddress.get(request.ip) ?? 0) >= limits.socketsPerAddress * scale) {
        throw tooMany('This address has too many connections open.');
      }
      if (api.websocketServer.clients.size >= limits.sockets) throw tooMany('The server is full.');
      admitted.set(request, visitor);
    },
    handler() {
      throw new Refused('not-a-socket', 'This address takes only a WebSocket.', 426);
    },
    wsHandler(socket, request) {
      const { ip } = request;
      count(ip, 1);
      socket.on('close', () => count(ip, -1));
      supervise(socket);
      follow(socket, admitted.get(request)!, 'presence' in (request.query as object));
    },
  });
}
