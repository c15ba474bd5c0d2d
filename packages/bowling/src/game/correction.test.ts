import { expect, test } from 'vitest';
import { apply, createGame, formatGame, whyIllegal } from '../index.js';

const NINE = 'X '.repeat(9);
const fix = (frame, ball, result) => ({ type: 'correct', player: 0, frame, ball, result });

test.each([
  ['ten-pin', '7/', fix(1, 1, 6), '6/'],
  ['ten-pin', '7/', fix(1, 1, 9), '9/'],
  ['ten-pin', '7/', fix(1, 1, { foul: true }), 'F/'],
  ['ten-pin', '72', fix(1, 1, 6), '62'],
  ['ten-pin', '9{7}/', fix(1, 1, { pins: [1, 2, 3, 4, 5, 6, 8, 9] }), '(8){7-10}/'],
  ['ten-pin', `${NINE}7/5`, fix(10, 1, 2), `${NINE}2/5`],
  ['ten-pin', `${NINE}X7/`, fix(10, 2, 8), `${NINE}X8/`],
  ['five-pin', '13 2F', fix(1, 1, 10), '10 /F'],
])('a spare stays a spare: %s %s', (rules, game, action, expected) => {
  const state = apply(createGame({ rules, games: [game] }), { ...action, keepSpare: true });
  expect(formatGame(state.games[0], { rules })).toBe(expected);
});

test('a spare that named its pins names the new ones', () => {
  const state = createGame({ games: [[{ pins: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, { pins: [10] }]] });
  const action = { ...fix(1, 1, { pins: [1, 2, 3, 4, 5, 7, 8, 9] }), keepSpare: true };
  expect(apply(state, action).games[0][0][1].pins).toEqual([6, 10]);
});

test('a spare with no rack left to pick up is dropped only by agreement', () => {
  const state = createGame({ games: [`${NINE}7/5`] });
  expect(whyIllegal(state, { ...fix(10, 1, 10), keepSpare: true }).dropped).toEqual(['/', '5']);
});

test('a correction without keepSpare keeps the count', () => {
  expect(apply(createGame({ games: ['7/'] }), fix(1, 1, 6)).games[0][0]).toEqual([6, 3]);
});
