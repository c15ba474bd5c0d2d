import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  apply,
  createGame,
  describeResult,
  limits,
  nextBall,
  scoreboard,
  whoseTurn,
  whyIllegal,
  winners,
} from '../index.js';
import { history, parseSave, replay } from '../save/index.js';

const seats = [{ name: 'Ann' }, { name: 'Bo' }];
const strike = (state) => apply(state, { type: 'bowl', player: whoseTurn(state), result: 10 });
const strikes = (state, count) => (count ? strikes(strike(state), count - 1) : state);
const leave = (player) => ({ type: 'forfeit', player, reason: 'resigned' });
const PERFECT = 'X'.repeat(12);

test('a skipped bowler is passed over, and catches up on resuming', () => {
  const away = strikes(apply(createGame({ seats }), { type: 'skip', player: 0 }), 3);
  expect(nextBall(away)).toEqual({ player: 1, frame: 4, ball: 1 });
  expect(scoreboard(away).bowlers.map(({ skipped }) => skipped)).toEqual([true, false]);
  const back = apply(away, { type: 'resume', player: 0 });
  expect([0, 1, 2, 3, 4].map((count) => whoseTurn(strikes(back, count)))).toEqual([0, 0, 0, 0, 1]);
});

test('the game waits for a skipped bowler once the others have finished', () => {
  const state = strikes(apply(createGame({ seats }), { type: 'skip', player: 0 }), 12);
  expect(nextBall(state)).toEqual({ player: 0, frame: 1, ball: 1 });
  expect(describeResult(state)).toEqual([]);
});

test('a bowler who has left keeps their pins, blocks nobody and cannot win', () => {
  const state = apply(createGame({ seats, games: ['X X X', '1-'.repeat(10)] }), leave(0));
  expect(winners(state)).toEqual([1]);
  expect(scoreboard(state).bowlers[0]).toMatchObject({ total: 60, forfeit: 'resigned' });
  expect(describeResult(state)).toEqual(['Bo wins with 10.', 'Ann left the game.']);
});

test('nobody wins a game that everyone has left', () => {
  const state = apply(createGame(), { ...leave(0), reason: 'timed-out' });
  expect(describeResult(state)).toEqual(['Bowler ran out of time.']);
});

test('a bowler who comes late starts at the first frame', () => {
  const add = { type: 'add', player: 2, seat: { name: 'Cy', handicap: 9 } };
  const state = apply(strikes(createGame({ seats }), 5), add);
  expect(state.seats).toEqual([...seats, add.seat]);
  expect(nextBall(state)).toEqual({ player: 2, frame: 1, ball: 1 });
  expect(whyIllegal(state, add).code).toBe('invalid-action');
  const full = createGame({ seats: Array(limits.bowlers).fill(seats[0]) });
  expect(whyIllegal(full, { ...add, player: limits.bowlers }).code).toBe('limit-exceeded');
});

test.each([
  [[], { type: 'resume', player: 0 }, 'Ann is not skipped.'],
  [[{ type: 'skip', player: 0 }], { type: 'skip', player: 0 }, 'Ann is already skipped.'],
  [[leave(0)], { type: 'resume', player: 0 }, 'Ann has left the game.'],
  [[leave(0), leave(1)], { type: 'add', player: 2, seat: seats[0] }, 'The game is over.'],
])('after %j, %j is refused', (before, action, message) => {
  expect(whyIllegal(before.reduce(apply, createGame({ seats })), action).message).toBe(message);
});

test('teams that differ only in case or spacing are one', () => {
  const teams = ['Owls', 'Larks', ' owls'].map((team, i) => ({ name: 'ABC'[i], team }));
  const state = createGame({
    seats: teams,
    games: ['9-'.repeat(10), '5/'.repeat(10) + '5', PERFECT],
  });
  expect(describeResult(state)).toEqual(['C wins with 300.', 'Owls wins with 390.']);
});

test('a tie and a game alone are worded as such', () => {
  const tie = createGame({ seats, games: [PERFECT, PERFECT] });
  expect(describeResult(tie)).toEqual(['Ann and Bo tie at 300.']);
  expect(describeResult(createGame({ games: [PERFECT] }))).toEqual(['Bowler finishes with 300.']);
});

test('a stored game with every kind of action keeps opening', () => {
  const file = new URL('../../test/every-action.json', import.meta.url);
  const save = parseSave(readFileSync(file, 'utf8'));
  const state = replay(save);
  expect(state.games.map((game) => game.flat())).toEqual([[6, 4], [10], [9]]);
  expect(state).toMatchObject({ night: '2027-01-31', forfeits: [{ player: 1 }] });
  expect(history(save)).toEqual([...save.actions, 0].map((_, count) => replay(save, count)));
});
