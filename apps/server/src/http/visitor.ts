import type { FastifyRequest } from 'fastify';
import { Refused } from '../refusal.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { hashOf } from '../tokens.js';

export type GameRequest = FastifyRequest<{ Params: { id: string } }>;

/** Who has sent a request about a game. */
export interface Visitor<Seat = number | null> {
  readonly room: Room;
  /** `null` for a spectator. */
  readonly seat: Seat;
}

/** A token travels in a header, and never in a URL. A header without one is a wrong one. */
function tokenOf({ headers }: FastifyRequest): string | undefined {
  const { authorization, 'sec-websocket-protocol': protocols = '' } = headers;
  if (authorization !== undefined) return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  return /\bbearer\.([\w-]+)/.exec(protocols)?.[1];
}

async function seatIn(room: Room, token: string): Promise<number> {
  const hash = hashOf(token);
  // The seat may have just been given by another process.
  if (room.match.seatOf(hash) === undefined) await room.refresh();
  const seat = room.match.seatOf(hash);
  if (seat !== undefined) return seat;
  throw new Refused('wrong-token', 'This token holds no seat in this game.', 403);
}

/** A player or a spectator, in a room that has all that is stored. */
export async function visitorOf(rooms: Rooms, request: GameRequest): Promise<Visitor> {
  const room = await rooms.find(request.params.id);
  await room.refresh();
  const token = tokenOf(request);
  return { room, seat: token === undefined ? null : await seatIn(room, token) };
}

export async function playerOf(rooms: Rooms, request: GameRequest): Promise<Visitor<number>> {
  const room = await rooms.find(request.params.id);
  const token = tokenOf(request);
  if (token !== undefined) return { room, seat: await seatIn(room, token) };
  throw new Refused('no-token', "This needs a seat's token, as Authorization: Bearer TOKEN.", 401);
}
