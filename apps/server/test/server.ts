// Starts the built server, and speaks to it as a client written from the manual would.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import WebSocket from 'ws';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

export const newFolder = () => mkdtempSync(join(tmpdir(), 'games-server-'));

export class TestServer {
  url = '';
  stderr = '';
  process;
  args;
  env;

  constructor(args, env = {}) {
    this.args = args;
    this.env = env;
  }

  /** Starts it, or starts it again on the same port. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    this.process = spawn(process.execPath, [MAIN, '--port', port, ...this.args], {
      env: { ...process.env, DATABASE_URL: '', ...this.env },
    });
    this.process.stderr.on('data', (text) => (this.stderr += text));
    for await (const line of createInterface(this.process.stdout)) {
      this.url = line;
      return this;
    }
    throw new Error(`The server did not start: ${this.stderr}`);
  }

  /** Resolves to the exit status. */
  async stop(signal = 'SIGTERM') {
    if (this.process.kill(signal)) await once(this.process, 'close');
    return this.process.exitCode;
  }

  async request(path, { token, body, headers } = {}) {
    const response = await fetch(`${this.url}/api${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, text, ...JSON.parse(text) };
  }

  get(id, token) {
    return this.request(`/games/${id}`, { token });
  }

  /** Posts a change, under a fresh key unless the body has one. */
  send(id, token, what, body = {}) {
    return this.request(`/games/${id}/${what}`, { token, body: { key: randomUUID(), ...body } });
  }

  /** An open socket, whose `texts` holds all that has come. */
  async listen(id, token, query = '') {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/games/${id}/live${query}`, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    const texts = [];
    socket.on('message', (data) => texts.push(String(data)));
    await once(socket, 'message');
    socket.on('error', () => undefined);
    return { socket, texts, last: () => JSON.parse(texts.at(-1)) };
  }
}

/** A new game whose seats for people are all taken. `at(seat)` is the server that a seat uses. */
export async function seated(at, body) {
  const { id, token, invite, error } = await at(0).request('/games', { body });
  if (error) throw new Error(error.message);
  const tokens = [token];
  for (const [seat, { free }] of (await at(1).get(id)).seats.entries()) {
    const joining = { body: { invite, name: `Guest ${seat}` } };
    if (free) tokens[seat] = (await at(seat).request(`/games/${id}/join`, joining)).token;
  }
  return { id, invite, tokens };
}
