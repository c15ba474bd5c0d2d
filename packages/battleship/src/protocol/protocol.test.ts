import { referee } from '@games/core';
import { describe, expect, test } from 'vitest';
import { chooseSalvo } from '../ai/index.js';
import { game } from '../host/index.js';
import { presets, randomFleet } from '../index.js';
import { answerCall, remoteSeat, sinkRemotely } from './index.js';

const json = (value) => JSON.parse(JSON.stringify(value));

/** A player behind both ends of the protocol, which notes its calls. */
function wired(seed, habits = {}) {
  const [calls, heard] = [[], []];
  const player = {
    start: (_, given) => heard.push(given),
    place: (rules) => randomFleet(rules, { seed }),
    fire: (view, count) => chooseSalvo(view, count, { level: 'random', seed }),
    end: (won) => heard.push(won),
    reveal: (fleet) => heard.push(fleet),
  };
  const send = (call) => (
    calls.push(json(call)),
    habits[call[0]] ?? json(answerCall(json(call), player))
  );
  return { calls, heard, send };
}

function play(rules, ...contestants) {
  const start = game.create({ rules, seats: [{ name: 'A' }, { name: 'B' }] });
  return referee(game, start, new Map(contestants.entries()), { timeMs: Infinity, startMs: 0 });
}

describe.each(Object.keys(presets))('under %s rules', (rules) => {
  test('a player sees no fleet until the game is over, and then sees its opponent’s', async () => {
    const [ann, bo] = [wired(1), wired(2)];
    const { state, steps } = await play(
      rules,
      remoteSeat(ann.send, { seed: 7 }),
      remoteSeat(bo.send),
    );
    expect(steps.filter((step) => 'forfeit' in step)).toEqual([]);
    expect(ann.heard).toEqual([
      7,
      game.winners(state).includes(0),
      randomFleet(rules, { seed: 2 }),
    ]);
    expect(JSON.stringify(ann.calls.slice(0, -1))).not.toContain('direction');
    const [, [view]] = ann.calls.at(-3);
    expect(Object.keys(view)).toEqual(['rules', 'shots', 'shotsDue', 'incoming']);
    expect(state.boards[0].shots.slice(0, view.incoming.length)).toEqual(view.incoming);
  });

  test('a lone shooter fires until the last cell of the fleet is hit', async () => {
    const fleet = randomFleet(rules, { seed: 3 });
    const { send, calls, heard } = wired(4);
    const { shots, turns } = await sinkRemotely(rules, fleet, send, { seed: 0 });
    const hits = shots.filter(({ result }) => result !== 'miss').length;
    expect([hits, shots.at(-1).result]).toEqual([rules === 'seaBattle' ? 20 : 17, 'sunk']);
    const fired = calls.filter(([name]) => name === 'fire').length;
    expect(turns).toBe(rules === 'seaBattle' ? shots.length - hits + 1 : fired);
    expect(heard).toEqual([0, true, fleet]);
  });
});

test('a player that starts late is first shown the fleets that it missed', async () => {
  const { send, heard } = wired(1);
  const missed = [randomFleet('classic', { seed: 8 }), randomFleet('classic', { seed: 9 })];
  await sinkRemotely('classic', missed[0], send, { seed: 0, missed });
  expect(heard.slice(0, 3)).toEqual([0, ...missed]);
});

test.each([
  [{ start: 'ok' }, 'failed', 'The reply to "start" must be "void", but got "ok".'],
  [{ place: 'A1' }, 'cheated', 'A fleet must be a list'],
  [{ place: [] }, 'cheated', 'The carrier is not placed yet.'],
  [{ fire: 'A1' }, 'cheated', 'A1'],
])('the reply %j forfeits the game', async (habits, forfeit, message) => {
  const [bad, good] = [wired(1, habits), wired(2)];
  const { steps } = await play('classic', remoteSeat(bad.send), remoteSeat(good.send));
  expect(steps.at(-1)).toEqual({ seat: 0, forfeit, message: expect.stringMatching(message) });
  expect(good.calls.at(-1)[0] === 'reveal').toBe('fire' in habits);
});

test('a lone shooter’s salvo must be whole', async () => {
  const sinking = sinkRemotely('salvo', randomFleet('salvo'), wired(1, { fire: ['A1'] }).send);
  await expect(sinking).rejects.toMatchObject({ code: 'wrong-shot-count' });
});

const plain = { place: randomFleet, fire: chooseSalvo };

test('a player needs only place and fire', () => {
  const calls = [
    ['start', [presets.classic, 1]],
    ['end', [true]],
    ['reveal', [[]]],
  ];
  expect(calls.map((call) => answerCall(call, plain))).toEqual(['void', 'void', 'void']);
});

test.each([
  [() => answerCall('fire', plain), '$'],
  [() => answerCall(['dance', []], plain), '$[0]'],
  [() => answerCall(['end', []], plain), '$[1][0]'],
  [() => answerCall(['place', [7]], plain), 'rules'],
  [() => answerCall(['fire', [{ rules: 'classic', shots: [] }]], plain), '$[1][0].shotsDue'],
  [() => answerCall(['end', [true]], {}), 'player'],
  [() => remoteSeat('send'), 'send'],
  [() => remoteSeat(String, { missed: 1 }), 'missed'],
])('a wrong call or argument is refused: %#', (call, path) => {
  expect(call).toThrow(expect.objectContaining({ name: 'BattleshipError', path }));
});
