import { expect, test } from 'vitest';
import { errorOf } from '../../test/arbitraries.js';
import { createGame, limits, scoreboard, winners } from '../index.js';

const NINETY = '9-'.repeat(10);
const EIGHTY = '8-'.repeat(10);

test('nobody wins before everybody has finished', () => {
  const state = createGame({ seats: [{ name: 'Ann' }, { name: 'Bo' }], games: ['X'.repeat(12)] });
  expect(winners(state)).toEqual([]);
  expect(scoreboard(state).over).toBe(false);
});

test.each([
  [9, [0]],
  [10, [0, 1]],
  [11, [1]],
])('a handicap of %i makes %j the winners', (handicap, seats) => {
  const state = createGame({
    seats: [{ name: 'Ann' }, { name: 'Bo', handicap }],
    games: [NINETY, EIGHTY],
  });
  expect(winners(state)).toEqual(seats);
});

test('teams add up their bowlers, handicaps included', () => {
  const seats = [
    { name: 'Ann', team: 'Owls' },
    { name: 'Bo', team: 'Larks', handicap: 6 },
    { name: 'Cy', team: 'Owls' },
    { name: 'Di', team: 'Larks', handicap: 5 },
    { name: 'Ed' },
  ];
  const { teams } = scoreboard(
    createGame({ seats, games: [NINETY, EIGHTY, EIGHTY, EIGHTY, NINETY] }),
  );
  expect(teams).toEqual([
    { name: 'Owls', players: [0, 2], scratch: 170, handicap: 0, total: 170, winner: false },
    { name: 'Larks', players: [1, 3], scratch: 160, handicap: 11, total: 171, winner: true },
  ]);
});

test.each([
  [{ seats: [] }],
  [{ seats: Array(limits.bowlers + 1).fill({ name: 'Ann' }) }],
  [{ seats: ['Ann'] }],
  [{ seats: [{ name: ' ' }] }],
  [{ seats: [{ name: 'a'.repeat(limits.nameLength + 1) }] }],
  [{ seats: [{ name: 'Ann', team: 3 }] }],
  [{ seats: [{ name: 'Ann', handicap: 2.5 }] }],
  [{ games: ['X', 'X'] }],
])('a bad setup is refused: %#', (setup) => {
  expect(errorOf(() => createGame(setup)).code).toBe('invalid-setup');
});

test("a bad pasted game is refused with its bowler's name", () => {
  const error = errorOf(() =>
    createGame({ seats: [{ name: 'Ann' }, { name: 'Bo' }], games: ['X', '56'] }),
  );
  expect(error).toMatchObject({
    player: 1,
    frame: 1,
    ball: 2,
    message: expect.stringMatching(/^Bo: Frame 1/),
  });
});
