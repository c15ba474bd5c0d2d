import { game as battleship } from '@games/battleship/host';
import * as battleshipSaves from '@games/battleship/save';
import { game as bowling } from '@games/bowling/host';
import * as bowlingSaves from '@games/bowling/save';
import { game as fish } from '@games/fish/host';
import * as fishSaves from '@games/fish/save';
import { expect, test } from 'vitest';
import { firstLegal, playOne } from './players.js';
import { seated } from './server.js';
import { onEachDatabase } from './setups.js';

const ball = (player, result) => ({ type: 'bowl', player, result });

onEachDatabase((at) => {
  test.each([
    ['bowling', bowling, bowlingSaves],
    ['fish', fish, fishSaves],
    ['battleship', battleship, battleshipSaves],
  ])('a whole game of %s is the one that the engine plays', async (name, game, saves) => {
    const table = await seated(at, { game: name, seats: [{ name: 'Ann' }, { name: 'Bo' }] });
    const { id, tokens } = table;
    const receivers = [0, 1, null];
    const sockets = await Promise.all(receivers.map((s) => at(s ?? 1).listen(id, tokens[s])));
    const { view } = await at(0).get(id);
    let state =
      name === 'battleship' ? game.create({ seats: [{ name: 'A' }, { name: 'B' }] }) : view;
    let count = 0;
    for (let step; (step = await playOne(at, table)); count++) {
      state = game.apply(state, step.seat, step.action);
    }
    expect(game.isOver(state)).toBe(true);
    for (const [i, seat] of receivers.entries()) {
      const got = await at(i).get(id, tokens[seat]);
      expect(got).toMatchObject({ toAct: [], over: true, winners: game.winners(state), seat });
      expect(got.view).toEqual(game.view(state, seat));
      await expect.poll(() => sockets[i].texts.length).toBe(count + 1);
      expect(sockets[i].texts.at(-1)).toBe(got.text);
    }
    const { text } = await at(1).request(`/games/${id}/save`, { token: tokens[1] });
    const save = saves.parseSave(text);
    expect(saves.replay(save)).toEqual(state);
    expect(save.setup.seats.map((seat) => seat.name)).toEqual(['Ann', 'Guest 1']);
  });

  test('a seat is given once, also to people who join at the same moment', async () => {
    const { id, invite } = await at(0).request('/games', { body: { game: 'fish', seats: 3 } });
    const join = (i) => at(i).request(`/games/${id}/join`, { body: { invite, name: `P${i}` } });
    const answers = await Promise.all([0, 1, 2, 3, 4, 5].map(join));
    expect(answers.map(({ seat, error }) => seat ?? error.code).sort()).toEqual([
      ...[1, 2],
      ...Array(4).fill('full'),
    ]);
  });

  test('a join that is repeated with its own token keeps its seat', async () => {
    const { id, invite } = await at(0).request('/games', { body: { game: 'fish', seats: 3 } });
    const body = { invite, name: 'Bo', token: 'x'.repeat(32) };
    const answers = await Promise.all(
      [0, 1].map((i) => at(i).request(`/games/${id}/join`, { body })),
    );
    expect(answers.map(({ seat }) => seat)).toEqual([1, 1]);
    expect((await at(0).get(id)).seats.map(({ free }) => free)).toEqual([false, false, true]);
  });

  test('the same key gets the same answer and changes nothing', async () => {
    const { id, tokens } = await seated(at, { game: 'bowling', seats: 2 });
    const send = (i, seat, key, result) =>
      at(i).send(id, tokens[seat], 'actions', { key, action: ball(seat, result) });
    const early = await send(0, 1, 'k', 5);
    expect([early.status, early.error.code]).toEqual([409, 'out-of-turn']);
    const copies = await Promise.all([0, 1, 2, 3].map((i) => send(i, 0, 'k', 3)));
    await send(1, 0, 'next', 2);
    expect(await send(1, 1, 'k', 5)).toEqual(early);
    for (const copy of copies) expect(copy).toEqual(await send(0, 0, 'k', 1));
    expect((await at(0).get(id)).view.games.map((game) => game.flat())).toEqual([[3, 2], []]);
  });

  test('two people who enter the same ball on a shared sheet enter it once', async () => {
    const body = { game: 'bowling', seats: [{ name: 'Ann' }, { name: 'Bo' }], shared: true };
    const { id, token, invite } = await at(0).request('/games', { body });
    const enter = (i, action, after) =>
      at(i).send(id, [token, invite][i], 'actions', { action, after });
    const both = await Promise.all([enter(0, ball(0, 3), 0), enter(1, ball(0, 3), 0)]);
    expect(both.map(({ status }) => status)).toEqual([200, 200]);
    expect((await enter(1, ball(0, 4), 0)).error.code).toBe('outdated');
    await enter(1, ball(0, 7), 1);
    await enter(0, ball(1, 10), 2);
    await enter(1, { type: 'add', player: 2, seat: { name: 'Cy' } }, 3);
    const undo = (i) => at(i).send(id, invite, 'undo', { after: 4 });
    expect((await Promise.all([0, 1].map(undo))).map(({ status }) => status).sort()).toEqual([
      200, 409,
    ]);
    expect((await at(0).get(id)).view.games.map((game) => game.flat())).toEqual([[3, 7], [10]]);
  });

  test('the next shared sheet has those who came late, and not those who left', async () => {
    const body = { game: 'bowling', seats: [{ name: 'Ann' }], shared: true };
    const { id, invite } = await at(0).request('/games', { body });
    const names = async (of) => (await at(1).get(of, invite)).seats.map(({ name }) => name);
    const actions = [
      { type: 'add', player: 1, seat: { name: 'Bo' } },
      { type: 'forfeit', player: 0, reason: 'resigned' },
      ...Array(12).fill(ball(1, 10)),
    ];
    for (const action of actions) await at(0).send(id, invite, 'actions', { action });
    await at(0).send(id, invite, 'rematch');
    expect(await names(id)).toEqual(['Ann', 'Bo']);
    expect(await names((await at(0).get(id)).rematch.id)).toEqual(['Bo']);
  });

  test('a player resigns, and a rematch that both want has the same tokens', async () => {
    const { id, tokens } = await seated(at, { game: 'battleship', seats: 2, rules: 'salvo' });
    expect((await at(0).send(id, tokens[0], 'rematch')).error.code).toBe('not-over');
    await at(0).send(id, tokens[0], 'resign');
    await at(0).send(id, tokens[0], 'rematch');
    await at(0).send(id, tokens[0], 'rematch');
    expect(await at(1).get(id)).toMatchObject({ winners: [1], rematch: { wanted: [0] } });
    expect((await at(1).get(id)).rematch.id).toBeUndefined();
    await at(1).send(id, tokens[1], 'rematch');
    const next = await at(0).get((await at(0).get(id)).rematch.id, tokens[1]);
    expect(next).toMatchObject({ seat: 0, over: false, view: { rules: { turn: 'salvo' } } });
    expect(next.seats[0].name).toBe('Guest 1');
  });

  test('the clock starts when the seats are full, and its end is a forfeit', async () => {
    const body = { game: 'fish', seats: 2, moveSeconds: 1 };
    const { id, invite } = await at(0).request('/games', { body });
    expect((await at(0).get(id)).clock).toEqual({ moveSeconds: 1 });
    const { last } = await at(0).listen(id);
    await at(1).request(`/games/${id}/join`, { body: { invite, name: 'Bo' } });
    await expect.poll(last).toMatchObject({
      winners: [1],
      steps: { count: 1, last: { seat: 0, forfeit: 'timed-out' } },
    });
  });

  test.each([
    ['fish', [{}, { bot: 'easy' }, {}, { bot: 'beginner' }]],
    ['battleship', [{}, { bot: 'expert' }]],
  ])('bots take the spare seats of %s', async (game, seats) => {
    const { id, tokens } = await seated(at, { game, seats });
    const { last } = await at(1).listen(id);
    for (let moves = 0; moves < 8; moves++) {
      const mine = async () => (await at(0).get(id)).toAct.find((seat) => tokens[seat]);
      await expect.poll(mine, { interval: 10 }).toBeDefined();
      const seat = await mine();
      const action = firstLegal[game]((await at(seat).get(id, tokens[seat])).view, seat);
      expect((await at(seat).send(id, tokens[seat], 'actions', { action })).status).toBe(200);
    }
    await expect.poll(() => last().version).toBeGreaterThanOrEqual(15);
    expect(last().remaining).toHaveLength(seats.length);
  });

  test('players see who is there', async () => {
    const { id, tokens } = await seated(at, { game: 'fish', seats: 2 });
    const ann = await at(0).listen(id, tokens[0], '?presence');
    const bo = await at(1).listen(id, tokens[1], '?presence');
    for (const { last } of [ann, bo]) await expect.poll(last).toEqual({ present: [0, 1] });
    bo.socket.close();
    await expect.poll(ann.last).toEqual({ present: [0] });
  });
});
