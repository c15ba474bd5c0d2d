import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Created, Joined } from '@games/client';
import WebSocket from 'ws';
import type { Script, Table } from './scripts.js';

// The load comes from the same two cores, and `fetch` would take more of them than the server.
const agent = new Agent({ keepAlive: true });

function post<Answer>(url: string, body: object, token = ''): Promise<Answer> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', agent, headers }, (response) => {
      if (response.statusCode === 200) resolve(json(response) as Promise<Answer>);
      else reject(new Error(`The server answered ${String(response.statusCode)}.`));
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

export async function openOurTable(site: string, { board }: Script): Promise<Table> {
  const newGame = { game: 'fish', seats: 2, setup: { board } };
  const { id, token, invite } = await post<Created>(`${site}/api/games`, newGame);
  const url = `${site}/api/games/${id}`;
  const tokens = [token, (await post<Joined>(`${url}/join`, { invite, name: 'Bo' })).token];
  const sockets = tokens.map(
    (own) => new WebSocket(`${url}/live`, { headers: { authorization: `Bearer ${own}` } }),
  );
  const pushes = () => sockets.map((socket) => once(socket, 'message'));
  await Promise.all(pushes());
  let sent = 0;
  return {
    play(action) {
      const body = { key: String(sent++), action };
      const own = tokens[action.player === 'red' ? 0 : 1];
      return Promise.all([...pushes(), post(`${url}/actions`, body, own)]);
    },
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}
