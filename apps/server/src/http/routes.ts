import type { Joined } from '@games/client/protocol';
import type { FastifyInstance } from 'fastify';
import { limits } from '../limits.js';
import { act, resign, undo, wantRematch, type Decision } from '../match/decisions.js';
import type { Match } from '../match/match.js';
import { saveOf } from '../match/snapshot.js';
import { Refused } from '../refusal.js';
import type { Rooms } from '../rooms/rooms.js';
import { hashOf, newSecret } from '../tokens.js';
import { readAction, readChange, readJoin, readNewGame } from './bodies.js';
import { playerOf, visitorOf, type GameRequest } from './visitor.js';

/** The requests under `/api/games`. `scale` multiplies what one address may do. */
export function gameRoutes(api: FastifyInstance, rooms: Rooms, scale: number): void {
  const rateLimit = { max: limits.newGamesPerTenMinutes * scale, timeWindow: 600_000 };
  const makesGame = { config: { rateLimit } };

  /** The handler of a request by which a player changes a game. */
  const changing =
    <Body extends { key: string }>(
      readBody: (body: unknown) => Body,
      decide: (match: Match, seat: number, body: Body) => Decision,
    ) =>
    async (request: GameRequest) => {
      const { room, seat } = await playerOf(rooms, request);
      const body = readBody(request.body);
      return room.request({ seat, key: body.key }, () => decide(room.match, seat, body));
    };

  api.post('/games', makesGame, ({ body }) => rooms.create(readNewGame(body)));

  api.post('/games/:id/join', async ({ params, body }: GameRequest): Promise<Joined> => {
    const room = await rooms.find(params.id);
    const { invite, name, token = newSecret() } = readJoin(body);
    const { start } = room.match;
    if (hashOf(invite) !== start.invite) {
      throw new Refused('wrong-invite', 'This invitation is not for this game.', 403);
    }
    if (start.shared) return { seat: 0, token: invite };
    return { seat: await room.join(name, hashOf(token)), token };
  });

  api.get('/games/:id', async (request: GameRequest, reply) => {
    const { room, seat } = await visitorOf(rooms, request);
    return reply.type('application/json').send(room.textFor(seat));
  });

  api.get('/games/:id/save', async (request: GameRequest) => {
    const { room, seat } = await visitorOf(rooms, request);
    return saveOf(room.match, seat);
  });

  api.post(
    '/games/:id/actions',
    changing(readAction, (match, seat, { action, after }) => act(match, seat, action, after)),
  );
  api.post(
    '/games/:id/undo',
    changing(readChange, (match, _, { after }) => undo(match, after)),
  );
  api.post('/games/:id/resign', changing(readChange, resign));
  api.post(
    '/games/:id/rematch',
    makesGame,
    changing(readChange, (match, seat) => {
      rooms.checkBotsFor(match.seats);
      return wantRematch(match, seat);
    }),
  );
}
