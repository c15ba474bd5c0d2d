import { Connection, joinGame, newToken, parseLink, formatLink, startGame } from '@games/client';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { playOne } from './players.js';
import { seated } from './server.js';
import { onEachDatabase, query } from './setups.js';

/** A hundred take minutes, so they are run by hand: KILLS=100 pnpm vitest run healing. */
const KILLS = Number(process.env.KILLS ?? 5);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function connect(server, id, token) {
  const connection = await Connection.open({ site: `${server.url}/`, id, token, WebSocket });
  onTestFinished(() => connection.close());
  return connection;
}

onEachDatabase((at, setup) => {
  test(
    'kills under load lose no acknowledged action and apply none twice',
    { timeout: 0 },
    async () => {
      let killing = true;
      // Any correction is legal at any time, so one that was applied twice would show in the save.
      async function scorer(index) {
        const sheets = [];
        while (killing) {
          const site = `${at(index).url}/`;
          const game = { game: 'bowling', seats: 1, shared: true };
          const created = await startGame(site, game).catch(() => sleep(50));
          if (!created) continue;
          const sheet = { id: created.id, actions: [] };
          sheets.push(sheet);
          for (let i = 0; killing && i < 2000; i++) {
            const fix = { type: 'correct', player: 0, frame: 1, ball: 1, result: i % 10 };
            const action = i === 0 ? { type: 'bowl', player: 0, result: 0 } : fix;
            const send = (tries) =>
              at(index + tries)
                .send(sheet.id, created.token, 'actions', { key: String(i), action })
                .catch(() => sleep(20).then(() => send(tries + 1)));
            expect(await send(0)).toMatchObject({ status: 200, version: i + 1 });
            sheet.actions.push(action);
          }
        }
        return sheets;
      }
      const scorers = Promise.all([0, 1, 2, 3, 4, 5].map(scorer));
      for (let kill = 0; kill < KILLS; kill++) {
        await sleep(100 + ((kill * 37) % 150));
        await at(kill).stop('SIGKILL');
        await at(kill).start();
      }
      killing = false;
      const sheets = (await scorers).flat();
      expect(sheets.flatMap(({ actions }) => actions).length).toBeGreaterThan(0);
      for (const { id, actions } of sheets) {
        expect((await at(0).request(`/games/${id}/save`)).actions).toEqual(actions);
      }
    },
  );

  test('a client acts through a restart, and its opponent hears of it', async () => {
    const site = `${at(0).url}/`;
    const { id, token, invite } = await startGame(site, { game: 'bowling', seats: 2 });
    const link = parseLink(formatLink({ site, id, invite }));
    const joined = await joinGame(link, 'Bo', newToken());
    const [ann, bo] = [await connect(at(0), id, token), await connect(at(1), id, joined.token)];
    await expect.poll(() => ann.current().present).toEqual([0, 1]);
    expect(await at(0).stop()).toBe(0);
    await expect.poll(() => ann.current().connected).toBe(false);
    const balls = [3, 3].map((result) => ann.act({ type: 'bowl', player: 0, result }));
    await at(0).start();
    await Promise.all(balls);
    expect(ann.current().snapshot.view.games[0][0]).toEqual([3, 3]);
    await expect.poll(() => bo.current().snapshot.toAct).toEqual([1]);
    await expect.poll(() => ann.current()).toMatchObject({ connected: true, present: [0, 1] });
    await expect(ann.act({ type: 'bowl', player: 0, result: 1 })).rejects.toMatchObject({
      code: 'out-of-turn',
    });
  });

  test('a bot that was to move when the server died moves afterwards', async () => {
    const table = await seated(at, { game: 'fish', seats: [{}, { bot: 'expert' }] });
    await playOne(at, table);
    await Promise.all(setup.servers.map((server) => server.stop('SIGKILL')));
    await Promise.all(setup.servers.map((server) => server.start()));
    await expect.poll(() => at(1).get(table.id)).toMatchObject({ toAct: [0], remaining: [0, 1] });
  });

  test.runIf(setup.name === 'postgres')(
    'updates go on after the database drops its connections',
    async () => {
      const table = await seated(at, { game: 'fish', seats: 2 });
      const { last } = await at(1).listen(table.id);
      await query(
        setup.url,
        'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
      );
      const ann = await connect(at(0), table.id, table.tokens[0]);
      await ann.act({ type: 'place', player: 'red', at: [0, 0] });
      await expect.poll(() => last().toAct).toEqual([1]);
    },
  );

  test.runIf(setup.name === 'postgres').each([
    [
      'is cut off',
      "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted AND relation = 'events'::regclass",
    ],
    ['gets no answer', 'SELECT 1'],
  ])('a write that %s fails alone, and can be sent again', async (_, sql) => {
    const { id, tokens } = await seated(at, { game: 'bowling', seats: 1 });
    const body = { key: 'k', action: { type: 'bowl', player: 0, result: 3 } };
    const locker = new pg.Client({ connectionString: setup.url });
    await locker.connect();
    await locker.query('BEGIN; LOCK TABLE events IN EXCLUSIVE MODE');
    const answer = at(0).send(id, tokens[0], 'actions', body);
    const waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'events'::regclass";
    await expect.poll(async () => (await locker.query(waiting)).rowCount).toBeGreaterThan(0);
    await locker.query(sql);
    expect((await answer).status).toBe(503);
    await locker.end();
    expect((await at(0).send(id, tokens[0], 'actions', body)).status).toBe(200);
    expect((await at(1).get(id)).view.games[0][0]).toEqual([3]);
  });

  test.runIf(setup.name === 'postgres')(
    'a write behind one that is cut off is stored',
    async () => {
      const body = { action: { type: 'bowl', player: 0, result: 3 } };
      const waiting = "FROM pg_locks WHERE NOT granted AND relation = 'events'::regclass";
      const newSheet = async () => {
        const { id, tokens } = await seated(at, { game: 'bowling', seats: 1 });
        return () => at(0).send(id, tokens[0], 'actions', body);
      };
      // The cut connection is a danger only until its socket closes, which is a matter of luck.
      for (let round = 0; round < 5; round++) {
        const [bowlFirst, bowlSecond] = [await newSheet(), await newSheet()];
        const locker = new pg.Client({ connectionString: setup.url });
        await locker.connect();
        await locker.query('BEGIN; LOCK TABLE events IN EXCLUSIVE MODE');
        const first = bowlFirst();
        await expect
          .poll(async () => (await locker.query(`SELECT 1 ${waiting}`)).rowCount)
          .toBeGreaterThan(0);
        const second = bowlSecond();
        await sleep(50);
        await locker.query(`SELECT pg_terminate_backend(pid) ${waiting}`);
        const { status } = await first;
        await locker.end();
        expect([status, (await second).status]).toEqual([503, 200]);
      }
    },
  );
});
