import { referee } from '@games/core';
import { expect, test } from 'vitest';
import { game } from '../host/index.js';
import { createBoard, legalActions } from '../index.js';
import { answerCall, knockOut, remoteSeat, runTournament } from './index.js';

const first = (state) => legalActions(state)[0];
const PATIENT = { timeMs: 100_000 };

/** A player that notes its calls, and answers those that `habits` names in its own way. */
function player(name, habits = {}) {
  const calls = [];
  const send = (call) => (calls.push(call), (habits[call[0]] ?? (() => answerCall(call, first)))());
  return { name, calls, send };
}
const field = (count) => Array.from({ length: count }, (_, i) => player(`p${i}`));
const named = (calls, name) => calls.filter(([call]) => call === name);

test('five players sit at tables of three and two, and the winners meet', async () => {
  const { rounds, winners } = await knockOut([...'abcde'], (table) => table.slice(-1));
  expect(rounds.map(({ tables }) => tables.join(' '))).toEqual(['a,b,c d,e', 'c,e']);
  expect(winners).toEqual(['e']);
});

test('start and end are sent once a tournament, and a colour once a game', async () => {
  const players = field(9);
  const records = [];
  const onGame = (number, table, record) => (records[number - 1] = { table, record });
  const { rounds, winners, failures } = await runTournament(players, { ...PATIENT, onGame });
  expect(failures).toEqual([]);
  expect(records.map(({ table }) => table)).toEqual(rounds.flatMap(({ tables }) => tables));
  expect(records[0].record.start.board).toEqual(Array(5).fill(Array(5).fill(2)));
  for (const each of players) {
    const { calls } = each;
    expect([calls[0], calls.at(-1)]).toEqual([
      ['start', [true]],
      ['end', [winners.includes(each)]],
    ]);
    expect(named(calls, 'start').length + named(calls, 'end').length).toBe(2);
    const games = records.filter(({ table }) => table.includes(each));
    expect(named(calls, 'playing-as')).toHaveLength(games.length);
  }
});

test('a player fails alone, whenever it fails, and hears no more', async () => {
  const bad = [
    player('rude', { start: () => 'hello' }),
    player('gone', { start: () => Promise.reject(new Error('Gone.')) }),
    player('cheat', { setup: () => [9, 9] }),
  ];
  const heard = [];
  const onFailure = (failure) => heard.push(failure);
  const good = player('good');
  const { winners, failures } = await runTournament([...bad, good], { ...PATIENT, onFailure });
  expect(failures.map(({ player, reason }) => `${player.name} ${reason}`).sort()).toEqual([
    'cheat cheated',
    'gone failed',
    'rude failed',
  ]);
  expect([winners, heard]).toEqual([[good], failures]);
  expect(bad.flatMap(({ calls }) => named(calls, 'end'))).toEqual([]);
});

test('a winner that does not answer end has failed', async () => {
  const mute = player('mute', { end: () => new Promise(() => undefined) });
  expect(await runTournament([mute], { timeMs: 1 })).toMatchObject({
    winners: [],
    failures: [{ player: mute, reason: 'timed-out', message: 'No answer came within 1 ms.' }],
  });
});

test('each game is dealt its own board', async () => {
  const board = (seed) => createBoard({ rows: 6, seed });
  const dealt = [];
  const onGame = (number, _, { start }) => dealt.push([start.board, board(number)]);
  await runTournament(field(5), { ...PATIENT, board, onGame });
  expect(dealt.length).toBeGreaterThan(2);
  for (const [played, wanted] of dealt) expect(played).toEqual(wanted);
});

test.each([
  [() => knockOut(['a', 'a'], () => []), 'each player stands once'],
  [() => knockOut('ab', () => []), 'each player stands once'],
  [() => knockOut(['a', 'b']), 'playTable must be a function'],
  [() => runTournament([{ name: 'a' }]), 'players[0] must be an object with a send method'],
  [() => runTournament([], { time: 5 }), 'timeMs'],
])('a wrong argument is refused: %#', async (call, words) => {
  await expect(call()).rejects.toMatchObject({
    name: 'FishError',
    message: expect.stringContaining(words),
  });
});

test('a host seats a player of the protocol by its number', async () => {
  const remote = player('remote');
  const start = game.create({ seats: [{ name: 'A' }, { name: 'B' }], seed: 1 });
  const play = (second) =>
    referee(
      game,
      start,
      new Map([
        [0, { act: first }],
        [1, second],
      ]),
      { ...PATIENT, startMs: 0 },
    );
  expect(await play(remoteSeat(1, remote.send))).toEqual(await play({ act: first }));
  expect(remote.calls[1]).toEqual(['playing-as', ['white']]);
});
