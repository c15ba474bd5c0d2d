import { once } from 'node:events';
import { expect, test } from 'vitest';
import { playOne } from './players.js';
import { seated } from './server.js';
import { onEachDatabase } from './setups.js';

const row = (column) =>
  [5, 4, 3, 3, 2].map((length, i) => ({ at: `${column}${2 * i + 1}`, length, direction: 'e' }));

onEachDatabase((at, setup) => {
  test('games that differ in one hidden fleet look the same until a shot tells them apart', async () => {
    async function transcript(hidden) {
      const { id, tokens } = await seated(at, { game: 'battleship', seats: 2 });
      const sockets = [await at(1).listen(id, tokens[1]), await at(0).listen(id)];
      const seen = [];
      const steps = [
        [0, { type: 'place', fleet: hidden }],
        [0, { type: 'ready' }],
        [1, { type: 'fire', at: 'A1' }],
        [1, { type: 'place', fleet: row('A') }],
        [1, { type: 'ready' }],
        [1, { type: 'place', player: 0, fleet: row('A') }],
        [0, { type: 'fire', at: 'A1' }],
        [1, { type: 'fire', at: 'J10' }],
        [0, { type: 'fire', at: 'A2' }],
        [1, { type: 'fire', at: 'J10' }],
        [1, { type: 'fire', at: 'A1' }],
      ];
      for (const [seat, fields] of steps) {
        const action = { player: seat, ...fields };
        const answer = await at(seat).send(id, tokens[seat], 'actions', { action });
        const answers = seat === 1 ? [answer] : [];
        for (const token of [tokens[1], undefined]) {
          answers.push(await at(1).get(id, token));
          answers.push(await at(1).request(`/games/${id}/save`, { token }));
        }
        const { version } = await at(0).get(id);
        for (const { last } of sockets) await expect.poll(() => last().version).toBe(version);
        seen.push([
          ...answers.map(({ text }) => text),
          ...sockets.map(({ texts }) => texts.join()),
        ]);
      }
      return seen;
    }
    const [one, other] = [await transcript(row('A')), await transcript(row('C'))];
    expect(one.slice(0, -1)).toEqual(other.slice(0, -1));
    expect(one.at(-1)).not.toEqual(other.at(-1));
  });

  test('a starter who takes the other seat has used up the invitation', async () => {
    const { id, invite } = await seated(at, { game: 'battleship', seats: 2 });
    const late = await at(1).request(`/games/${id}/join`, { body: { invite, name: 'Bo' } });
    expect([late.status, late.error.code]).toEqual([409, 'full']);
    expect((await at(1).get(id, invite)).status).toBe(403);
  });

  test('no token or invitation is stored or logged', async () => {
    const table = await seated(at, { game: 'battleship', seats: 2 });
    await playOne(at, table);
    const kept = JSON.stringify(await setup.dump());
    const logged = setup.servers.map(({ stderr }) => stderr).join();
    expect(kept).toContain(table.id);
    for (const secret of [...table.tokens, table.invite])
      expect(kept + logged).not.toContain(secret);
    expect(logged).not.toContain(table.id);
  });

  test('a seat acts only for itself, with its own token', async () => {
    const { id, tokens } = await seated(at, { game: 'fish', seats: 2 });
    const stranger = await seated(at, { game: 'fish', seats: 2 });
    const place = { type: 'place', player: 'red', at: [0, 0] };
    const refusals = [
      [undefined, place],
      [stranger.tokens[0], place],
      [tokens[1], place],
      [tokens[0], { type: 'remove', player: 'white', reason: 'cheated' }],
      [tokens[0], { type: 'forfeit', player: 'white', reason: 'resigned' }],
    ].map(([token, action]) => at(0).send(id, token, 'actions', { action }));
    expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([
      401, 403, 409, 409, 409,
    ]);
    expect((await at(0).send(id, tokens[0], 'undo')).error.code).toBe('not-allowed');
    expect((await at(0).get(id)).steps.count).toBe(0);
    await expect(at(0).listen(id, stranger.tokens[0])).rejects.toThrow('403');
  });

  test('a wrong value anywhere in a request is refused with a code and a sentence', async () => {
    const { id, invite, token } = await at(0).request('/games', {
      body: { game: 'fish', seats: 2 },
    });
    const wrong = [null, -1, 1e99, '', '\0', 'x'.repeat(5000), [], [[null]], { a: 1 }];
    const requests = [
      ['/games', { game: 'battleship', seats: 2, rules: 'salvo', moveSeconds: 5, shared: false }],
      [`/games/${id}/join`, { invite, name: ' ', token: 'x'.repeat(32) }],
      [`/games/${id}/actions`, { key: 'k', action: {}, after: 0 }],
    ];
    for (const [path, good] of requests) {
      const bodies = Object.keys(good).flatMap((key) => wrong.map((v) => ({ ...good, [key]: v })));
      for (const body of [...bodies, ...wrong, { ...good, extra: 1 }, '{', '['.repeat(30_000)]) {
        if (body?.name === '\0') continue;
        const { status, error } = await at(0).request(path, { token, body });
        expect([Math.floor(status / 100), error], JSON.stringify(body).slice(0, 200)).toEqual([
          4,
          { code: expect.any(String), message: expect.stringMatching(/^.{10,300}$/) },
        ]);
      }
    }
    for (const path of [
      '/games/%00',
      '/games/%',
      `/games/${'0'.repeat(32)}`,
      '/x',
      `/games/${id}/live`,
    ]) {
      expect(await at(0).request(path)).toMatchObject({ error: { code: expect.any(String) } });
    }
    expect((await at(0).request('/games', { body: ' '.repeat(40_000) })).status).toBe(413);
    expect(at(0).stderr).not.toContain('failed');
  });

  test('a name stays the text that it was', async () => {
    const name = `'); DROP TABLE events; -- <b>\\u0000 🐧`;
    const { id } = await seated(at, { game: 'bowling', seats: [{ name }] });
    expect((await at(1).get(id)).seats[0].name).toBe(name);
  });

  test('a seat can store only so much, and bowling has no clock to stall', async () => {
    const timed = await at(0).request('/games', {
      body: { game: 'bowling', seats: 2, moveSeconds: 5 },
    });
    expect(timed.status).toBe(400);
    const { id, tokens } = await seated(at, { game: 'bowling', seats: 100 });
    const answers = [];
    for (let i = 0; i < 91; i++) {
      const action = { type: i % 2 ? 'resume' : 'skip', player: 0 };
      answers.push((await at(0).send(id, tokens[0], 'actions', { action })).error?.code);
    }
    expect(answers).toEqual([...Array(90).fill(undefined), 'limit-exceeded']);
    expect((await at(1).send(id, tokens[1], 'resign')).status).toBe(200);
  });

  test('a socket that floods is dropped', async () => {
    const { id } = await seated(at, { game: 'fish', seats: 2 });
    const { socket } = await at(0).listen(id);
    for (let i = 0; i < 200; i++) socket.send('hello');
    expect((await once(socket, 'close'))[0]).toBe(1006);
  });

  test('a client that never reads is dropped, and the others play on', async () => {
    const seats = Array.from({ length: 100 }, (_, i) => ({ name: `${i}`.padEnd(100, '€') }));
    const { id, token } = await at(0).request('/games', {
      body: { game: 'bowling', seats, shared: true },
    });
    const deaf = await at(0).listen(id, token);
    deaf.socket.pause();
    const { socket, texts } = await at(0).listen(id, undefined, '?presence');
    let [sent, present] = [0, [0]];
    socket.on('message', () => (present = JSON.parse(texts.pop()).present ?? present));
    for (; present.length > 0 && sent < 2000; sent++) {
      const action = { type: sent % 2 ? 'resume' : 'skip', player: 0 };
      expect((await at(0).send(id, token, 'actions', { action })).status).toBe(200);
    }
    expect(present).toEqual([]);
  });
});
