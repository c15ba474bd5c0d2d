// Speaks boardgame.io's protocol directly, since its own client would also play each move.
import { io, type Socket } from 'socket.io-client';
import type { Script, Table } from './scripts.js';

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return (await response.json()) as Answer;
}

const heard = (socket: Socket, event: string) =>
  new Promise((resolve) => socket.once(event, resolve));

export async function openPeerTable(site: string, { board }: Script): Promise<Table> {
  const lobby = `${site}/games/fish`;
  const newMatch = { numPlayers: 2, setupData: board };
  const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, newMatch);
  const players: { playerID: string; credentials: string; socket: Socket }[] = [];
  for (const playerID of ['0', '1']) {
    const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
      `${lobby}/${matchID}/join`,
      { playerID, playerName: playerID },
    );
    const socket = io(`${site}/fish`, { transports: ['websocket'], forceNew: true });
    await heard(socket.emit('sync', matchID, playerID, credentials, 2), 'sync');
    players.push({ playerID, credentials, socket });
  }
  let stateID = 0;
  return {
    play(action) {
      const { playerID, credentials, socket } = players[action.player === 'red' ? 0 : 1]!;
      const args = action.type === 'place' ? [action.at] : [action.from, action.to];
      const payload = { type: action.type, args, playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, stateID++, matchID, playerID);
      return Promise.all(players.map((player) => heard(player.socket, 'update')));
    },
    close: () => players.forEach(({ socket }) => socket.close()),
  };
}
